#pragma once

#include <memory>
#include <span>
#include <vector>

#include "model/stack/covers.hpp"
#include "model/stack/neighbours.hpp"

namespace tileproof {

// The part of a `StackState` that only a board with blockers has.
class BlockersInPlay {
 public:
  BlockersInPlay(const StackBoard& board, std::shared_ptr<const CoverGraph> graph);

  void restart() { now_ = *start_; }

  // Takes tiles off the board, or with none counts the pick of a tile that was moved out of the tray.
  void play(std::span<const int> tiles, bool made_match);

  // For the undo booster. After `keep`, `take_back` returns to the game as it was then.
  void keep() { kept_ = now_; }
  void take_back() { now_ = kept_; }

  [[nodiscard]] const Neighbours& neighbours(int tile) const { return (*neighbours_)[tile]; }
  [[nodiscard]] const std::vector<int>& uncovered() const { return now_.uncovered; }
  [[nodiscard]] const std::vector<int>& locked_at_first() const { return locks_; }
  [[nodiscard]] int covers_on(int tile) const { return now_.tiles[tile].covers; }
  [[nodiscard]] int hits_on(int tile) const { return now_.tiles[tile].hits; }
  [[nodiscard]] int fuse_on(int tile) const { return now_.tiles[tile].fuse; }
  [[nodiscard]] bool is_gone(int tile) const { return now_.tiles[tile].is_gone; }
  [[nodiscard]] bool has_burnt() const { return now_.has_burnt; }

  // Of an uncovered tile: whether it is free, and so is its partner if it has one.
  [[nodiscard]] bool can_take(int tile) const;

 private:
  struct Tile {
    int covers = 0;
    int hits = 0;
    int fuse = 0;
    Lock::By by = Lock::By::pick;
    bool is_gone = false;
  };

  struct Moment {
    std::vector<Tile> tiles;
    std::vector<int> uncovered;
    bool has_burnt = false;
  };

  [[nodiscard]] bool is_free(int tile) const;

  std::shared_ptr<const CoverGraph> graph_;
  std::shared_ptr<const std::vector<Neighbours>> neighbours_;
  std::shared_ptr<const Moment> start_;
  std::vector<int> locks_;
  Moment now_;
  Moment kept_;
};

}  // namespace tileproof
