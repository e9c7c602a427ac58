#pragma once

#include <algorithm>
#include <atomic>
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
#include "solver/threads.hpp"

namespace tileproof {

// A game whose states are small enough to keep by the million.
//
// - `steps(state, score, emit)` is as in `Puzzle`. A step has the state `after` it, the `tiles` that it takes
//   and the new `score`. No game has more than `size()` steps.
// - A state's `key()` is a set of tiles that decides all of it, and is empty when the game is won.
template <class R>
concept CompactRules = requires(const R rules, const typename R::State state, const typename R::Step step) {
  { rules.start() } -> std::same_as<typename R::State>;
  { rules.size() } -> std::same_as<int>;
  rules.steps(state, step.score, [](const typename R::Step&) {});
  { step.after.key() | step.tiles } -> std::same_as<typename R::Tiles>;
};

// A complete anytime beam search: scout and proof at once, since it sets aside what a beam would drop.
//
// A ply holds the states at one depth. The search passes through the plies again and again, and at each
// expands the best states that still wait. A ply's share grows with what it has had, so the work gathers at
// the neck where the search is stuck, and whatever gets through goes on as a narrow beam. No state of a ply
// is expanded twice, and when none waits the level is dead. Threads make passes of their own, and lock a ply
// only to take from it or add to it.
//
// When half its memory is used it finishes the plies from the shallowest on instead, which lets them retire.
// If the memory runs out even so, it gives up and frees it all.
template <CompactRules Rules>
class CompleteBeam {
 public:
  using Tiles = typename Rules::Tiles;

  CompleteBeam(Rules rules, std::size_t bytes)
      : rules_(std::move(rules)), most_bytes_(std::min(bytes, bytes_to_number)), plies_(rules_.size() + 1) {
    if (rules_.start().key().empty()) found_.verdict = Verdict::solvable;
    const Arrival start{rules_.start(), Ply<State>::hash_of(rules_.start())};
    admit(0, {&start, 1});
  }

  // Goes on for about so many nodes more, on up to `jobs` threads. A step is the set of tiles that it takes,
  // and a dead level comes with the steps of a longest game.
  Finding<Tiles> run(std::int64_t nodes, int jobs, Meter& meter) {
    if (ended_ || found_.verdict != Verdict::unknown) return found_;
    allowance_ = nodes;
    workers_.resize(std::max<std::size_t>(workers_.size(), jobs));
    TaskGroup::run(jobs, [&](TaskGroup& tasks) {
      for (int job = 0; job < jobs; ++job) tasks.spawn([&, job] { work(workers_[job], meter); });
    });
    if (!ended_ && unfinished_ == 0) found_ = {Verdict::unsolvable, longest_game()};
    if (ended_) plies_ = std::vector<SharedPly>();
    return found_;
  }

  [[nodiscard]] bool has_given_up() const { return ended_ && found_.verdict == Verdict::unknown; }
  [[nodiscard]] const Rules& rules() const { return rules_; }

  // The tiles that some step has taken.
  [[nodiscard]] Tiles reached() const {
    Tiles tiles;
    for (const Worker& worker : workers_) tiles = tiles | worker.reached;
    return tiles;
  }

 private:
  using State = typename Rules::State;
  using Step = typename Rules::Step;
  using Arrival = typename Ply<State>::Arrival;
  using Waiting = typename Ply<State>::Waiting;

  // A ply numbers its states in 31 bits.
  static constexpr std::size_t bytes_to_number = Ply<State>::passing_bytes << 29;

  struct alignas(64) SharedPly {
    BriefMutex mutex;
    Ply<State> states;
    std::atomic<std::size_t> unfinished = 0;  // waiting, or being expanded
  };

  struct alignas(64) Worker {
    std::size_t depth = 0;
    std::size_t unreported = 0;  // nodes
    Tiles reached;
    std::vector<Waiting> batch;
    std::vector<int> scratch;
    std::vector<State> parents;
    std::vector<Arrival> arrivals;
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
    constexpr std::size_t least_share = 2;
    constexpr std::size_t growth = 8;  // a ply's share is this fraction of all that it has had
    constexpr std::size_t hurried_share = 1024;
    SharedPly& ply = plies_[worker.depth];
    worker.batch.clear();
    if (ply.unfinished == 0) return false;
    const std::scoped_lock lock(ply.mutex);
    if (hurried_) {
      ply.states.take_any(hurried_share, worker.batch);
    } else {
      ply.states.take_best(least_share + ply.states.taken() / growth, worker.batch, worker.scratch);
    }
    return !worker.batch.empty();
  }

  // A state counts as finished only once all its steps have arrived. Work is dropped only after the search
  // has ended, and then it proves nothing.
  void expand_batch(Worker& worker, Meter& meter) {
    for (std::span<const Waiting> rest = worker.batch; !rest.empty() && !ended_;) {
      const std::size_t count = std::min<std::size_t>(rest.size(), Meter::lot);
      expand(worker, rest.first(count));
      rest = rest.subspan(count);
      plies_[worker.depth].unfinished -= count;
      unfinished_ -= count;
      allowance_ -= static_cast<std::int64_t>(count);
      worker.unreported += count;
      if (worker.unreported >= Meter::lot && !meter.spend(std::exchange(worker.unreported, 0))) ended_ = true;
    }
  }

  void expand(Worker& worker, std::span<const Waiting> lot) {
    constexpr std::size_t most_arrivals = 512;
    worker.parents.clear();
    {
      SharedPly& ply = plies_[worker.depth];
      const std::scoped_lock lock(ply.mutex);
      for (const Waiting& entry : lot) worker.parents.push_back(ply.states.state(entry.index));
    }
    for (std::size_t i = 0; i < lot.size(); ++i) {
      std::uint32_t choice = 0;
      rules_.steps(worker.parents[i], lot[i].score, [&](const Step& step) {
        const StepLink link{lot[i].index, choice++};
        if (step.after.key().empty()) win(worker.depth + 1, link);
        worker.reached = worker.reached | step.tiles;
        worker.arrivals.push_back({step.after, Ply<State>::hash_of(step.after), link, step.score});
      });
      if (worker.arrivals.size() < most_arrivals && i + 1 < lot.size()) continue;
      admit(worker.depth + 1, worker.arrivals);
      worker.arrivals.clear();
    }
  }

  void admit(std::size_t depth, std::span<const Arrival> arrivals) {
    if (arrivals.empty() || ended_) return;
    SharedPly& ply = plies_[depth];
    const std::scoped_lock lock(ply.mutex);
    const std::size_t fresh = ply.states.admit(arrivals);
    ply.unfinished += fresh;
    unfinished_ += fresh;
    const std::size_t added = fresh * (Ply<State>::lasting_bytes + Ply<State>::passing_bytes);
    const std::size_t bytes = bytes_.fetch_add(added) + added;
    if (bytes > most_bytes_ / 2) hurried_ = true;
    if (bytes > most_bytes_) ended_ = true;
  }

  // Returns the shallowest ply that is left. Nothing can arrive there, since all before it are finished.
  std::size_t retire_finished() {
    const std::scoped_lock lock(mutex_);
    for (; shallowest_ + 1 < plies_.size() && plies_[shallowest_].unfinished == 0; ++shallowest_) {
      SharedPly& ply = plies_[shallowest_];
      const std::scoped_lock ply_lock(ply.mutex);
      ply.states.retire();
      bytes_ -= ply.states.size() * Ply<State>::passing_bytes;
    }
    return shallowest_;
  }

  [[gnu::noinline]] void win(std::size_t depth, StepLink link) {
    std::vector<Tiles> steps = retrace(depth, link);
    const std::scoped_lock lock(mutex_);
    found_ = {Verdict::solvable, std::move(steps)};
    ended_ = true;
  }

  std::vector<Tiles> longest_game() {
    std::size_t depth = plies_.size() - 1;
    while (plies_[depth].states.size() == 0) --depth;
    return retrace(depth, plies_[depth].states.link(0));
  }

  // The steps to the state that `link` leads to, at this depth.
  std::vector<Tiles> retrace(std::size_t depth, StepLink link) {
    std::vector<std::uint32_t> choices(depth);
    while (depth-- > 0) {
      choices[depth] = link.choice;
      const std::scoped_lock lock(plies_[depth].mutex);
      link = plies_[depth].states.link(link.parent);
    }
    std::vector<Tiles> taken;
    std::vector<Step> steps;
    State state = rules_.start();
    for (const std::uint32_t choice : choices) {
      steps.clear();
      rules_.steps(state, 0, [&](const Step& step) { steps.push_back(step); });
      state = steps[choice].after;
      taken.push_back(steps[choice].tiles);
    }
    return taken;
  }

  Rules rules_;
  std::size_t most_bytes_;
  std::vector<SharedPly> plies_;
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
