#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "model/aim.hpp"
#include "model/deck.hpp"
#include "model/level.hpp"
#include "model/schedule.hpp"

namespace tileproof {

// How to make the levels from one number on.
struct Chapter {
  int from = 1;
  Plan plan;
  DeckSpec deck;
  int deck_from = 1;            // the level at which this deck begins
  std::optional<Range> window;  // of the dealer, as in a Level. Without one, a layout keeps its own.
  std::vector<Level> layouts;   // with blank tiles, taken in turn; if there are none, the plan designs them
  Place layout_place;
  std::vector<BlockerOrder> blockers;
  std::optional<Aim> aim;
  Conditions conditions;

  // The fields above hold what these give one level. `read_at` reads the chapter again for another.
  std::vector<Schedule> schedules;
  std::function<void(Chapter& chapter, int level)> read_at;

  [[nodiscard]] Board rules() const {
    return std::visit([](const auto& own) -> Board { return own.rules; }, plan);
  }
  [[nodiscard]] const Level& layout_of(int level) const { return layouts[(level - from) % layouts.size()]; }

  // Whether this key of its `layout`, or an end of that key's range, is on a curve.
  [[nodiscard]] bool has_curve_for(std::string_view layout_key) const;

  // What the schedules give a level. Levels with the same steps are read alike.
  [[nodiscard]] std::vector<int> steps_at(int level) const;

  // Throws if the schedules give that level a value that is not allowed.
  [[nodiscard]] Chapter at(int level) const;
};

// What a spec asks of the layouts that it ships undealt.
struct LayoutTerms {
  int deal_seeds = 0;    // to list for each
  double most_dead = 1;  // the share of its deals that may be unsolvable or undecided
};

struct Spec {
  std::string name;
  int count = 10;
  std::uint64_t seed = 1;
  std::uint64_t nodes = 300'000;  // to prove one candidate
  int tuning_plays = 5'000'000;   // to aim one level
  int plays = 0;                  // for each player, to grade one level; 0 leaves it to the level's size
  std::optional<LayoutTerms> ships_layouts;
  Tree meta;
  std::vector<Chapter> chapters;  // in order, the first from level 1
  std::map<int, Level> pinned;
  Warnings warnings;

  // As it is read for its first level.
  [[nodiscard]] const Chapter& chapter_of(int level) const;

  // As it is for one level, with the blockers that this has. A level that introduces some has no others, and
  // is a rest on its chapter's curve.
  [[nodiscard]] Chapter chapter_at(int level) const;

  // The last level of the count that one of its chapters makes. It is below `from` if there is none.
  [[nodiscard]] int last_level_of(const Chapter& chapter) const;
};

// Runs `work`, and names the level in any InputError that it throws, if the chapter's levels differ.
template <class Work>
void for_level(const Chapter& chapter, int level, const Work& work) {
  try {
    work();
  } catch (const InputError& error) {
    throw chapter.schedules.empty() ? error : error.with(" (at level " + std::to_string(level) + ")");
  }
}

}  // namespace tileproof
