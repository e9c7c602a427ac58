#pragma once

#include <string_view>

// One text for each thread. MinGW destroys a `thread_local` string after it has freed the string's storage.
namespace tileproof {

// Says whether there was memory for it. If not, the text is empty.
bool keep_thread_text(std::string_view text) noexcept;

// It lasts until this thread keeps another.
const char* thread_text() noexcept;

}  // namespace tileproof
