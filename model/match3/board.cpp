#include "model/match3/board.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "model/slips.hpp"
#include "model/support/text.hpp"

namespace tileproof {

bool Match3Board::is_random() const {
  return drops.empty() || std::ranges::any_of(cells, [](const Match3Cell& cell) {
           return cell.holds_kind() && cell.kind.empty();
         });
}

int Match3Board::cells_with(Obstacle obstacle) const {
  return static_cast<int>(
      std::ranges::count_if(cells, [&](const Match3Cell& cell) { return cell.obstacles[obstacle] > 0; }));
}

void Match3Board::count_goal() {
  for (const Obstacle obstacle : all_obstacles) {
    if (goal.clear[obstacle] == Match3Goal::all) goal.clear[obstacle] = cells_with(obstacle);
  }
}

std::vector<std::string> all_kinds(const Match3Board& board) {
  std::vector<std::string> named = board.palette;
  for (const Match3Cell& cell : board.cells) named.push_back(cell.kind);
  for (const auto& queue : board.drops) named.insert(named.end(), queue.begin(), queue.end());
  for (const KindCount& wanted : board.goal.collect) named.push_back(wanted.kind);
  std::vector<std::string> kinds;
  for (const KindCount& entry : KindIndex(named).kinds) kinds.push_back(entry.kind);
  return kinds;
}

std::string cell_token(const Match3Cell& cell) {
  if (cell.hole) return "#";
  std::string token = cell.holds_kind() && cell.kind.empty() ? "?" : cell.kind;
  if (cell.special != Special::none)
    token += fmt::format("+{}", special_names.at(static_cast<std::size_t>(cell.special)));
  for (const Obstacle obstacle : {blocker, lock, jelly}) {
    const int hits = cell.obstacles[obstacle];
    if (hits > 0)
      token += fmt::format("+{}{}", obstacle_names[obstacle], hits > 1 ? std::to_string(hits) : "");
  }
  return token;
}

std::vector<Cell> tile_cells(const Match3Board& board) {
  std::vector<Cell> cells;
  for (int i = 0; i < std::ssize(board.cells); ++i) {
    if (board.cells[i].holds_kind()) cells.push_back({i / board.width, i % board.width});
  }
  return cells;
}

std::vector<std::string> tile_kinds(const Match3Board& board) {
  std::vector<std::string> kinds;
  for (const Match3Cell& cell : board.cells) {
    if (cell.holds_kind()) kinds.push_back(cell.kind);
  }
  return kinds;
}

void set_tile_kinds(Match3Board& board, const std::vector<std::string>& kinds) {
  auto kind = kinds.begin();
  for (Match3Cell& cell : board.cells) {
    if (cell.holds_kind()) cell.kind = *kind++;
  }
}

std::string describe_tile(const Match3Board& board, int tile) {
  return fmt::format("the {} at {}", in_quotes(tile_kinds(board)[tile]), cell_text(tile_cells(board)[tile]));
}

std::string describe_goal(const Match3Goal& goal) {
  std::vector<std::string> parts;
  if (goal.score > 0) parts.push_back(counted(goal.score, "point"));
  for (const KindCount& wanted : goal.collect)
    parts.push_back(fmt::format("{} of {}", wanted.count, in_quotes(wanted.kind)));
  for (const Obstacle obstacle : all_obstacles) {
    if (goal.clear[obstacle] > 0)
      parts.push_back(
          counted(goal.clear[obstacle], obstacle == jelly ? "jelly cell" : obstacle_names[obstacle]));
  }
  return listed(parts, parts.size());
}

std::string describe_rules(const Match3Board& board) {
  const Match3Rules& rules = board.rules;
  return fmt::format("moves {}, refill {}{}{}", rules.moves,
                     refill_names.at(static_cast<std::size_t>(rules.refill)),
                     rules.specials ? ", specials" : "", rules.reshuffle ? ", reshuffle" : "");
}

std::string verdict_caveat(const Match3Board& board) {
  if (!board.uses_seed()) return "";
  return fmt::format("this holds for the {} of seed {} only", board.is_random() ? "draw" : "reshuffles",
                     board.seed);
}

std::string canonical_text(const Match3Board& board) {
  const Match3Goal& goal = board.goal;
  std::string text = fmt::format("match3 {}\n{} {} {} {}\n", describe_rules(board), goal.score,
                                 goal.clear[jelly], goal.clear[lock], goal.clear[blocker]);
  std::vector<KindCount> collect = goal.collect;
  std::ranges::sort(collect, {}, &KindCount::kind);
  for (const KindCount& wanted : collect) text += fmt::format("{} {} ", wanted.kind, wanted.count);
  text += fmt::format("\n{} {}\n", board.width, board.height);
  for (const Match3Cell& cell : board.cells) text += cell_token(cell) + ' ';
  for (const auto& queue : board.drops) text += '\n' + joined(queue, " ");
  if (board.is_random()) text += "\n# " + joined(board.palette, " ");
  if (board.uses_seed()) text += fmt::format("\n# {}", board.seed);
  return text;
}

Warnings likely_slips(const Match3Board& board) {
  Warnings warnings = lookalike_kinds(all_kinds(board));
  note_lone_column(board.width, board.cells.at(0).kind, warnings);
  return warnings;
}

void deal_onto(Match3Board& board, DealSeed seed) {
  board.seed = (std::uint64_t{seed[0]} << 32 | seed[1]) ^ (std::uint64_t{seed[2]} << 32 | seed[3]);
}

}  // namespace tileproof
