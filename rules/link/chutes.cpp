#include "rules/link/chutes.hpp"

#include <algorithm>

namespace tileproof {
namespace {

struct Pull {
  bool columns;
  bool halved;
  bool first_to_start;  // for the first half, or the whole line; the second half goes the other way
};

Pull pull_of(Gravity gravity) {
  switch (gravity) {
    case Gravity::up: return {true, false, true};
    case Gravity::left: return {false, false, true};
    case Gravity::right: return {false, false, false};
    case Gravity::split_vertical: return {true, true, true};
    case Gravity::split_horizontal: return {false, true, true};
    case Gravity::center_vertical: return {true, true, false};
    case Gravity::center_horizontal: return {false, true, false};
    default: return {true, false, false};
  }
}

// The stretches of one line of a zone, each from the end that it packs towards.
std::vector<std::vector<Cell>> stretches(const LinkBoard& board, const Zone& zone, int line) {
  const Pull pull = pull_of(zone.gravity);
  const int length = pull.columns ? zone.bottom - zone.top + 1 : zone.right - zone.left + 1;
  const int half = pull.halved ? length / 2 : length;
  std::vector<std::vector<Cell>> result(1);
  for (int i = 0; i < length; ++i) {
    const Cell cell =
        pull.columns ? Cell{zone.top + i, zone.left + line} : Cell{zone.top + line, zone.left + i};
    const bool wall = board.at(cell) == LinkBoard::wall && !board.is_stone(cell);
    if (wall || i == half) result.emplace_back();
    std::vector<Cell>& cells = result.back();
    if (!wall) cells.insert((i < half) == pull.first_to_start ? cells.end() : cells.begin(), cell);
  }
  return result;
}

}  // namespace

Chutes::Chutes(const LinkBoard& board) {
  const std::vector<Cell> cells = tile_cells(board);
  const auto tile_in = [&](Cell cell) {
    return static_cast<int>(std::ranges::lower_bound(cells, cell) - cells.begin());
  };
  for (const Cell cell : cells) start.push_back(Square::of(cell));
  for (const Cell cell : board.stones) stones.push_back(Square::of(cell));
  for (const Cell cell : board.frozen) frozen.push_back(tile_in(cell));
  if (!has_gravity(board)) return;

  of_tile.assign(cells.size(), -1);
  const auto add = [&](Chute chute, const std::vector<Cell>& stretch) {
    for (const Cell cell : stretch) {
      chute.squares.push_back(Square::of(cell));
      if (board.is_stone(cell)) chute.pieces.push_back(stone);
      if (!LinkBoard::is_tile(board.at(cell))) continue;
      chute.tiles.push_back(tile_in(cell));
      chute.pieces.push_back(tile_in(cell));
      of_tile[tile_in(cell)] = static_cast<int>(chutes.size());
    }
    chutes.push_back(std::move(chute));
  };
  for (const Zone& zone : falling_zones(board)) {
    const int lines = pull_of(zone.gravity).columns ? zone.right - zone.left + 1 : zone.bottom - zone.top + 1;
    for (int line = 0; line < lines; ++line) {
      for (const std::vector<Cell>& stretch : stretches(board, zone, line))
        add({.inset = std::min(line, lines - 1 - line)}, stretch);
    }
  }
  for (std::size_t tile = 0; tile < cells.size(); ++tile) {
    if (of_tile[tile] < 0) add({}, {cells[tile]});
  }
}

}  // namespace tileproof
