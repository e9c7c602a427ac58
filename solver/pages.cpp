#include "solver/pages.hpp"

#include <cstdlib>
#include <new>
#include <utility>

namespace tileproof {
namespace {

std::uint64_t* checked(void* block) {
  if (block == nullptr) throw std::bad_alloc();
  return static_cast<std::uint64_t*>(block);
}

}  // namespace

Pages::Pages(std::size_t words) : words_(checked(std::calloc(words, sizeof(std::uint64_t)))), size_(words) {}

Pages::~Pages() { std::free(words_); }

void Pages::grow(std::size_t words) {
  words_ = checked(std::realloc(words_, words * sizeof(std::uint64_t)));
  size_ = words;
}

void Pages::swap(Pages& other) noexcept {
  std::swap(words_, other.words_);
  std::swap(size_, other.size_);
}

}  // namespace tileproof
