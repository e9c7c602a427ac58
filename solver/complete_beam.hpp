#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <bit>
#include <concepts>
#include <cstdint>
#include <mutex>
#include <span>
#include <thread>
#include <utility>
#include <vector>

#include "solver/meter.hpp"
#include "solver/ply.hpp"
#include "solver/puzzle.hpp"
#include "system/threads.hpp"

namespace tileproof {

// A game whose states are small enough to keep by the million.
//
// - `steps(states, emit)` takes up to `lanes` states, and calls `emit(i, step)` with the steps of the ith as
//   in `Puzzle`. A state's steps always come in the same order, whatever its company.
// - A step has the state `after` it and its `gain` in score. One that `is_long`
//   counts as two, and no game has more than `size()`.
// - A state's `key()` is a set of tiles that decides all of it.
template <class R>
concept CompactRules = requires(const R rules, const typename R::State state, const typename R::Step step,
                                std::span<const typename R::State* const, R::lanes> states) {
  { rules.start() } -> std::same_as<typename R::State>;
  { rules.size() } -> std::same_as<int>;
  { rules.is_won(state) } -> std::same_as<bool>;
  rules.steps(states, [](int, const typename R::Step&) {});
  { step.after.key() | state.key() } -> std::same_as<typename R::Tiles>;
};

// A complete anytime beam search: scout and proof at once, since it sets aside what a beam would drop.
//
// A ply holds the states at one depth. The search passes through the plies again and again, and at each
// expands the best states that still wait. A ply's share grows with what it has had, so the work gathers at
// the neck where the search is stuck, and whatever gets through goes on as a narrow beam. No state of a ply
// is expanded twice, and when none waits the level is dead. Threads make passes of their own.
//
// When half its memory is used it finishes the plies from the shallowest on instead, which lets them retire.
// If the memory runs out even so, it gives up and frees it all.
template <CompactRules Rules>
class CompleteBeam {
 public:
  using Tiles = typename Rules::Tiles;

  CompleteBeam(Rules rules, std::size_t bytes, int jobs)
      : rules_(std::move(rules)),
        most_bytes_(std::min(bytes, bytes_to_number)),
        shards_(jobs == 1 ? 1 : std::min(most_shards, std::bit_ceil(std::size_t{2} * jobs))),
        plies_(rules_.size() + 1),
        workers_(jobs) {
    for (Ply<State>& ply : plies_) ply.set_shards(shards_);
    for (Worker& worker : workers_) worker.arrivals.resize(2 * shards_);
    workers_[0].arrivals[0].push_back({rules_.start()});
    admit(workers_[0], 0, std::span(workers_[0].arrivals).first(shards_));
  }

  // Goes on for about so many nodes more. A step is the set of tiles in which two keys differ, and a dead
  // level comes with the steps of a longest game.
  Finding<Tiles> run(std::int64_t nodes, Meter& meter) {
    if (ended_ || found_.verdict != Verdict::unknown) return found_;
    allowance_ = nodes;
    const auto jobs =
        static_cast<int>(std::min<std::int64_t>(std::ssize(workers_), 1 + nodes / nodes_for_a_thread));
    TaskGroup::run(jobs, [&](TaskGroup& tasks) {
      for (int job = 0; job < jobs; ++job) tasks.spawn([&, job] { work(workers_[job], meter); });
    });
    if (!ended_ && unfinished_ == 0) found_ = {Verdict::unsolvable, longest_game()};
    if (ended_) plies_ = std::vector<Ply<State>>();
    return found_;
  }

  [[nodiscard]] bool has_given_up() const { return ended_ && found_.verdict == Verdict::unknown; }
  [[nodiscard]] const Rules& rules() const { return rules_; }

  // The tiles that are in some state's key.
  [[nodiscard]] Tiles reached() const {
    Tiles tiles;
    for (const Worker& worker : workers_) tiles = tiles | worker.reached;
    return tiles;
  }

  // Between runs, while it has not ended.
  std::vector<Tiles> longest_game() {
    std::size_t depth = plies_.size() - 1;
    while (plies_[depth].empty()) --depth;
    return retrace(depth, plies_[depth].first_number());
  }

 private:
  using State = typename Rules::State;
  using Step = typename Rules::Step;
  using Arrival = typename Ply<State>::Arrival;
  using Waiting = typename Ply<State>::Waiting;

  // A ply numbers its states in 31 bits.
  static constexpr std::size_t bytes_to_number = Ply<State>::passing_bytes << 29;
  static constexpr std::size_t most_shards = 32;
  static constexpr std::int64_t nodes_for_a_thread = 1024;

  struct alignas(64) Worker {
    std::size_t depth = 0;
    std::size_t unreported = 0;  // nodes
    Tiles reached;
    std::vector<Waiting> batch;
    std::vector<Waiting> fresh;
    std::vector<int> scratch;
    std::vector<std::uint32_t> indices;
    std::vector<std::vector<Arrival>> arrivals;  // for each shard of the next ply, and then of the one after
  };

  void work(Worker& worker, Meter& meter) {
    bool idle = false;
    while (allowance_ > 0 && unfinished_ > 0 && !ended_) {
      if (take_batch(worker)) {
        idle = false;
        expand_batch(worker, meter);
      }
      ++worker.depth;
      // In a hurry, a pass ends at the first ply that had work, so that it is soon finished.
      const bool cut_short = hurried_ && !worker.batch.empty();
      if (worker.depth < plies_.size() && !cut_short) continue;
      // After a pass with no work, all that is unfinished is in other threads' hands.
      if (idle) std::this_thread::yield();
      idle = true;
      worker.depth = retire_finished();
    }
    meter.spend(std::exchange(worker.unreported, 0));
  }

  bool take_batch(Worker& worker) {
    constexpr std::size_t hurried_share = 1024;
    Ply<State>& ply = plies_[worker.depth];
    worker.batch.clear();
    if (ply.is_finished()) return false;
    if (hurried_) {
      ply.take_any(hurried_share, worker.batch);
    } else {
      ply.take_best(worker.batch, worker.scratch);
    }
    return !worker.batch.empty();
  }

  // A state counts as finished only once all its steps have arrived. Work is dropped only after the search
  // has ended, and then it proves nothing.
  void expand_batch(Worker& worker, Meter& meter) {
    for (std::span<const Waiting> rest = worker.batch; !rest.empty() && !ended_;) {
      const std::size_t count = std::min(rest.size(), Rules::lanes);
      expand(worker, rest.first(count));
      rest = rest.subspan(count);
      admit(worker, worker.depth + 1, std::span(worker.arrivals).first(shards_));
      admit(worker, worker.depth + 2, std::span(worker.arrivals).last(shards_));
      plies_[worker.depth].finish(count);
      unfinished_ -= count;
      allowance_ -= static_cast<std::int64_t>(count);
      worker.unreported += count;
      if (worker.unreported >= Meter::lot && !meter.spend(std::exchange(worker.unreported, 0))) ended_ = true;
    }
  }

  void expand(Worker& worker, std::span<const Waiting> lot) {
    std::array<const State*, Rules::lanes> parents;
    std::array<std::uint32_t, Rules::lanes> choices{};
    for (std::size_t i = 0; i < lot.size(); ++i) __builtin_prefetch(parents[i] = lot[i].state);
    rules_.steps(std::span(parents).first(lot.size()), [&](int i, const Step& step) {
      const WayIn way_in{lot[i].number, choices[i]++, step.is_long};
      const std::uint64_t hash = hash_of(step.after);
      const std::size_t list = step.is_long * shards_ + Ply<State>::shard_for(hash, shards_);
      // Field by field, since a copy of a whole one would wait for the stores that had just made it.
      Arrival& arrival = worker.arrivals[list].emplace_back();
      arrival.state = step.after;
      arrival.hash = hash;
      arrival.way_in = way_in;
      arrival.score = lot[i].score + step.gain;
    });
  }

  void admit(Worker& worker, std::size_t depth, std::span<std::vector<Arrival>> by_shard) {
    worker.fresh.clear();
    // Threads start at different shards, or they would queue behind each other.
    const std::size_t first = 2 * static_cast<std::size_t>(&worker - workers_.data());
    for (std::size_t i = 0; i < shards_; ++i) {
      const std::size_t shard = (first + i) & (shards_ - 1);
      if (!by_shard[shard].empty() && !ended_)
        plies_[depth].admit(shard, by_shard[shard], worker.fresh, worker.indices);
      by_shard[shard].clear();
    }
    if (worker.fresh.empty()) return;
    for (const Waiting& fresh : worker.fresh) {
      worker.reached = worker.reached | fresh.state->key();
      if (rules_.is_won(*fresh.state)) win(depth, fresh.number);
    }
    unfinished_ += worker.fresh.size();
    plies_[depth].enqueue(worker.fresh);
    const std::size_t added = worker.fresh.size() * (Ply<State>::lasting_bytes + Ply<State>::passing_bytes);
    const std::size_t bytes = bytes_.fetch_add(added) + added;
    if (bytes > most_bytes_ / 2) hurried_ = true;
    if (bytes > most_bytes_) ended_ = true;
  }

  // Returns the shallowest ply that is left. Nothing can arrive there, since all before it are finished.
  std::size_t retire_finished() {
    const std::scoped_lock lock(mutex_);
    for (; shallowest_ + 1 < plies_.size() && plies_[shallowest_].is_finished(); ++shallowest_)
      bytes_ -= plies_[shallowest_].retire();
    return shallowest_;
  }

  [[gnu::noinline]] void win(std::size_t depth, std::uint32_t number) {
    std::vector<Tiles> steps = retrace(depth, number);
    const std::scoped_lock lock(mutex_);
    found_ = {Verdict::solvable, std::move(steps)};
    ended_ = true;
  }

  // The steps to a state at this depth.
  std::vector<Tiles> retrace(std::size_t depth, std::uint32_t number) {
    std::vector<std::uint32_t> choices;
    while (depth > 0) {
      const WayIn way_in = plies_[depth].way_in(number);
      choices.push_back(way_in.choice);
      depth -= 1 + way_in.is_long;
      number = way_in.parent;
    }
    std::ranges::reverse(choices);
    std::vector<Tiles> taken;
    State state = rules_.start();
    Worker own{.arrivals = std::vector<std::vector<Arrival>>(2 * shards_)};
    for (const std::uint32_t choice : choices) {
      const Tiles before = state.key();
      expand(own, std::array{Waiting{.state = &state}});
      for (std::vector<Arrival>& arrivals : own.arrivals) {
        for (const Arrival& arrival : arrivals)
          state = arrival.way_in.choice == choice ? arrival.state : state;
        arrivals.clear();
      }
      taken.push_back((before - state.key()) | (state.key() - before));
    }
    return taken;
  }

  Rules rules_;
  std::size_t most_bytes_;
  std::size_t shards_;
  std::vector<Ply<State>> plies_;
  std::vector<Worker> workers_;
  std::mutex mutex_;  // for the next two
  std::size_t shallowest_ = 0;
  Finding<Tiles> found_;
  std::atomic<bool> hurried_ = false;
  std::atomic<bool> ended_ = false;
  alignas(64) std::atomic<std::size_t> unfinished_ = 0;
  std::atomic<std::size_t> bytes_ = 0;
  std::atomic<std::int64_t> allowance_ = 0;
};

}  // namespace tileproof
