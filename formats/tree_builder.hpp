#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "model/tree.hpp"

namespace tileproof {

// Assembles a parser's events into a Tree. It refuses repeated keys, and documents that are too large or
// deep.
class TreeBuilder {
 public:
  void open(Tree::Type type, Place place);

  // Ends the innermost list or map, and hands it over for `add`.
  Tree close();

  // Adds an item to the open list, a key or its value to the open map, or the whole document.
  void add(Tree value);

  // Counts a copy of `value` against the limits, before it is made.
  void reserve_copy(const Tree& value, Place place);

  // The key of the open list, if that lies directly in the top-level map.
  [[nodiscard]] const std::string* top_level_list() const;

  // Takes back the count of a closed tree that is not added.
  void discount(const Tree& tree);

  [[nodiscard]] Tree take() { return std::move(root_); }

 private:
  struct Frame {
    Tree tree;
    std::optional<Tree> key;
  };

  void count(std::size_t values, std::size_t depth, Place place);
  void count_copy(const Tree& value, std::size_t depth, Place place);

  std::vector<Frame> open_;
  Tree root_;
  std::size_t values_ = 0;
};

}  // namespace tileproof
