#pragma once

#include <atomic>
#include <functional>
#include <string>

#include "api/tileproof/tileproof.h"
#include "model/level.hpp"
#include "model/verdict.hpp"
#include "model/watch.hpp"

// What the calls of the C interface share. This header is not installed.

struct TileproofControl {
  tileproof::SearchOptions search{.seconds = 60, .memory_bytes = std::size_t{256} << 20};
  std::atomic<bool> cancel = false;
  std::atomic<std::uint64_t> progress = 0;
};

struct TileproofLevel {
  tileproof::Level level;
  tileproof::Verdict verdict = tileproof::Verdict::unknown;  // as far as it has been verified
};

namespace tileproof {

struct Reply {
  int code = TILEPROOF_OK;
  std::string text;
};

// Runs a call's work, keeps its text for `tileproof_text`, and turns every exception into a code.
int finish_call(Reply (*work)(const void*), const void* context) noexcept;

template <class Work>
int guarded(const Work& work) noexcept {
  return finish_call([](const void* context) -> Reply { return (*static_cast<const Work*>(context))(); },
                     &work);
}

// The pointer, which must not be null.
template <class T>
T* given(T* pointer, const char* name) {
  if (pointer == nullptr) throw InputError(std::string(name) + " is null");
  return pointer;
}

// The options of a call that begins now.
SearchOptions begin_call(TileproofControl* control);

// `answer` if the verdict is `solvable`, and otherwise the reason with its caveat.
Reply reply_to(const Board& board, const Decision& decision, std::string answer);

}  // namespace tileproof
