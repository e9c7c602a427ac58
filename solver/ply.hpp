#pragma once

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <mutex>
#include <span>
#include <vector>

#include "solver/cutoff.hpp"
#include "solver/state_set.hpp"
#include "system/threads.hpp"

namespace tileproof {

// The states that lie a given number of steps from the start, each once, and which of them still wait to be
// expanded. A hash set for one ply stays in the cache where one for all would not.
//
// Any thread may use it. Its states are shared out by their hashes among shards that each have a lock, since
// all threads work at the same few plies.
template <class State>
class alignas(64) Ply {
 public:
  using Arrival = typename StateSet<State>::Arrival;

  struct Waiting {
    int score = 0;
    std::uint32_t number = 0;
    const State* state = nullptr;
  };

  // What a state may cost: for good, and until `retire`.
  static constexpr std::size_t lasting_bytes = StateSet<State>::lasting_bytes;
  static constexpr std::size_t passing_bytes = StateSet<State>::passing_bytes + sizeof(Waiting);

  // Before any other use. The count is a power of two.
  void set_shards(std::size_t count) { shards_ = std::vector<Shard>(count); }

  // By bits that neither a slot's place nor, in a large set, its tag uses.
  static std::size_t shard_for(std::uint64_t hash, std::size_t shards) { return (hash >> 32) & (shards - 1); }

  // Adds those that are new to `fresh`, to be put in the queue.
  void admit(std::size_t shard, std::span<const Arrival> arrivals, std::vector<Waiting>& fresh,
             std::vector<std::uint32_t>& scratch) {
    const std::scoped_lock lock(shards_[shard].mutex);
    shards_[shard].states.admit(
        arrivals, scratch, [&](const Arrival& arrival, std::uint32_t own, const State& copy) {
          fresh.push_back({arrival.score, static_cast<std::uint32_t>(own * shards_.size() + shard), &copy});
        });
  }

  void enqueue(std::span<const Waiting> fresh) {
    const std::scoped_lock lock(mutex_);
    waiting_.insert(waiting_.end(), fresh.begin(), fresh.end());
    if (size_ == 0) first_number_ = fresh.front().number;
    size_ += fresh.size();
    unfinished_ += fresh.size();
  }

  // Hands over about the most promising of those that wait: a few, and a share of all that it has handed
  // over before.
  void take_best(std::vector<Waiting>& batch, std::vector<int>& scratch) {
    constexpr std::size_t least = 2;
    constexpr std::size_t growth = 8;
    constexpr std::size_t sampled_takers = 32;  // the cutoff is judged from a sample in which so many pass it
    const std::scoped_lock lock(mutex_);
    const std::size_t count = least + (size_ - waiting_.size()) / growth;
    if (waiting_.size() <= count) return take_last(count, batch);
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
    const std::scoped_lock lock(mutex_);
    take_last(count, batch);
  }

  // So many of those that it handed over have had all their steps admitted.
  void finish(std::size_t count) { unfinished_ -= count; }
  [[nodiscard]] bool is_finished() const { return unfinished_ == 0; }

  // Keeps only the ways in, once nothing more can arrive and it is finished. Returns the bytes that it frees.
  std::size_t retire() {
    for (Shard& shard : shards_) {
      const std::scoped_lock lock(shard.mutex);
      shard.states.retire();
    }
    const std::scoped_lock lock(mutex_);
    waiting_ = std::vector<Waiting>();
    return size_ * passing_bytes;
  }

  [[nodiscard]] WayIn way_in(std::uint32_t number) {
    Shard& shard = shards_[number % shards_.size()];
    const std::scoped_lock lock(shard.mutex);
    return shard.states.way_in(number / shards_.size());
  }

  // These two are for when no thread is at work.
  [[nodiscard]] bool empty() const { return size_ == 0; }
  [[nodiscard]] std::uint32_t first_number() const { return first_number_; }

 private:
  struct alignas(64) Shard {
    BriefMutex mutex;
    StateSet<State> states;
  };

  void take_last(std::size_t count, std::vector<Waiting>& batch) {
    const std::size_t kept = waiting_.size() - std::min(count, waiting_.size());
    batch.assign(waiting_.begin() + static_cast<std::ptrdiff_t>(kept), waiting_.end());
    waiting_.resize(kept);
  }

  std::vector<Shard> shards_;
  BriefMutex mutex_;  // for the next three
  std::vector<Waiting> waiting_;
  std::size_t size_ = 0;
  std::uint32_t first_number_ = 0;
  std::atomic<std::size_t> unfinished_ = 0;  // waiting, or being expanded
};

}  // namespace tileproof
