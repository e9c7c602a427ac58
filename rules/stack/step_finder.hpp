#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "rules/stack/position.hpp"

namespace tileproof {

// Lists the steps from a stack position: single tiles, or whole groups.
//
// A group step ends with the first tile that frees a slot, and takes before it only the tiles of that kind
// and what blocks them. No win is lost. Take any winning order and its first tile that frees a slot: an
// earlier tile that this one does not need can wait until just after it, which only lowers the tray in
// between.
//
// That needs such a tile to come. One does unless the course ends with tiles in the tray, and then the run of
// filling tiles at the end is shorter than the tray, so the last tiles of such a course go singly.
//
// Nor does a step take a tile and leave a free one of its `betters`. In a winning order the two can change
// places: the kinds come as before, and whatever waited for the worse tile waited for the better one too. The
// first step is then no longer and has a better tile, so such changes come to an end.
template <std::size_t Words, std::size_t Kinds, class Emit>
class StepFinder {
 public:
  using Tiles = Bits<Words>;

  StepFinder(const StackPosition<Words, Kinds>& position, const Emit& emit)
      : at_(position),
        masks_(*position.masks_),
        emit_(emit),
        phase_(position.phase_),
        spare_(masks_.course.rules.tray - 1 - position.held_),
        longest_(spare_ / masks_.phases[0].slots + 1) {}

  void run() {
    const Course& course = masks_.course;
    const bool near_a_full_end = !course.ends_with_empty_tray && at_.left_ <= course.rules.tray;
    if (!masks_.by_groups || near_a_full_end || longest_ > StackStep::most_tiles || !groups()) singles();
  }

 private:
  // More choices than this for a kind that needs 2, 3 or more tiles make too many groups to list.
  static constexpr int few_choices = 12;
  static constexpr std::array<int, 4> most_choices{0, limits::stack_tiles, 48, 20};

  void singles() {
    at_.free_.for_each([&](int tile) {
      const auto& facts = masks_.tiles[tile];
      const auto& phase = masks_.phases[phase_[facts.kind]];
      if (phase.slots > spare_ || facts.betters.meets(at_.free_)) return;
      emit_(StackStep{.score = at_.score_ + facts.worth - phase.charge,
                      .size = 1,
                      .tiles = {static_cast<std::uint16_t>(tile)},
                      .hash = at_.hash_ ^ facts.hash});
    });
  }

  // Returns false, having listed nothing, if there would be too many.
  bool groups() {
    Bits<(Kinds + 63) / 64> kinds;
    const Tiles near = within_reach(kinds);
    bool few = true;
    if (near.size() > few_choices) {
      kinds.for_each([&](int kind) {
        const int need = need_of(kind);
        const int choices = (near & masks_.of_kind[kind]).size();
        const int most = need < std::ssize(most_choices) ? most_choices[need] : few_choices;
        few = few && choices <= most;
      });
    }
    if (!few) return false;
    kinds.for_each([&](int kind) {
      const Tiles choices = near & masks_.of_kind[kind];
      if (choices.size() >= need_of(kind)) extend(kind, choices, {}, 0);
    });
    return true;
  }

  [[nodiscard]] int need_of(int kind) const { return masks_.phases[at_.phase_[kind]].to_free; }

  // The tiles that could be part of a step of their own kind, and those kinds.
  Tiles within_reach(Bits<(Kinds + 63) / 64>& kinds) const {
    Tiles near;
    Tiles wave = at_.free_;
    for (std::size_t word = 0; word < Words; ++word) {
      // A tile's children have higher numbers, so one pass upwards meets every tile that the wave reaches.
      for (std::uint64_t seen = 0; wave.words[word] != seen;) {
        const Bits<1> fresh{wave.words[word] & ~seen};
        seen = wave.words[word];
        fresh.for_each([&](int bit) {
          const int tile = static_cast<int>(word * 64) + bit;
          const auto& facts = masks_.tiles[tile];
          const Tiles closure = facts.closure - at_.taken_;
          const int size = closure.size();
          if (size > longest_) return;
          if (size < longest_) wave = wave | facts.children;
          const int of_other_kinds = size - (closure & masks_.of_kind[facts.kind]).size();
          const bool fits = of_other_kinds + need_of(facts.kind) <= longest_;
          near.add_if(tile, fits);
          kinds.add_if(facts.kind, fits);
        });
      }
    }
    return without_the_outranked(near);
  }

  // A tile with a stepful of free betters is of no use. Dropping it early keeps the choices few.
  [[nodiscard]] Tiles without_the_outranked(Tiles near) const {
    if (near.size() <= few_choices) return near;
    Tiles(near).for_each([&](int tile) {
      const auto& facts = masks_.tiles[tile];
      if ((facts.betters & at_.free_).size() >= need_of(facts.kind)) near.remove(tile);
    });
    return near;
  }

  // Adds one more tile of the kind to a step that has `chosen` of them, with higher numbers each time.
  void extend(int kind, Tiles choices, const Tiles& step, int chosen) {
    const int missing = need_of(kind) - chosen - 1;
    Tiles(choices).for_each([&](int tile) {
      choices.remove(tile);
      const Tiles longer = step | (masks_.tiles[tile].closure - at_.taken_);
      if (longer.size() + missing > longest_ || (longer & masks_.of_kind[kind]).size() != chosen + 1) return;
      if (missing == 0) {
        offer(longer, tile);
      } else {
        extend(kind, choices, longer, chosen + 1);
      }
    });
  }

  void offer(const Tiles& tiles, int last) {
    StackStep step{.score = at_.score_, .hash = at_.hash_};
    bool frees_early = false;
    Tiles betters;
    tiles.for_each([&](int tile) {
      const auto& facts = masks_.tiles[tile];
      const auto& phase = masks_.phases[phase_[facts.kind]];
      frees_early |= phase.slots < 0 && tile != last;
      betters = betters | facts.betters;
      phase_[facts.kind] = phase.next;
      step.score += facts.worth - phase.charge;
      step.hash ^= facts.hash;
      step.tiles[step.size++] = static_cast<std::uint16_t>(tile);
    });
    for (int i = 0; i < step.size; ++i) {
      const int kind = masks_.tiles[step.tiles[i]].kind;
      phase_[kind] = at_.phase_[kind];
    }
    if (!frees_early && !betters.meets(at_.free_ - tiles)) emit_(step);
  }

  const StackPosition<Words, Kinds>& at_;
  const CourseMasks<Words>& masks_;
  const Emit& emit_;
  std::array<std::uint8_t, Kinds> phase_;
  int spare_;    // slots that may still be filled
  int longest_;  // the most tiles that a step can take
};

template <std::size_t Words, std::size_t Kinds>
template <class Emit>
void StackPosition<Words, Kinds>::steps(const Emit& emit) const {
  StepFinder<Words, Kinds, Emit>(*this, emit).run();
}

}  // namespace tileproof
