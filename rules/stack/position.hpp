#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "model/limits.hpp"
#include "model/random.hpp"
#include "rules/bits.hpp"
#include "rules/stack/course.hpp"

namespace tileproof {

// How promising a position is: the worth of the tiles taken, less a charge for each kind in the tray.
struct Ranking {
  std::vector<int> worth;   // for each tile of the course
  std::vector<int> charge;  // for each phase
};

// A few tiles of a course, taken in this order.
struct StackStep {
  static constexpr int most_tiles = 9;

  int score = 0;
  std::uint16_t size = 0;
  std::array<std::uint16_t, most_tiles> tiles{};
  std::uint64_t hash = 0;

  auto operator<=>(const StackStep&) const = default;
};

// The two ways in which `StepFinder` may list fewer steps than there are free tiles.
struct StepPruning {
  bool by_groups = false;
  bool by_dominance = false;  // without it, no tile has `betters`
};

// A course as bitsets, for boards of up to 64 * Words tiles.
template <std::size_t Words>
struct CourseMasks {
  struct Tile {
    Bits<Words> closure;   // itself, and all that must be taken before it
    Bits<Words> children;  // the tiles that it blocks directly
    Bits<Words> betters;   // the tiles of its kind that block all that it does; of equals, the earlier ones
    std::uint64_t hash = 0;
    int kind = 0;
    int worth = 0;
  };
  struct Phase {
    std::uint8_t next = 0;
    std::uint8_t previous = 0;
    int slots = 0;    // the change in the tray when a tile is taken in this phase
    int charge = 0;   // the change in the charge
    int to_free = 0;  // how many tiles must be taken, this one included, until one frees a slot
  };

  const Course& course;
  bool by_groups;
  std::vector<Tile> tiles;
  std::vector<Bits<Words>> of_kind;
  Bits<Words> first_free;  // at the start
  std::array<Phase, limits::match> phases{};

  CourseMasks(const Course& of, const Ranking& ranking, StepPruning pruning)
      : course(of), by_groups(pruning.by_groups), tiles(of.tiles.size()), of_kind(of.first_phase.size()) {
    for (int t = 0; t < std::ssize(tiles); ++t) {
      tiles[t] = {.hash = scramble(t + 1), .kind = of.tiles[t].kind, .worth = ranking.worth[t]};
      tiles[t].closure.add(t);
      of_kind[tiles[t].kind].add(t);
      first_free.add_if(t, of.tiles[t].blockers.empty());
      for (const int blocker : of.tiles[t].blockers) {
        tiles[t].closure = tiles[t].closure | tiles[blocker].closure;
        tiles[blocker].children.add(t);
      }
    }
    if (pruning.by_dominance) rank_within_kinds();
    for (int p = of.rules.match - 1; p >= 0; --p) {
      const int next = of.next_phase(p);
      phases[p].next = static_cast<std::uint8_t>(next);
      phases[next].previous = static_cast<std::uint8_t>(p);
      phases[p].slots = of.slots[next] - of.slots[p];
      phases[p].charge = ranking.charge[next] - ranking.charge[p];
      phases[p].to_free = phases[p].slots < 0 ? 1 : 1 + phases[next].to_free;
    }
  }

 private:
  void rank_within_kinds() {
    for (Tile& tile : tiles) {
      tile.betters = of_kind[tile.kind] - tile.children;
      tile.children.for_each([&](int child) { tile.betters = tile.betters & tiles[child].closure; });
    }
    for (int t = 0; t < std::ssize(tiles); ++t) {
      Bits(tiles[t].betters).for_each([&](int other) {
        if (other >= t && tiles[other].betters.has(t)) tiles[t].betters.remove(other);
      });
    }
  }
};

template <std::size_t Words, std::size_t Kinds, class Emit>
class StepFinder;

// A position on a course. The tray follows from the tiles taken, so they are the whole key.
template <std::size_t Words, std::size_t Kinds>
class StackPosition {
 public:
  using Step = StackStep;
  using Masks = CourseMasks<Words>;

  explicit StackPosition(const Masks& masks) : StackPosition(masks, {}, masks.first_free) {}

  // The position in which `taken` are gone and `free` are free. Scores and hashes count from here.
  StackPosition(const Masks& masks, const Bits<Words>& taken, const Bits<Words>& free)
      : taken_(taken),
        free_(free),
        masks_(&masks),
        left_(static_cast<int>(masks.tiles.size()) - taken.size()) {
    const Course& course = masks.course;
    for (std::size_t kind = 0; kind < course.first_phase.size(); ++kind) {
      const int count = course.first_phase[kind] + (taken & masks.of_kind[kind]).size();
      phase_[kind] = static_cast<std::uint8_t>(count % course.rules.match);
      held_ += course.slots[phase_[kind]];
    }
  }

  // Defined in step_finder.hpp.
  template <class Emit>
  void steps(const Emit& emit) const;

  void play(const Step& step) {
    Bits<Words> uncovered;
    for (const int tile : std::span(step.tiles.data(), step.size)) {
      const auto& facts = masks_->tiles[tile];
      const auto& phase = masks_->phases[phase_[facts.kind]];
      taken_.add(tile);
      uncovered = uncovered | facts.children;
      held_ += phase.slots;
      phase_[facts.kind] = phase.next;
    }
    free_ = free_ - taken_;
    add_if_free(uncovered - taken_);
    left_ -= step.size;
    score_ = step.score;
    hash_ = step.hash;
  }

  void undo(const Step& step) {
    Bits<Words> returned;
    for (const int tile : std::span(step.tiles.data(), step.size)) {
      const auto& facts = masks_->tiles[tile];
      phase_[facts.kind] = masks_->phases[phase_[facts.kind]].previous;
      const auto& phase = masks_->phases[phase_[facts.kind]];
      taken_.remove(tile);
      returned.add(tile);
      free_ = free_ - facts.children;
      held_ -= phase.slots;
      score_ -= facts.worth - phase.charge;
      hash_ ^= facts.hash;
    }
    add_if_free(returned);
    left_ += step.size;
  }

  [[nodiscard]] bool won() const { return left_ == 0; }
  [[nodiscard]] std::span<const std::uint64_t> key() const { return taken_.words; }

 private:
  template <std::size_t, std::size_t, class>
  friend class StepFinder;
  template <std::size_t, std::size_t>
  friend class BlockedPosition;

  void add_if_free(const Bits<Words>& tiles) {
    tiles.for_each([&](int tile) { free_.add_if(tile, (masks_->tiles[tile].closure - taken_).size() == 1); });
  }

  Bits<Words> taken_;
  Bits<Words> free_;
  std::array<std::uint8_t, Kinds> phase_{};
  const Masks* masks_;
  std::uint64_t hash_ = 0;
  int left_;
  int held_ = 0;
  int score_ = 0;
};

}  // namespace tileproof
