#pragma once

#include <cstddef>
#include <cstdint>

namespace tileproof {

// An array of words that starts as zeros and grows without a second copy of itself, which a std::vector
// would need: the C library maps large blocks straight from the system, and moves them by remapping.
class Pages {
 public:
  explicit Pages(std::size_t words);
  Pages(const Pages&) = delete;
  Pages& operator=(const Pages&) = delete;
  ~Pages();

  // The new words hold anything.
  void grow(std::size_t words);
  void swap(Pages& other) noexcept;

  std::uint64_t& operator[](std::size_t index) const { return words_[index]; }
  [[nodiscard]] std::size_t size() const { return size_; }

 private:
  std::uint64_t* words_;
  std::size_t size_;
};

}  // namespace tileproof
