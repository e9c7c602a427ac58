#pragma once

#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "rules/stack/step_finder.hpp"

namespace tileproof {

// A position on a backward course in as few bytes as will do, for a search that keeps millions.
template <std::size_t Words>
struct Skyline {
  // The whole key: the tiles still to put back are these and all that they block.
  Bits<Words> free;
  std::uint64_t tray = 0;  // two bits for each kind: the slots that it holds

  [[nodiscard]] const Bits<Words>& key() const { return free; }
};

// The steps between skylines. They are those of `StepFinder`, which has the arguments for them.
//
// Backwards, the first tile of a group opens its kind and fills `match - 1` slots, and each of the others
// closes a slot. A search that is hard has a tight tray, with room to open one kind or none, so a step is a
// closer, or an opener and a closer that needs it. Those are listed here with a few ANDs.
template <std::size_t Words>
class SkylineRules {
 public:
  static constexpr std::size_t most_kinds = 32;
  using Tiles = Bits<Words>;
  using State = Skyline<Words>;

  struct Step {
    Skyline<Words> after;
    Tiles tiles;
    int score = 0;
  };

  // The course must run backwards.
  static bool fit(const Course& course) { return course.first_phase.size() <= most_kinds; }

  explicit SkylineRules(const CourseMasks<Words>& masks)
      : masks_(masks), rules_(masks.course.rules), tiles_(masks.tiles.size()) {
    for (int tile = size() - 1; tile >= 0; --tile) {
      Tile& own = tiles_[tile];
      own.alone.add(tile);
      own.onwards = own.alone;
      own.first_child = static_cast<int>(children_.size());
      masks.tiles[tile].children.for_each([&](int child) {
        children_.push_back(child);
        own.onwards = own.onwards | tiles_[child].onwards;
      });
      own.last_child = static_cast<int>(children_.size());
      masks.of_kind[masks.tiles[tile].kind].for_each(
          [&](int other) { own.later_kin.add_if(other, other > tile); });
      all_.add(tile);
    }
  }

  [[nodiscard]] int size() const { return static_cast<int>(tiles_.size()); }
  [[nodiscard]] Skyline<Words> start() const { return {masks_.first_free}; }

  template <class Emit>
  void steps(const Skyline<Words>& at, int score, const Emit& emit) const {
    const int spare = rules_.tray - 1 - slots_held(at.tray);
    const int opening = rules_.match - 1;
    const bool is_tight = spare < 2 * opening;
    if (!is_tight || !masks_.by_groups || is_near_a_full_end(at)) {
      general_steps(at, score, emit);
      return;
    }
    Tiles closers;
    const std::uint64_t open_kinds = (at.tray | at.tray >> 1) & low_bits;
    Bits<1>{open_kinds}.for_each([&](int bit) { closers = closers | masks_.of_kind[bit / bits_per_kind]; });

    const Step none{.after = at, .score = score};
    (at.free & closers).for_each([&](int closer) {
      if (!masks_.tiles[closer].betters.meets(at.free)) emit(longer(none, closer));
    });
    if (spare < opening) return;
    (at.free - closers).for_each([&](int opener) {
      const auto& facts = masks_.tiles[opener];
      const Tiles partners =
          (tiles_[opener].later_kin & at.free) | (facts.children & (closers | masks_.of_kind[facts.kind]));
      if (partners.empty()) return;
      const Step opened = longer(none, opener);
      (partners & opened.after.free).for_each([&](int closer) {
        const Tiles betters = (facts.betters | masks_.tiles[closer].betters) - tiles_[closer].alone;
        if (!betters.meets(at.free - opened.tiles)) emit(longer(opened, closer));
      });
    });
  }

 private:
  struct Tile {
    Tiles alone;    // a mask is quicker to apply than a bit in a word that varies
    Tiles onwards;  // itself, and all that it blocks
    Tiles later_kin;
    int first_child = 0;
    int last_child = 0;
  };

  //   kind       ...  2  1  0
  //   tray       ... 10 00 01    kind 2 holds two slots, and kind 0 one
  //   low_bits   ... 01 01 01
  static constexpr int bits_per_kind = 2;
  static constexpr std::uint64_t one_kind = 0b11;
  static constexpr std::uint64_t low_bits = 0x5555'5555'5555'5555;

  // A high bit stands for two slots, so it is counted again.
  static int slots_held(std::uint64_t tray) { return std::popcount(tray) + std::popcount(tray & ~low_bits); }

  [[nodiscard]] bool is_near_a_full_end(const Skyline<Words>& at) const {
    return !masks_.course.ends_with_empty_tray && left(at).size() <= rules_.tray;
  }

  [[nodiscard]] Tiles left(const Skyline<Words>& at) const {
    Tiles tiles;
    at.free.for_each([&](int tile) { tiles = tiles | tiles_[tile].onwards; });
    return tiles;
  }

  [[nodiscard]] Step longer(const Step& step, int tile) const {
    const auto& facts = masks_.tiles[tile];
    const Tile& own = tiles_[tile];
    const int shift = bits_per_kind * facts.kind;
    const int held = static_cast<int>((step.after.tray >> shift) & one_kind);
    const auto& phase = masks_.phases[held == 0 ? 0 : rules_.match - held];
    const Tiles others = step.after.free - own.alone;
    Tiles free = others;
    // A tile that is still blocked has a free tile somewhere before it.
    for (int i = own.first_child; i < own.last_child; ++i) {
      const int child = children_[i];
      free = free | tiles_[child].alone.only_if(!masks_.tiles[child].closure.meets(others));
    }
    const std::uint64_t tray = step.after.tray + (static_cast<std::uint64_t>(phase.slots) << shift);
    return {{free, tray}, step.tiles | own.alone, step.score + facts.worth - phase.charge};
  }

  template <class Emit>
  [[gnu::noinline]] void general_steps(const Skyline<Words>& at, int score, const Emit& emit) const {
    StackPosition<Words, most_kinds>(masks_, all_ - left(at), at.free).steps([&](const StackStep& found) {
      Step step{.after = at, .score = score};
      for (const int tile : std::span(found.tiles.data(), found.size)) step = longer(step, tile);
      emit(step);
    });
  }

  const CourseMasks<Words>& masks_;
  StackRules rules_;
  std::vector<Tile> tiles_;
  std::vector<int> children_;
  Tiles all_;
};

}  // namespace tileproof
