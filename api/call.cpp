#include "api/call.hpp"

#include <algorithm>
#include <cmath>

#include "model/limits.hpp"
#include "model/support/text.hpp"
#include "model/version.hpp"
#include "report/verdicts.hpp"
#include "system/thread_text.hpp"
#include "tasks/jobs.hpp"

namespace tileproof {
namespace {

int failure(int code, const char* text) noexcept {
  try {
    keep_thread_text(valid_utf8(text));  // it may quote the caller's bytes
  } catch (const std::bad_alloc&) {
    keep_thread_text("");
  }
  return code;
}

}  // namespace

int finish_call(Reply (*work)(const void*), const void* context) noexcept {
  try {
    const Reply reply = work(context);
    if (!keep_thread_text(reply.text)) throw std::bad_alloc();
    return reply.code;
  } catch (const Cancelled& cancelled) {
    return failure(TILEPROOF_UNKNOWN, cancelled.what());
  } catch (const std::bad_alloc&) {
    return failure(TILEPROOF_ERROR, "out of memory");
  } catch (const std::exception& error) {
    return failure(TILEPROOF_ERROR, error.what());
  } catch (...) {
    return failure(TILEPROOF_ERROR, "tileproof has a fault; please report it");
  }
}

SearchOptions begin_call(TileproofControl* control) {
  if (control == nullptr) return TileproofControl().search;
  control->progress = 0;
  SearchOptions search = control->search;
  search.cancel = &control->cancel;
  search.progress = &control->progress;
  return search;
}

Reply reply_to(const Board& board, const Decision& decision, std::string answer) {
  if (decision.verdict == Verdict::solvable) return {TILEPROOF_OK, std::move(answer)};
  return {decision.verdict == Verdict::unsolvable ? TILEPROOF_NO : TILEPROOF_UNKNOWN,
          decision.reason + aside(verdict_caveat(board))};
}

}  // namespace tileproof

using namespace tileproof;

const char* tileproof_text() { return thread_text(); }

const char* tileproof_version() { return tool_version().data(); }  // NOLINT: it views a whole string literal

int tileproof_control_new(TileproofControl** control) {
  return guarded([&] {
    *given(control, "control") = nullptr;
    *control = new TileproofControl;
    return Reply{};
  });
}

void tileproof_control_free(TileproofControl* control) { delete control; }

int tileproof_control_limit(TileproofControl* control, double seconds, std::uint64_t nodes, int threads,
                            int memory_mib) {
  return guarded([&] {
    if (std::isnan(seconds) || seconds < 0 || threads < 0 || threads > limits::threads || memory_mib < 0) {
      throw InputError("no limit can be negative, and there can be at most " +
                       counted(limits::threads, "thread"));
    }
    constexpr std::size_t most_mib = SIZE_MAX >> 22;  // a quarter of what 32 bits can address
    SearchOptions search{.jobs = threads == 0 ? default_jobs() : threads,
                         .memory_bytes = TileproofControl().search.memory_bytes};
    if (seconds > 0) search.seconds = seconds;
    if (nodes > 0) search.nodes = nodes;
    if (memory_mib > 0) search.memory_bytes = std::min<std::size_t>(memory_mib, most_mib) << 20;
    given(control, "control")->search = search;
    return Reply{};
  });
}

void tileproof_control_cancel(TileproofControl* control) {
  if (control != nullptr) control->cancel = true;
}

std::uint64_t tileproof_control_progress(const TileproofControl* control) {
  return control == nullptr ? 0 : control->progress.load();
}
