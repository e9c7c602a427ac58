#include "check/match3/game.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

#include "model/match3/draw.hpp"
#include "model/support/text.hpp"

namespace tileproof {
namespace {

std::optional<std::pair<Cell, Cell>> parse_swap(const std::string& move) {
  std::vector<int> numbers;
  for (const std::string& end : split(move, '-')) {
    const std::vector<std::string> parts = split(end, ',');
    for (const std::string& part : parts) {
      const auto number = whole_number(part);
      if (!number || parts.size() != 2) return std::nullopt;
      numbers.push_back(static_cast<int>(std::min<std::uint64_t>(*number, 1000)));
    }
  }
  if (numbers.size() != 4) return std::nullopt;
  return std::pair(Cell{numbers[0], numbers[1]}, Cell{numbers[2], numbers[3]});
}

}  // namespace

Match3Game::Match3Game(const Match3Board& board)
    : level_(std::make_shared<Match3Board>(board)), cells_(board.cells), dropped_(board.width) {
  const std::vector<std::string> kinds = all_kinds(board);
  const std::vector<int> drawn = drawn_grid(board, board.seed);
  for (std::size_t i = 0; i < cells_.size(); ++i) {
    if (drawn[i] >= 0) cells_[i].kind = kinds[drawn[i]];
  }
  settle({}, {});
}

bool Match3Game::on_grid(Cell cell) const {
  return cell.row >= 0 && cell.col >= 0 && cell.row < level_->height && cell.col < level_->width;
}

std::vector<Cell> Match3Game::all_cells() const {
  std::vector<Cell> cells;
  cells.reserve(cells_.size());
  for (int i = 0; i < std::ssize(cells_); ++i) cells.push_back({i / level_->width, i % level_->width});
  return cells;
}

std::vector<Cell> Match3Game::neighbours(Cell cell) const {
  std::vector<Cell> cells{
      {cell.row - 1, cell.col}, {cell.row + 1, cell.col}, {cell.row, cell.col - 1}, {cell.row, cell.col + 1}};
  std::erase_if(cells, [&](Cell other) { return !on_grid(other); });
  return cells;
}

int Match3Game::line_through(Cell cell, Cell step, Cell a, Cell b) const {
  const auto kind_at = [&](Cell where) -> const std::string& {
    return at(where == a ? b : where == b ? a : where).kind;
  };
  if (kind_at(cell).empty()) return 0;
  int length = 1;
  for (const int way : {1, -1}) {
    Cell next{cell.row + way * step.row, cell.col + way * step.col};
    for (; on_grid(next) && kind_at(next) == kind_at(cell); ++length)
      next = {next.row + way * step.row, next.col + way * step.col};
  }
  return length;
}

bool Match3Game::is_swap(Cell a, Cell b) const {
  if (!on_grid(b) || !at(a).is_movable() || !at(b).is_movable()) return false;
  if (at(a).special == Special::colour || at(b).special == Special::colour) return true;
  if (at(a).special != Special::none && at(b).special != Special::none) return true;
  return std::max({line_through(a, {0, 1}, a, b), line_through(a, {1, 0}, a, b),
                   line_through(b, {0, 1}, a, b), line_through(b, {1, 0}, a, b)}) >= 3;
}

Moves Match3Game::swaps(std::size_t most) const {
  Moves moves;
  for (const Cell cell : all_cells()) {
    for (const Cell other : {Cell{cell.row, cell.col + 1}, Cell{cell.row + 1, cell.col}}) {
      if (moves.size() < most && is_swap(cell, other)) moves.push_back(move_text(cell, other));
    }
  }
  return moves;
}

Moves Match3Game::legal_moves() const {
  return outcome() == Outcome::unfinished ? swaps(2 * cells_.size()) : Moves{};
}

void Match3Game::exchange(Cell a, Cell b) {
  std::swap(at(a).kind, at(b).kind);
  std::swap(at(a).special, at(b).special);
}

std::optional<std::string> Match3Game::play(const std::string& move) {
  if (outcome() != Outcome::unfinished) return "the game is already over";
  const auto cells = parse_swap(move);
  if (!cells) return "a move is two cells, as in 2,2-1,2";
  const auto [a, b] = *cells;
  for (const Cell cell : {a, b}) {
    if (!on_grid(cell) || !at(cell).holds_tile()) return "there is no tile at " + cell_text(cell);
    if (!at(cell).is_movable()) return "the tile at " + cell_text(cell) + " is locked";
  }
  if (std::abs(a.row - b.row) + std::abs(a.col - b.col) != 1) return "the cells are not neighbours";
  if (!is_swap(a, b)) return "the swap makes no run of three";

  exchange(a, b);
  swapped_ = {a, b};
  notes_.clear();
  ++moves_;
  Cells struck;
  Cells spent;
  for (const auto& [one, other] : {std::pair(a, b), std::pair(b, a)}) {
    if (at(one).special != Special::none && at(other).special != Special::none) struck.insert(one);
    if (at(one).special != Special::colour) continue;
    struck.insert(one);
    spent.insert(one);
    for (const Cell cell : all_cells()) {
      if (at(cell).holds_tile() && (at(other).special == Special::colour || at(cell).kind == at(other).kind))
        struck.insert(cell);
    }
  }
  settle(struck, spent);
  return std::nullopt;
}

void Match3Game::settle(Cells struck, Cells spent) {
  cascade(std::move(struck), std::move(spent));
  const std::vector<Cell> swap = std::exchange(swapped_, {});
  Random random = reshuffle_stream(level_->seed, moves_);
  for (int i = 0; i < Match3Rules::most_reshuffles && level_->rules.reshuffle; ++i) {
    if (endless_ || still_to_do().empty() || moves_ >= level_->rules.moves || !swaps(1).empty()) break;
    std::vector<Cell> movable = all_cells();
    std::erase_if(movable, [&](Cell cell) { return !at(cell).is_movable(); });
    for (std::size_t size = movable.size(); size > 1; --size)
      exchange(movable[size - 1], movable[random.below(size)]);
    if (i == 0) notes_.emplace_back("no move was left, so the tiles were reshuffled");
    cascade({}, {});
  }
  swapped_ = swap;
}

Match3Goal Match3Game::still_to_do() const {
  const Match3Goal& goal = level_->goal;
  Match3Goal rest{.score = std::max(0, goal.score - score_)};
  for (const auto& [kind, count] : goal.collect) {
    const int had = collected_.contains(kind) ? collected_.at(kind) : 0;
    if (had < count) rest.collect.push_back({kind, count - had});
  }
  for (const Obstacle obstacle : all_obstacles) {
    if (goal.clear[obstacle] == 0) continue;
    const auto left =
        std::ranges::count_if(cells_, [&](const Match3Cell& cell) { return cell.obstacles[obstacle] > 0; });
    rest.clear[obstacle] =
        std::max(0, goal.clear[obstacle] - level_->cells_with(obstacle) + static_cast<int>(left));
  }
  return rest;
}

Outcome Match3Game::outcome() const {
  if (endless_) return Outcome::lost;
  if (still_to_do().empty()) return Outcome::won;
  return moves_ >= level_->rules.moves || swaps(1).empty() ? Outcome::lost : Outcome::unfinished;
}

std::string Match3Game::status() const {
  if (endless_)
    return fmt::format("a cascade is still going after {} rounds; vary the drops",
                       Match3Rules::longest_cascade);
  const int left = level_->rules.moves - moves_;
  if (still_to_do().empty()) return fmt::format("the goal is met, with {} to spare", counted(left, "move"));
  const std::string rest = describe_goal(still_to_do()) + " to go";
  if (left == 0) return "the moves are used up, with " + rest;
  return swaps(1).empty() ? "no swap makes a run, with " + rest
                          : fmt::format("{} left, with {}", counted(left, "move"), rest);
}

Frame Match3Game::last_frame() const {
  return {.move = swapped_.empty() ? "" : move_text(swapped_[0], swapped_[1]),
          .path = swapped_,
          .standing = fmt::format("Score {}; {}", score_, status()),
          .notes = notes_,
          .view = Match3View{cells_}};
}

std::string Match3Game::state() const {
  const Match3Goal rest = still_to_do();
  std::string text = std::to_string(rest.score);
  for (const auto& [kind, count] : rest.collect) text += fmt::format(" {} {}", kind, count);
  text += '\n';
  for (const int place : dropped_) text += std::to_string(place) + ' ';
  for (const Match3Cell& cell : cells_) text += cell_token(cell) + ' ';
  return text;
}

}  // namespace tileproof
