#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "solver/cutoff.hpp"
#include "solver/puzzle.hpp"

namespace tileproof {

// A list that grows without copying or slack. The blocks that one gives up suit the next.
template <class Item>
class BlockList {
 public:
  void push_back(const Item& item) {
    if (blocks_.empty() || blocks_.back().size() == block) blocks_.emplace_back().reserve(block);
    blocks_.back().push_back(item);
  }
  const Item& operator[](std::size_t index) const { return blocks_[index / block][index % block]; }

 private:
  static constexpr std::size_t block = 256;

  std::vector<std::vector<Item>> blocks_;
};

// The states that lie a given number of steps from the start, each once, and which of them still wait to be
// expanded. A hash set for one ply stays in the cache where one for all would not.
template <class State>
class Ply {
 public:
  struct Arrival {
    State state;
    std::uint64_t hash = 0;
    StepLink link;
    int score = 0;
  };
  struct Waiting {
    int score = 0;
    std::uint32_t index = 0;
  };

  // What a state may cost: for good, and until `retire`, with its place in the queue and its slots.
  static constexpr std::size_t lasting_bytes = sizeof(StepLink) + 1;
  static constexpr std::size_t passing_bytes = sizeof(State) + sizeof(Waiting) + 24;

  static std::uint64_t hash_of(const State& state) {
    std::uint64_t hash = 0;
    for (const std::uint64_t word : state.key().words) {
      hash = (hash ^ word) * 0x9E37'79B9'7F4A'7C15;
      hash ^= hash >> 32;
    }
    return hash;
  }

  // Returns how many were new.
  std::size_t admit(std::span<const Arrival> arrivals) {
    const std::size_t before = size_;
    if (2 * (size_ + arrivals.size()) > slots_.size()) grow(size_ + arrivals.size());
    for (const Arrival& arrival : arrivals) __builtin_prefetch(&slots_[arrival.hash & mask_]);
    for (const Arrival& arrival : arrivals) {
      std::uint32_t& slot = slot_for(arrival);
      if (slot != 0) continue;
      waiting_.push_back({arrival.score, size_});
      ++size_;
      slot = tag_of(arrival.hash) | size_;
      states_.push_back(arrival.state);
      links_.push_back(arrival.link);
    }
    return size_ - before;
  }

  // Hands over about the `count` most promising of those that wait.
  void take_best(std::size_t count, std::vector<Waiting>& batch, std::vector<int>& scratch) {
    if (waiting_.size() <= count) return take_any(count, batch);
    scratch.clear();
    const std::size_t stride = 1 + count / sampled_takers;
    for (std::size_t i = 0; i < waiting_.size(); i += stride) scratch.push_back(waiting_[i].score);
    Cutoff cutoff(scratch, count / stride, stride);
    batch.clear();
    std::size_t kept = 0;
    for (const Waiting& entry : waiting_) {
      if (cutoff.admits(entry.score)) {
        batch.push_back(entry);
      } else {
        waiting_[kept++] = entry;
      }
    }
    waiting_.resize(kept);
  }

  void take_any(std::size_t count, std::vector<Waiting>& batch) {
    const std::size_t kept = waiting_.size() - std::min(count, waiting_.size());
    batch.assign(waiting_.begin() + static_cast<std::ptrdiff_t>(kept), waiting_.end());
    waiting_.resize(kept);
  }

  // Keeps only the links, once nothing more can arrive and all have been expanded.
  void retire() {
    states_ = {};
    slots_ = std::vector<std::uint32_t>();
    waiting_ = std::vector<Waiting>();
  }

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] std::size_t taken() const { return size_ - waiting_.size(); }
  [[nodiscard]] const State& state(std::uint32_t index) const { return states_[index]; }
  [[nodiscard]] StepLink link(std::uint32_t index) const { return links_[index]; }

 private:
  // The cutoff is judged from a sample in which about so many pass it.
  static constexpr std::size_t sampled_takers = 32;

  // A slot is 0, or 1 + an index, under as many bits of the hash as the index leaves room for.
  [[nodiscard]] std::uint32_t tag_of(std::uint64_t hash) const {
    return static_cast<std::uint32_t>(hash >> 32) & ~mask_;
  }

  // Whole keys are compared, so a hash collision cannot pass for a visit.
  std::uint32_t& slot_for(const Arrival& arrival) {
    const std::uint32_t tag = tag_of(arrival.hash);
    for (std::size_t at = arrival.hash & mask_;; at = (at + 1) & mask_) {
      std::uint32_t& slot = slots_[at];
      if (slot == 0) return slot;
      if ((slot & ~mask_) == tag && states_[(slot & mask_) - 1].key() == arrival.state.key()) return slot;
    }
  }

  void grow(std::size_t states) {
    slots_.assign(std::bit_ceil(std::max<std::size_t>(2 * states, 256)), 0);
    mask_ = static_cast<std::uint32_t>(slots_.size() - 1);
    std::array<std::uint64_t, 64> hashes{};
    for (std::uint32_t number = 0; number < size_;) {
      const std::size_t count = std::min<std::size_t>(hashes.size(), size_ - number);
      for (std::size_t i = 0; i < count; ++i) {
        hashes[i] = hash_of(states_[number + i]);
        __builtin_prefetch(&slots_[hashes[i] & mask_]);
      }
      for (const std::uint64_t hash : std::span(hashes).first(count)) {
        std::size_t at = hash & mask_;
        while (slots_[at] != 0) at = (at + 1) & mask_;
        ++number;
        slots_[at] = tag_of(hash) | number;
      }
    }
  }

  BlockList<State> states_;
  BlockList<StepLink> links_;
  std::vector<Waiting> waiting_;
  std::vector<std::uint32_t> slots_;
  std::uint32_t mask_ = 0;
  std::uint32_t size_ = 0;
};

}  // namespace tileproof
