#include "report/position.hpp"

#include "model/match3/view.hpp"
#include "report/match3/drawing.hpp"

namespace tileproof {

Tree position_of(const Match3Board& board, const Frame& opening, const std::vector<Frame>& frames) {
  const Frame& last = frames.empty() ? opening : frames.back();
  const std::vector<Match3Cell>& now = Match3View::in(last).cells;
  Tree cells = Tree::list();
  for (int i = 0; i < std::ssize(now); ++i) {
    if (now[i].hole) continue;
    Tree cell = cell_tree({i / board.width, i % board.width}).set("kind", now[i].kind);
    cell.set("special", special_names.at(static_cast<std::size_t>(now[i].special)));
    for (const Obstacle obstacle : all_obstacles)
      cell.set(obstacle_names[obstacle], now[i].obstacles[obstacle]);
    cells.items.push_back(std::move(cell));
  }
  const int moves_left = board.rules.moves - static_cast<int>(frames.size());
  return Tree::map().set("cells", std::move(cells)).set("moves_left", moves_left).set("notes", last.notes);
}

}  // namespace tileproof
