#pragma once

#include <functional>
#include <string>

#include "formats/fields.hpp"
#include "model/spec.hpp"

namespace tileproof {

// Loads the level or layout at a path as the spec spells it. `rules` is an empty board of the spec's game.
using LevelLoader = std::function<Level(const std::string& path, const Board& rules)>;

// Reads the chapters of one spec in order. Each starts from the one before it.
class ChapterReader {
 public:
  ChapterReader(const Tree& spec, const LevelLoader& load);

  void use_crowd(const Tree& value);
  Chapter read(const Fields& fields, int from);

  // Has the chapters from now on start from this section, such as `rules`.
  void take_over(const Tree& section);

  // The level that a path names, which must be of the game of `rules`.
  [[nodiscard]] Level load(const Tree& path, const Board& rules) const;

 private:
  void load_layouts(const Tree& layout);
  [[nodiscard]] Level load_layout(const Tree& path) const;
  void require_sensible_conditions(const Fields& fields) const;

  const LevelLoader& load_;
  Place place_;
  Chapter chapter_;
  Tree said_ = Tree::map();  // the sections that may hold schedules, as they stand after the chapters so far
};

}  // namespace tileproof
