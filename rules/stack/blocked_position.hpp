#pragma once

#include <algorithm>
#include <boost/container/small_vector.hpp>
#include <cstdint>
#include <optional>
#include <span>

#include "rules/stack/blocked_course.hpp"
#include "rules/stack/step_finder.hpp"

namespace tileproof {

// The ways in which a `BlockedPosition` may list fewer steps than it has moves. solver/stack/shortcuts.cpp
// has the arguments for them.
struct BlockedPruning {
  bool by_starvation = false;
  bool by_dominance = false;
  bool in_the_tail = false;
};

// A position on a course with blockers: the tiles that have moved, and a byte for each counter. A step is one
// move, until the last blocker is gone.
template <std::size_t Words, std::size_t Kinds>
class BlockedPosition {
 public:
  using Step = StackStep;

  struct Rules {
    CourseMasks<Words> masks;
    BlockedCourse blockers;
    BlockedPruning pruning;
  };

  explicit BlockedPosition(const Rules& rules)
      : rules_(&rules), plain_(rules.masks), key_(Words + (counters().size() + 7) / 8) {
    for (std::size_t c = 0; c < counters().size(); ++c)
      values()[c] = static_cast<std::uint8_t>(counters()[c].start);
    for (const BlockedCourse::Tile& tile : rules.blockers.tiles) blocked_left_ += tile.is_blocked ? 1 : 0;
  }

  template <class Emit>
  void steps(const Emit& emit) const {
    const BlockedPruning pruning = rules_->pruning;
    const Running running = running_counters();
    if (pruning.in_the_tail && blocked_left_ == 0 && running.empty()) {
      plain_.steps(emit);
      return;
    }
    boost::container::small_vector<Step, 32> legal;
    Bits<Words> inert;
    plain_.free_.for_each([&](int tile) {
      const std::optional<Step> step = move_of(tile, running);
      if (!step) return;
      legal.push_back(*step);
      inert.add_if(tile, blocked(tile).is_inert);
    });
    if (!pruning.by_dominance || has_a_fuse()) inert = {};
    for (const Step& step : legal) {
      if (!inert.has(step.tiles[0]) || !masks().tiles[step.tiles[0]].betters.meets(inert)) emit(step);
    }
  }

  void play(const Step& step) {
    const Running running = running_counters();
    const bool matches = tray_after(step).matches;
    for (const int c : running) values()[c] = static_cast<std::uint8_t>(value_after(c, step, matches));
    for (const int tile : tiles_of(step)) blocked_left_ -= blocked(tile).is_blocked ? 1 : 0;
    plain_.play(step);
    std::ranges::copy(plain_.key(), key_.begin());
  }

  // No last move is listed that would leave a lock unopened.
  [[nodiscard]] bool won() const { return plain_.won(); }
  [[nodiscard]] std::span<const std::uint64_t> key() const { return {key_.data(), key_.size()}; }

 private:
  using Counter = BlockedCourse::Counter;
  using Running = boost::container::small_vector<int, 16>;

  static constexpr int illegal = -1;
  static constexpr int worth_of_a_hit = 3;

  struct Tray {
    int held = 0;
    int charge = 0;  // more than before
    bool matches = false;
  };

  static std::span<const std::uint16_t> tiles_of(const Step& step) { return {step.tiles.data(), step.size}; }
  static bool takes(const Step& step, int tile) { return std::ranges::count(tiles_of(step), tile) > 0; }

  [[nodiscard]] const CourseMasks<Words>& masks() const { return rules_->masks; }
  [[nodiscard]] const BlockedCourse::Tile& blocked(int tile) const { return rules_->blockers.tiles[tile]; }
  [[nodiscard]] const std::vector<Counter>& counters() const { return rules_->blockers.counters; }
  [[nodiscard]] bool is_forwards() const { return masks().course.direction == Direction::forwards; }
  [[nodiscard]] std::uint8_t* values() { return reinterpret_cast<std::uint8_t*>(key_.data() + Words); }
  [[nodiscard]] int value(std::size_t c) const {
    return reinterpret_cast<const std::uint8_t*>(key_.data() + Words)[c];
  }

  [[nodiscard]] Running running_counters() const {
    const Bits<Words>& exposed = is_forwards() ? plain_.free_ : plain_.taken_;
    Running running;
    for (int c = 0; c < std::ssize(counters()); ++c) {
      if (value(c) > 0 && exposed.has(counters()[c].tile)) running.push_back(c);
    }
    return running;
  }

  [[nodiscard]] bool has_a_fuse() const {
    for (std::size_t c = 0; c < counters().size(); ++c) {
      if (counters()[c].is_fuse && value(c) > 0) return true;
    }
    return false;
  }

  // The order within a tie changes neither the tray after it, nor whether it makes a match.
  [[nodiscard]] Tray tray_after(const Step& step) const {
    Tray tray{.held = plain_.held_};
    int last_kind = -1;
    int phase = 0;
    for (const int tile : tiles_of(step)) {
      const int kind = masks().tiles[tile].kind;
      if (kind != last_kind) phase = plain_.phase_[kind];
      const auto& change = masks().phases[phase];
      tray.held += change.slots;
      tray.charge += change.charge;
      tray.matches = tray.matches || (is_forwards() ? change.next : phase) == 0;
      last_kind = kind;
      phase = change.next;
    }
    return tray;
  }

  // Of a running counter, or `illegal`.
  [[nodiscard]] int value_after(int c, const Step& step, bool matches) const {
    const Counter& counter = counters()[c];
    const auto stops_it = [&](int tile) {
      return is_forwards() ? tile == counter.tile : masks().tiles[counter.tile].children.has(tile);
    };
    if (std::ranges::any_of(tiles_of(step), stops_it)) return counter.is_fuse ? 0 : illegal;
    if (counter.is_fuse) return value(c) > 1 ? value(c) - 1 : illegal;
    const auto is_taken = [&](int tile) { return takes(step, tile); };
    const bool is_hit =
        counter.by == Lock::By::pick ||
        (counter.by == Lock::By::match ? matches
                                       : std::ranges::any_of(blocked(counter.tile).of_lock, is_taken));
    return value(c) - (is_hit ? 1 : 0);
  }

  // On the board as it is before the move is played forwards.
  [[nodiscard]] bool is_hemmed_in(int tile, const Step& step) const {
    const auto is_there = [&](int other) {
      return is_forwards() ? !plain_.taken_.has(other) : plain_.taken_.has(other) || takes(step, other);
    };
    return std::ranges::any_of(blocked(tile).left, is_there) &&
           std::ranges::any_of(blocked(tile).right, is_there);
  }

  // Whether the move leaves a lock with too few neighbours, or a tile that cannot be put back between two.
  [[nodiscard]] bool starves(const Step& step, const Running& running) const {
    const auto is_to_come = [&](int tile) { return !plain_.taken_.has(tile) && !takes(step, tile); };
    for (int c = 0; c < std::ssize(counters()); ++c) {
      const std::vector<int>& neighbours = blocked(counters()[c].tile).of_lock;
      if (value(c) == 0 || counters()[c].is_fuse || neighbours.empty()) continue;
      const int needed = std::ranges::count(running, c) > 0 ? value_after(c, step, false) : value(c);
      if (std::ranges::count_if(neighbours, is_to_come) < needed) return true;
    }
    const auto is_shut_out = [&](int tile) { return is_to_come(tile) && is_hemmed_in(tile, step); };
    return !is_forwards() && std::ranges::any_of(tiles_of(step), [&](int tile) {
      return std::ranges::any_of(blocked(tile).left, is_shut_out) ||
             std::ranges::any_of(blocked(tile).right, is_shut_out);
    });
  }

  [[nodiscard]] bool has_a_lock(int tile) const {
    return std::ranges::any_of(blocked(tile).counters, [&](int c) { return !counters()[c].is_fuse; });
  }

  // The move that starts with a tile for which no other waits, if it is legal and does not lose.
  [[nodiscard]] std::optional<Step> move_of(int first, const Running& running) const {
    const BlockedCourse::Tile& own = blocked(first);
    Step step{.score = plain_.score_,
              .size = 1,
              .tiles = {static_cast<std::uint16_t>(first)},
              .hash = plain_.hash_};
    if (own.partner != Neighbours::none) {
      if (own.is_second == is_forwards() || !plain_.free_.has(own.partner)) return std::nullopt;
      step.tiles[step.size++] = static_cast<std::uint16_t>(own.partner);
    }
    const Tray tray = tray_after(step);
    if (tray.held >= masks().course.rules.tray) return std::nullopt;
    step.score -= tray.charge;
    const bool ends_backwards = !is_forwards() && step.size == plain_.left_;
    for (const int tile : tiles_of(step)) {
      if (is_hemmed_in(tile, step) || (ends_backwards && has_a_lock(tile))) return std::nullopt;
      step.score += masks().tiles[tile].worth;
      step.hash ^= masks().tiles[tile].hash;
    }
    for (const int c : running) {
      const Counter& counter = counters()[c];
      const int after = value_after(c, step, tray.matches);
      if (after == illegal || (ends_backwards && !counter.is_fuse && after > 0)) return std::nullopt;
      step.hash ^= (counter.hash * value(c)) ^ (counter.hash * after);
      if (!counter.is_fuse) step.score += worth_of_a_hit * (value(c) - after);
    }
    if (rules_->pruning.by_starvation && !own.is_inert && starves(step, running)) return std::nullopt;
    return step;
  }

  const Rules* rules_;
  StackPosition<Words, Kinds> plain_;
  boost::container::small_vector<std::uint64_t, Words + 2> key_;
  int blocked_left_ = 0;
};

}  // namespace tileproof
