#include "report/picture.hpp"

#include <fmt/format.h>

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

template <GroupBoard B>
Tree picture_of(const B& board, const LevelResult& result) {
  const KindIndex index(tile_kinds(result.level.board));
  std::vector<std::string> names;
  names.reserve(index.kinds.size());
  for (const KindCount& entry : index.kinds) names.push_back(entry.kind);
  std::vector<std::string> frames;
  frames.reserve(result.frames.size());
  for (const Frame& frame : result.frames) frames.push_back(frame_text(frame));

  Tree picture =
      Tree::map().set("names", names).set("kinds", packed({index.of_tile.begin(), index.of_tile.end()}));
  add_places(board, result.frames, picture);
  return picture.set("frames", frames);
}

// The opening, and then each move's frame.
template <class Describe>
Tree scored_frames(const LevelResult& result, const Describe& describe) {
  Tree frames = Tree::list();
  for (std::size_t i = 0; i <= result.frames.size(); ++i) {
    const Frame& frame = i == 0 ? result.opening : result.frames[i - 1];
    frames.items.push_back(
        describe(frame).set("move", frame.move).set("standing", frame.standing).set("notes", frame.notes));
  }
  return frames;
}

Tree picture_of(const Match3Board& board, const LevelResult& result) {
  const std::vector<std::string> names = all_kinds(board);
  const auto describe = [&](const Frame& frame) {
    std::vector<double> cells;
    for (const Match3Cell& cell : frame.cells) {
      const auto kind = cell.kind.empty() ? 0 : std::ranges::find(names, cell.kind) - names.begin() + 1;
      const int pieces = static_cast<int>(cell.special) | cell.obstacles[jelly] << 4 |
                         cell.obstacles[lock] << 8 | cell.obstacles[blocker] << 12;
      cells.push_back(cell.hole ? -1 : static_cast<double>(kind | pieces << 4));
    }
    std::vector<int> swapped;
    swapped.reserve(frame.path.size());
    for (const Cell cell : frame.path) swapped.push_back(cell.row * board.width + cell.col);
    return Tree::map().set("cells", packed(cells)).set("swapped", swapped);
  };
  std::vector<int> tiles;
  for (const Cell cell : tile_cells(board)) tiles.push_back(cell.row * board.width + cell.col);
  return Tree::map()
      .set("grid", std::vector{board.width, board.height})
      .set("names", names)
      .set("tiles", packed({tiles.begin(), tiles.end()}))
      .set("states", scored_frames(result, describe));
}

Tree picture_of(const EdgeBoard& board, const LevelResult& result) {
  std::vector<std::string> names;
  Tree designs = Tree::list();
  const auto number_of = [&](const std::string& id) {
    if (std::ranges::count(names, id) == 0) {
      const TileSketch sketch = sketch_of(*board.find_tile(names.emplace_back(id)));
      designs.items.push_back(Tree::map()
                                  .set("id", id)
                                  .set("cities", sketch.cities)
                                  .set("roads", sketch.roads)
                                  .set("pennant", sketch.pennant)
                                  .set("cloister", sketch.cloister));
    }
    return static_cast<int>(std::ranges::find(names, id) - names.begin());
  };
  std::vector<int> tiles;
  for (const LaidTile& tile : (result.frames.empty() ? result.opening : result.frames.back()).laid)
    tiles.insert(tiles.end(), {tile.cell.col, tile.cell.row, number_of(tile.id), tile.turns});
  std::vector<int> deck;
  std::ranges::transform(board.deck, std::back_inserter(deck), number_of);
  const auto describe = [&](const Frame& frame) {
    std::string followers;
    for (const Follower& one : frame.followers)
      followers += fmt::format("{} {} {} {} {} ", one.cell.col, one.cell.row, one.player,
                               static_cast<int>(one.segment.terrain), one.segment.ports);
    return Tree::map().set("followers", followers);
  };
  Tree picture = Tree::map()
                     .set("states", scored_frames(result, describe))
                     .set("tiles", tiles)
                     .set("deck", deck)
                     .set("designs", std::move(designs));
  return picture.set("grid", std::vector{board.width, board.height})
      .set("holes", packed({board.holes.begin(), board.holes.end()}));
}

}  // namespace

Tree picture_tree(const LevelResult& result) {
  Tree picture = std::visit([&](const auto& board) { return picture_of(board, result); }, result.level.board);
  picture.set("faults", result.decision.faults);
  if (const Tree* deaths = result.level.difficulty.find("death_map")) picture.set("deaths", *deaths);
  return picture;
}

}  // namespace tileproof
