#pragma once

#include <cstdint>
#include <initializer_list>
#include <utility>
#include <vector>

namespace tileproof {

// The SplitMix64 finaliser: a bijection in which every bit of the input reaches every bit of the output.
constexpr std::uint64_t scramble(std::uint64_t x) {
  x = (x ^ x >> 30) * 0xBF58476D1CE4E5B9;
  x = (x ^ x >> 27) * 0x94D049BB133111EB;
  return x ^ x >> 31;
}

// SplitMix64 with distributions of our own, since the standard library's differ between platforms.
class Random {
 public:
  // One stream for each list of numbers, such as {seed, level, attempt, purpose}.
  Random(std::initializer_list<std::uint64_t> seeds) {
    for (const std::uint64_t seed : seeds) state_ = next() ^ seed;
    state_ = next();
  }

  std::uint64_t next() { return scramble(state_ += 0x9E3779B97F4A7C15); }

  // From 0 to count - 1. The bias is under count / 2^32.
  int below(std::size_t count) { return static_cast<int>((next() >> 32) * count >> 32); }
  int between(int low, int high) { return low + below(high - low + 1); }
  double unit() { return static_cast<double>(next() >> 11) * 0x1p-53; }
  bool chance(double probability) { return unit() < probability; }

  template <class T>
  const T& choice(const std::vector<T>& items) {
    return items[below(items.size())];
  }

  template <class T>
  void shuffle(std::vector<T>& items) {
    for (std::size_t i = items.size(); i > 1; --i) std::swap(items[i - 1], items[below(i)]);
  }

 private:
  std::uint64_t state_ = 0;
};

}  // namespace tileproof
