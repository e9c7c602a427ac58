#pragma once

#include <algorithm>
#include <span>
#include <utility>
#include <vector>

#include "solver/link/bit_sliced.hpp"
#include "solver/link/relaxation.hpp"
#include "solver/meter.hpp"

namespace tileproof {

// The supposition that two tiles go together.
struct Probe {
  int kind = 0;
  TilePair pair;

  bool operator==(const Probe&) const = default;
};

// Finds the probes under which the relaxation gets stuck, so that no solution has their pairs.
template <class Line>
class Prober {
 public:
  Prober(const LinkState<Line>& state, Pairings& pairings, bool bit_sliced, Meter& meter)
      : state_(state),
        pairings_(pairings),
        bit_sliced_(bit_sliced),
        meter_(meter),
        frozen_(state),
        game_(state),
        first_(state.kinds()) {}

  // How many probes cost little more than one.
  [[nodiscard]] std::size_t batch() const { return bit_sliced_ ? BitSlicedRelaxation::count : 1; }

  // The relaxation must clear `start` when nothing is supposed. Some failures are missed if the budget runs
  // out.
  std::vector<Probe> failing(const Relaxation<Line>& start, std::span<const Probe> probes) {
    if (batch() == 1) return one_by_one(start, probes);
    std::vector<Probe> failed;
    for (std::size_t done = 0; done < probes.size(); done += batch())
      side_by_side(start, probes.subspan(done, std::min(batch(), probes.size() - done)), failed);
    return failed;
  }

  // The other kinds get as far as they can without a probe's kind only once. A probe passes as soon as its
  // kind is cleared, since from there on the relaxation is the one that `start` has passed.
  std::vector<Probe> one_by_one(const Relaxation<Line>& start, std::span<const Probe> probes) {
    std::vector<Probe> failed;
    int frozen_kind = -1;
    for (const Probe& probe : probes) {
      if (!meter_.spend(0)) break;
      if (std::exchange(frozen_kind, probe.kind) != probe.kind) {
        frozen_ = start;
        frozen_.run(pairings_, probe.kind, [] { return false; });
      }
      game_ = frozen_;
      const bool consistent = pairings_.supposing(probe.kind, probe.pair, [&] {
        game_.relax(probe.kind, pairings_);
        game_.run(pairings_, -1, [&] { return game_.is_cleared(probe.kind); });
      });
      if (!consistent || !game_.is_cleared(probe.kind)) failed.push_back(probe);
    }
    return failed;
  }

 private:
  void side_by_side(const Relaxation<Line>& start, std::span<const Probe> probes,
                    std::vector<Probe>& failed) {
    sliced_.reset(start.occupancy(), state_.rows(), state_.columns());
    listed_.clear();
    for (const int kind : start.open_kinds()) {
      first_[kind] = listed_.size();
      for (const TilePair pair : pairings_.of_kind(kind)) {
        listed_.push_back(pair);
        sliced_.allow(state_.square_of(pair.a), state_.square_of(pair.b));
      }
    }
    BitSlicedRelaxation::Runs inconsistent;
    for (int run = 0; run < std::ssize(probes); ++run) {
      const int kind = probes[run].kind;
      const std::size_t allowed = pairings_.of_kind(kind).size();
      const bool consistent = pairings_.supposing(kind, probes[run].pair, [&] {
        const std::span<const TilePair> left = pairings_.of_kind(kind);
        for (std::size_t pair = first_[kind]; pair < first_[kind] + allowed; ++pair) {
          if (std::ranges::find(left, listed_[pair]) == left.end()) sliced_.forbid(pair, run);
        }
      });
      inconsistent.add_if(run, !consistent);
    }
    (sliced_.stuck(meter_) | inconsistent).for_each([&](int run) {
      if (run < std::ssize(probes)) failed.push_back(probes[run]);
    });
  }

  const LinkState<Line>& state_;
  Pairings& pairings_;
  bool bit_sliced_;
  Meter& meter_;
  Relaxation<Line> frozen_;
  Relaxation<Line> game_;
  BitSlicedRelaxation sliced_;
  std::vector<TilePair> listed_;    // the pairs, as `sliced_` numbers them
  std::vector<std::size_t> first_;  // where each kind's start among those
};

}  // namespace tileproof
