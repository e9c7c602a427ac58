#pragma once

#include <utility>
#include <vector>

namespace tileproof {

// Makes a `Puzzle` of a position that cannot take a step back, by keeping those before it.
template <class Position>
class Undoable : public Position {
 public:
  explicit Undoable(const Position& start) : Position(start) {}

  void play(const typename Position::Step& step) {
    history_.push_back(*this);
    Position::play(step);
  }

  void undo(const typename Position::Step& /*step*/) {
    Position::operator=(std::move(history_.back()));
    history_.pop_back();
  }

 private:
  std::vector<Position> history_;
};

}  // namespace tileproof
