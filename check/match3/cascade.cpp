// The rounds of a cascade, in the order that docs/match3.md gives.
#include <algorithm>

#include "check/match3/game.hpp"
#include "model/match3/draw.hpp"

namespace tileproof {

void Match3Game::cascade(Cells struck, Cells spent) {
  for (int round = 0;; ++round) {
    Cells runs;
    for (const Cell cell : all_cells()) {
      if (line_through(cell, {0, 1}) >= 3 || line_through(cell, {1, 0}) >= 3) runs.insert(cell);
    }
    if (runs.empty() && struck.empty()) return;
    if (round == Match3Rules::longest_cascade) {
      endless_ = true;
      return;
    }
    const std::map<Cell, Match3Cell> made = specials_made(runs, round == 0);
    struck.insert(runs.begin(), runs.end());
    Cells empty = strike(runs, std::exchange(struck, {}), std::exchange(spent, {}));
    for (const auto& [cell, tile] : made) {
      at(cell).kind = tile.kind;
      at(cell).special = tile.special;
      empty.erase(cell);
    }
    refill(empty);
  }
}

std::map<Cell, Match3Cell> Match3Game::specials_made(Cells runs, bool by_the_swap) const {
  std::map<Cell, Match3Cell> made;
  while (level_->rules.specials && !runs.empty()) {
    std::vector<Cell> group{runs.extract(runs.begin()).value()};
    int across = 0;
    int down = 0;
    bool crossed = false;
    for (std::size_t i = 0; i < group.size(); ++i) {
      const Cell cell = group[i];
      across = std::max(across, line_through(cell, {0, 1}));
      down = std::max(down, line_through(cell, {1, 0}));
      crossed = crossed || std::min(line_through(cell, {0, 1}), line_through(cell, {1, 0})) >= 3;
      for (const Cell next : neighbours(cell)) {
        if (at(next).kind == at(cell).kind && runs.erase(next) > 0) group.push_back(next);
      }
    }
    Match3Cell tile{.kind = at(group[0]).kind};
    if (down == 4) tile.special = Special::column;
    if (across == 4) tile.special = Special::row;
    if (crossed) tile.special = Special::bomb;
    if (std::max(across, down) >= 5) tile = {.special = Special::colour};

    std::erase_if(group, [&](Cell cell) { return !at(cell).is_movable(); });
    if (tile.special == Special::none || group.empty()) continue;
    made[std::ranges::min(group, {}, [&](Cell cell) {
      return std::tuple(!by_the_swap || std::ranges::count(swapped_, cell) == 0, cell.col, -cell.row);
    })] = tile;
  }
  return made;
}

Match3Game::Cells Match3Game::blast_of(Cell cell) const {
  std::map<std::string, int> counts;
  int most = 0;
  for (const Match3Cell& other : cells_) {
    if (!other.kind.empty()) most = std::max(most, ++counts[other.kind]);
  }
  Cells blast;
  for (const Cell other : all_cells()) {
    const int rows = std::abs(other.row - cell.row);
    const int cols = std::abs(other.col - cell.col);
    const Special special = at(cell).special;
    if ((special == Special::row && rows == 0) || (special == Special::column && cols == 0) ||
        (special == Special::bomb && rows <= 1 && cols <= 1) ||
        (special == Special::colour && !at(other).kind.empty() && counts[at(other).kind] == most)) {
      blast.insert(other);
    }
  }
  return blast;
}

// Returns the cells that are left empty.
Match3Game::Cells Match3Game::strike(const Cells& runs, Cells hit, Cells spent) {
  for (std::size_t before = 0; before < hit.size();) {
    before = hit.size();
    for (const Cell cell : Cells(hit)) {
      if (at(cell).special != Special::none && at(cell).is_movable() && spent.insert(cell).second)
        hit.merge(blast_of(cell));
    }
  }
  for (const Cell cell : runs) {
    for (const Cell next : neighbours(cell)) {
      if (at(next).obstacles[blocker] > 0) hit.insert(next);
    }
  }

  Cells empty;
  for (const Cell cell : hit) {
    Match3Cell& here = at(cell);
    if (here.obstacles[blocker] > 0) {
      if (--here.obstacles[blocker] == 0) empty.insert(cell);
    } else if (here.obstacles[lock] > 0) {
      --here.obstacles[lock];
    } else if (!here.hole) {
      ++score_;
      ++collected_[here.kind];
      here = {.obstacles = {std::max(0, here.obstacles[jelly] - 1)}};
      empty.insert(cell);
    }
  }
  return empty;
}

void Match3Game::refill(const Cells& empty) {
  for (int col = 0; col < level_->width; ++col) {
    std::vector<Cell> vacant;  // lowest first
    for (Cell cell{level_->height - 1, col}; cell.row >= 0; --cell.row) {
      if (empty.contains(cell)) {
        vacant.push_back(cell);
      } else if (level_->rules.refill == Refill::fall && at(cell).is_movable() && !vacant.empty()) {
        exchange(cell, vacant.front());
        vacant.erase(vacant.begin());
        vacant.push_back(cell);
      }
    }
    for (const Cell cell : vacant) {
      int& place = dropped_[col];
      if (level_->drops.empty()) {
        at(cell).kind =
            level_->palette[random_drop(level_->seed, col, place, static_cast<int>(level_->palette.size()))];
        place = (place + 1) % Match3Board::random_queue;
      } else {
        at(cell).kind = level_->drops[col][place];
        place = (place + 1) % static_cast<int>(level_->drops[col].size());
      }
    }
  }
}

}  // namespace tileproof
