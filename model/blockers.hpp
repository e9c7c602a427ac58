#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "model/error.hpp"
#include "model/range.hpp"

namespace tileproof {

// One blocker of a board, for finding out which is to blame.
template <class B>
struct Blocker {
  std::string_view sort;  // "its locks"
  std::string name;       // "the lock on tile 4 (...)"
  std::vector<int> tiles;
  std::function<void(B&)> remove;
};

// A blocker as specs and designers' files name it.
struct BlockerSort {
  std::string_view name;
  std::string_view counter;  // the key of its counter, if it has one
  int usual_counter = 0;
};

// What a spec asks for of one sort.
struct BlockerOrder {
  BlockerSort sort;
  Range count;
  int counter = 0;
  int from = 1;  // the first level to have any
  Place place;
  bool is_new = false;  // at the level that is being made

  [[nodiscard]] bool holds_at(int level) const { return level >= from && count.max > 0; }
};

}  // namespace tileproof
