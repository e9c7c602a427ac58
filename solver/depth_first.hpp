#pragma once

#include <algorithm>
#include <atomic>
#include <functional>
#include <memory>
#include <mutex>
#include <utility>
#include <vector>

#include "solver/memo.hpp"
#include "solver/meter.hpp"
#include "solver/puzzle.hpp"
#include "system/threads.hpp"

namespace tileproof {

// The proving engine: a depth-first search whose threads share a memo and steal each other's work.
//
// A position in the memo is not known to be dead, only to be some strand's responsibility. So a search is
// paused and never abandoned: every strand keeps its untried steps from one call of `run` to the next, and
// the verdict is `unsolvable` only once no strand has any left.
template <Puzzle Position>
class DepthFirst {
 public:
  using Step = typename Position::Step;

  DepthFirst(const Position& start, std::size_t memo_bytes) : memo_(start.key().size(), memo_bytes) {
    if (start.won()) found_.verdict = Verdict::solvable;
    parked_.push_back(std::make_shared<Strand>(Strand{.position = start, .untried = {{.skip = 0}}}));
  }

  // Goes on for about so many nodes more, on up to `jobs` threads.
  Finding<Step> run(std::int64_t nodes, int jobs, Meter& meter) {
    allowance_ = nodes;
    while (found_.verdict == Verdict::unknown && allowance_ > 0 && !meter.stopped()) {
      if (memo_.make_room()) {
        for (const Shared& strand : parked_) strand->lease = {};
      }
      paused_ = false;
      const std::vector<Shared> strands = std::exchange(parked_, {});
      running_ = static_cast<int>(strands.size());
      TaskGroup::run(jobs, [&](TaskGroup& tasks) {
        for (const Shared& strand : strands) launch(strand, {tasks, meter, jobs});
      });
      if (found_.verdict == Verdict::unknown && parked_.empty()) found_.verdict = Verdict::unsolvable;
    }
    return found_;
  }

  [[nodiscard]] const Memo& memo() const { return memo_; }

 private:
  // A position's steps are listed this many at a time, which bounds memory on boards with thousands.
  static constexpr int batch = 32;

  // A step to try after `depth` steps of the path; or, if `skip` is not negative, the order to list that
  // position's steps again, without the best `skip`.
  struct Untried {
    Step step{};
    int depth = 0;
    int skip = -1;
  };

  struct alignas(64) Strand {
    Position position;
    std::vector<Step> path;
    std::vector<Untried> untried;  // the next one last
    std::vector<Step> scratch;
    Memo::Lease lease;
  };
  using Shared = std::shared_ptr<Strand>;

  struct Crew {
    TaskGroup& tasks;
    Meter& meter;
    int jobs;
  };

  void launch(const Shared& strand, Crew crew) {
    crew.tasks.spawn([this, strand, crew] {
      work(*strand, crew);
      --running_;
      if (strand->untried.empty()) return;
      const std::scoped_lock lock(mutex_);
      parked_.push_back(strand);
    });
  }

  void work(Strand& strand, Crew crew) {
    const int lot = Meter::lot_for(64 * strand.position.key().size());
    while (!strand.untried.empty() && !paused_.load(std::memory_order_relaxed)) {
      if (running_.load(std::memory_order_relaxed) < crew.jobs && strand.untried.size() > 1)
        share(strand, crew);
      int nodes = 0;
      bool going = true;
      while (going && nodes < lot && !strand.untried.empty()) going = advance(strand, nodes);
      const bool in_budget = crew.meter.spend(nodes);
      allowance_ -= nodes;
      if (allowance_ <= 0 || !in_budget || !going) paused_ = true;
    }
  }

  // Takes the next untried step. Returns false if the search must pause.
  bool advance(Strand& strand, int& nodes) {
    const Untried next = strand.untried.back();
    while (std::ssize(strand.path) > next.depth) {
      strand.position.undo(strand.path.back());
      strand.path.pop_back();
    }
    Memo::Claim claim = Memo::Claim::fresh;
    if (next.skip < 0) {
      strand.position.play(next.step);
      strand.path.push_back(next.step);
      if (strand.position.won()) {
        const std::scoped_lock lock(mutex_);
        found_ = {Verdict::solvable, strand.path};
        return false;
      }
      claim = memo_.claim(next.step.hash, strand.position.key(), strand.lease);
      if (claim == Memo::Claim::full) return false;
    }
    strand.untried.pop_back();
    if (claim == Memo::Claim::fresh) {
      list_steps(strand, std::max(next.skip, 0));
      ++nodes;
    }
    return true;
  }

  void list_steps(Strand& strand, int skip) {
    std::vector<Step>& steps = strand.scratch;
    steps.clear();
    strand.position.steps([&](const Step& step) {
      memo_.prefetch(step.hash);
      steps.push_back(step);
      if (std::ssize(steps) < 2 * skip + 64 * batch) return;
      std::nth_element(steps.begin(), steps.begin() + skip + batch, steps.end(), std::greater());
      steps.resize(skip + batch + 1);
    });
    const int depth = static_cast<int>(strand.path.size());
    const int end = std::min(skip + batch, static_cast<int>(steps.size()));
    if (end < std::ssize(steps)) {
      strand.untried.push_back({.depth = depth, .skip = end});
      std::nth_element(steps.begin(), steps.begin() + end, steps.end(), std::greater());
    }
    std::sort(steps.begin(), steps.begin() + end, std::greater());
    for (int i = end - 1; i >= skip; --i) strand.untried.push_back({.step = steps[i], .depth = depth});
  }

  // Offers every other untried step to an idle thread, so that both get large subtrees and small ones.
  void share(Strand& strand, Crew crew) {
    const auto other = std::make_shared<Strand>(Strand{.position = strand.position, .path = strand.path});
    std::size_t kept = 0;
    for (std::size_t i = 0; i < strand.untried.size(); ++i) {
      if (i % 2 == 0) {
        other->untried.push_back(strand.untried[i]);
      } else {
        strand.untried[kept++] = strand.untried[i];
      }
    }
    strand.untried.resize(kept);
    ++running_;
    launch(other, crew);
  }

  Memo memo_;
  std::mutex mutex_;
  std::vector<Shared> parked_;
  Finding<Step> found_;
  std::atomic<std::int64_t> allowance_ = 0;
  std::atomic<int> running_ = 0;
  std::atomic<bool> paused_ = false;
};

}  // namespace tileproof
