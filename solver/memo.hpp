#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "solver/pages.hpp"

namespace tileproof {

// The positions that a search has taken on, shared by its threads without locks.
//
// Whole keys lie in a ring, and a hash index points into it, so a hash collision cannot pass for a visit.
// When the ring is full its older half is forgotten, which costs the search time but never a solution.
class Memo {
 public:
  enum class Claim : std::uint8_t { fresh, seen, full };

  // The part of the ring that one thread writes to. It is void once room has been made.
  struct Lease {
    std::uint64_t next = 0;
    std::uint64_t end = 0;
  };

  Memo(std::size_t key_words, std::size_t bytes);

  // Records a position unless it is there already. After `full`, stop all threads and call `make_room`.
  Claim claim(std::uint64_t hash, std::span<const std::uint64_t> key, Lease& lease);

  void prefetch(std::uint64_t hash) const { __builtin_prefetch(&slots_[home_of(hash)]); }

  // Grows or forgets if the memo is full, and says whether it was. No other thread may be using it.
  bool make_room();

  void for_each_key(const std::function<void(std::span<const std::uint64_t>)>& visit) const;

 private:
  // A slot is 0, or the upper half of a hash followed by 1 + the key's place in the ring.
  [[nodiscard]] std::size_t home_of(std::uint64_t hash) const {
    const std::uint64_t share = hash >> 32;  // of 2^32, which is scaled to the slots without a division
    return (share * slots_.size()) >> 32;
  }
  [[nodiscard]] static std::uint64_t place_in(std::uint64_t slot) { return (slot & 0xFFFFFFFF) - 1; }
  [[nodiscard]] std::span<std::uint64_t> key_at(std::uint64_t place) const;
  bool renew(Lease& lease);

  std::size_t key_words_;
  std::uint64_t capacity_;
  std::uint64_t lease_size_;
  std::uint64_t oldest_ = 0;  // keys are numbered as they come, and lie at their number modulo the capacity
  std::uint64_t limit_;
  Pages keys_;
  Pages slots_;
  alignas(64) std::atomic<std::uint64_t> leased_ = 0;
};

}  // namespace tileproof
