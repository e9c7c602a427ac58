#include "report/picture.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace tileproof {
namespace {

// Long lists go as one text of numbers, which makes the page a third the size.
std::string packed(const std::vector<double>& numbers) {
  std::string text;
  for (const double number : numbers) {
    if (!text.empty()) text += ' ';
    text += Tree::of(std::round(number * 1000) / 1000).text;
  }
  return text;
}

void add_places(const StackBoard& board, const std::vector<Frame>& frames, Tree& picture) {
  std::vector<int> taken_at(board.tiles.size(), static_cast<int>(frames.size()) + 1);
  for (int step = 0; step < std::ssize(frames); ++step) taken_at[frames[step].taken[0]] = step + 1;
  const std::vector<std::vector<int>> above = covered_by(board);
  std::vector<double> tiles;
  for (std::size_t i = 0; i < above.size(); ++i) {
    const StackTile& tile = board.tiles[i];
    int free_at = 0;
    for (const int upper : above[i]) free_at = std::max(free_at, taken_at[upper]);
    tiles.insert(tiles.end(), {tile.x / board.tile_width, tile.y / board.tile_height, 1.0 * tile.layer,
                               1.0 * free_at, tile.hidden ? 1.0 : 0.0});
  }
  picture.set("tiles", packed(tiles)).set("tray", board.rules.tray);
}

void add_places(const LinkBoard& board, const std::vector<Frame>& /*frames*/, Tree& picture) {
  std::vector<double> tiles;
  for (const Cell cell : tile_cells(board))
    tiles.insert(tiles.end(), {1.0 * cell.col, 1.0 * cell.row, 0, 0, 0});
  std::vector<int> walls;
  for (int i = 0; i < std::ssize(board.cells); ++i) {
    if (board.cells[i] == LinkBoard::wall) walls.insert(walls.end(), {i % board.width, i / board.width});
  }
  picture.set("tiles", packed(tiles)).set("walls", walls).set("grid", std::vector{board.width, board.height});
}

std::string frame_text(const Frame& frame) {
  std::vector<double> path;
  for (const Cell cell : frame.path) path.insert(path.end(), {1.0 * cell.col, 1.0 * cell.row});
  std::vector<double> shifts;
  for (const auto& [tile, cell] : frame.shifts)
    shifts.insert(shifts.end(), {1.0 * tile, 1.0 * cell.col, 1.0 * cell.row});
  return frame.move + '|' + packed({frame.taken.begin(), frame.taken.end()}) + '|' +
         packed({frame.tray.begin(), frame.tray.end()}) + '|' + packed(path) + '|' + packed(shifts);
}

}  // namespace

Tree picture_tree(const LevelResult& result) {
  const KindTable table(tile_kinds(result.level.board));
  std::vector<std::string> names;
  names.reserve(table.kinds.size());
  for (const KindCount& entry : table.kinds) names.push_back(entry.kind);
  std::vector<std::string> frames;
  frames.reserve(result.frames.size());
  for (const Frame& frame : result.frames) frames.push_back(frame_text(frame));

  Tree picture =
      Tree::map().set("names", names).set("kinds", packed({table.of_tile.begin(), table.of_tile.end()}));
  std::visit([&](const auto& board) { add_places(board, result.frames, picture); }, result.level.board);
  picture.set("frames", frames).set("faults", result.decision.faults);
  if (const Tree* deaths = result.level.difficulty.find("death_map")) picture.set("deaths", *deaths);
  return picture;
}

}  // namespace tileproof
