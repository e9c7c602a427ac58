#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "model/aim.hpp"
#include "model/level.hpp"

namespace tileproof {

// The kinds to deal. With none of these given, a layout's file supplies its own deck.
struct DeckSpec {
  int kinds = 0;                  // dealt evenly
  std::vector<std::string> pool;  // their names, or more names to draw them from
  std::vector<KindCount> counts;  // in place of both
  Place place;
};

// How to make the levels from one number on.
struct Chapter {
  int from = 1;
  Plan plan;
  DeckSpec deck;
  std::vector<Level> layouts;  // with blank tiles, taken in turn; if there are none, the plan designs them
  Place layout_place;
  std::optional<Aim> aim;
  Conditions conditions;

  [[nodiscard]] Board rules() const {
    return std::visit([](const auto& own) -> Board { return own.rules; }, plan);
  }
  [[nodiscard]] const Level& layout_of(int level) const { return layouts[(level - from) % layouts.size()]; }
};

struct Spec {
  std::string name;
  int count = 10;
  std::uint64_t seed = 1;
  std::uint64_t nodes = 300'000;  // to prove one candidate
  int tuning_plays = 5'000'000;   // to aim one level
  int plays = 0;                  // for each player, to grade one level; 0 leaves it to the level's size
  Tree meta;
  std::vector<Chapter> chapters;  // in order, the first from level 1
  std::map<int, Level> pinned;

  [[nodiscard]] const Chapter& chapter_of(int level) const {
    std::size_t index = 0;
    while (index + 1 < chapters.size() && chapters[index + 1].from <= level) ++index;
    return chapters[index];
  }
};

}  // namespace tileproof
