#include "system/thread_text.hpp"

#include <pthread.h>

#include <cstdlib>

namespace tileproof {
namespace {

// The C library frees a text, so a thread may end after ours has been unloaded.
pthread_key_t text_key() {
  static const pthread_key_t key = [] {
    pthread_key_t made{};
    pthread_key_create(&made, std::free);
    return made;
  }();
  return key;
}

}  // namespace

bool keep_thread_text(std::string_view text) noexcept {
  char* const copy = static_cast<char*>(std::calloc(text.size() + 1, 1));
  if (copy != nullptr) text.copy(copy, text.size());
  std::free(pthread_getspecific(text_key()));
  pthread_setspecific(text_key(), copy);
  return copy != nullptr;
}

const char* thread_text() noexcept {
  const void* const text = pthread_getspecific(text_key());
  return text == nullptr ? "" : static_cast<const char*>(text);
}

}  // namespace tileproof
