#include "check/link/game.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

#include "model/support/text.hpp"

namespace tileproof {
namespace {

std::optional<Cell> read_cell(std::string_view text) {
  const std::size_t comma = text.find(',');
  if (comma == std::string_view::npos) return std::nullopt;
  const auto row = whole_number(text.substr(0, comma));
  const auto col = whole_number(text.substr(comma + 1));
  if (!row || !col || std::max(*row, *col) > 1'000'000) return std::nullopt;
  return Cell{static_cast<int>(*row), static_cast<int>(*col)};
}

Cell moved(Cell cell, Cell step, int times = 1) {
  return {cell.row + times * step.row, cell.col + times * step.col};
}

}  // namespace

LinkGame::LinkGame(LinkBoard board)
    : start_(std::make_shared<const LinkBoard>(std::move(board))),
      kinds_(std::make_shared<const std::vector<std::string>>(tile_kinds(*start_))),
      width_(start_->width),
      height_(start_->height),
      grid_(static_cast<std::size_t>(width_ + 2) * (height_ + 2), start_->rules.outside ? vacant : blocked),
      left_(static_cast<int>(kinds_->size())) {
  int tile = 0;
  for (int row = 0; row < height_; ++row) {
    for (int col = 0; col < width_; ++col) {
      const std::string& cell = start_->at({row, col});
      if (LinkBoard::is_tile(cell)) {
        grid_[index({row, col})] = tile++;
        frozen_.push_back(start_->is_frozen({row, col}));
      } else {
        grid_[index({row, col})] = cell == LinkBoard::wall ? blocked : vacant;
      }
    }
  }
  for (int stone = 0; stone < std::ssize(start_->stones); ++stone)
    grid_[index(start_->stones[stone])] = first_stone - stone;
}

bool LinkGame::on_grid(Cell cell) const {
  return cell.row >= 0 && cell.col >= 0 && cell.row < height_ && cell.col < width_;
}

// Breadth first by straight legs: each leg starts from a cell that the leg before it reached.
std::vector<Cell> LinkGame::path_from(Cell start, const std::function<bool(Cell)>& wanted,
                                      std::optional<Cell> goal) const {
  struct Corner {
    Cell cell;
    int before;
    int legs;
  };
  std::vector<Corner> corners{{start, -1, 0}};
  corners.reserve(256);
  std::vector<bool> reached(grid_.size());
  for (int i = 0; i < std::ssize(corners); ++i) {
    const Corner corner = corners[i];
    for (const Cell step : {Cell{0, 1}, Cell{1, 0}, Cell{0, -1}, Cell{-1, 0}}) {
      const Cell origin = i == 0 ? start : corners[corner.before].cell;
      const bool turns = i == 0 || (origin.row == corner.cell.row) == (step.col == 0);
      if (!turns) continue;
      Cell cell = moved(corner.cell, step);
      for (; at(cell) == vacant && cell != goal; cell = moved(cell, step)) {
        if (corner.legs == start_->rules.turns || reached[index(cell)]) continue;
        reached[index(cell)] = true;
        corners.push_back({cell, i, corner.legs + 1});
      }
      if (at(cell) <= blocked || cell == start || !wanted(cell)) continue;
      std::vector<Cell> path{cell};
      for (int back = i; back >= 0; back = corners[back].before) path.push_back(corners[back].cell);
      std::ranges::reverse(path);
      return path;
    }
  }
  return {};
}

// Slides the tiles and stones among `length` cells towards the first of them. They stop at walls and ice.
void LinkGame::pack(Cell first, Cell step, int length) {
  int next = 0;
  for (int i = 0; i < length; ++i) {
    int& content = grid_[index(moved(first, step, i))];
    const bool stays = content == blocked || (content >= 0 && frozen_[content]);
    if (stays) next = i + 1;
    if (stays || content == vacant) continue;
    const Cell target = moved(first, step, next);
    if (next++ == i) continue;
    if (content >= 0) {
      frame_.shifts.emplace_back(content, target);
    } else {
      frame_.stone_shifts.emplace_back(first_stone - content, target);
    }
    std::swap(content, grid_[index(target)]);
  }
}

void LinkGame::pack_line(Cell head, Cell on, int length, Gravity gravity) {
  using enum Gravity;
  const int half = length / 2;
  const Cell back{-on.row, -on.col};
  const Cell tail = moved(head, on, length - 1);
  if (gravity == up || gravity == left) {
    pack(head, on, length);
  } else if (gravity == down || gravity == right) {
    pack(tail, back, length);
  } else if (gravity == split_vertical || gravity == split_horizontal) {
    pack(head, on, half);
    pack(tail, back, length - half);
  } else {
    pack(moved(head, on, half - 1), back, half);
    pack(moved(head, on, half), on, length - half);
  }
}

// Once all is settled, only the lines of a move and those beside them, where ice may have thawed, can change.
void LinkGame::apply_gravity(Cell a, Cell b) {
  using enum Gravity;
  const auto can_change = [&](int line, int one, int other) {
    return !settled_ || std::min(std::abs(line - one), std::abs(line - other)) <= 1;
  };
  for (const auto& [top, first, bottom, last, gravity] : falling_zones(*start_)) {
    if (gravity == down || gravity == up || gravity == split_vertical || gravity == center_vertical) {
      for (int col = first; col <= last; ++col) {
        if (can_change(col, a.col, b.col)) pack_line({top, col}, {1, 0}, bottom - top + 1, gravity);
      }
    } else {
      for (int row = top; row <= bottom; ++row) {
        if (can_change(row, a.row, b.row)) pack_line({row, first}, {0, 1}, last - first + 1, gravity);
      }
    }
  }
  settled_ = true;
}

std::optional<std::string> LinkGame::play(const std::string& move) {
  if (left_ == 0) return "the game is already over";
  const std::size_t dash = move.find('-');
  const auto a = read_cell(std::string_view(move).substr(0, dash));
  const auto b =
      dash == std::string::npos ? std::nullopt : read_cell(std::string_view(move).substr(dash + 1));
  if (!a || !b) return "a move is two cells as row,column-row,column, such as 0,0-0,3";
  for (const Cell cell : {*a, *b}) {
    if (!on_grid(cell) || at(cell) < 0) return "there is no tile at " + cell_text(cell);
    if (frozen_[at(cell)])
      return fmt::format("the tile at {} is frozen, until one beside it is taken", cell_text(cell));
  }
  if (a == b) return "a move takes two different tiles";
  if (kind_of(at(*a)) != kind_of(at(*b))) {
    return fmt::format("{} and {} are different kinds", in_quotes(kind_of(at(*a))),
                       in_quotes(kind_of(at(*b))));
  }
  std::vector<Cell> path = path_from(*a, [&](Cell cell) { return cell == b; });
  if (path.empty())
    return fmt::format("no path with at most {} joins them", counted(start_->rules.turns, "turn"));

  frame_ = {.move = move, .taken = {at(*a), at(*b)}, .path = std::move(path)};
  lift(*a);
  lift(*b);
  apply_gravity(*a, *b);
  return std::nullopt;
}

void LinkGame::lift(Cell cell) {
  grid_[index(cell)] = vacant;
  --left_;
  for (const Cell beside : cells_beside(cell)) {
    if (at(beside) < 0 || !frozen_[at(beside)]) continue;
    frozen_[at(beside)] = false;
    frame_.counters.push_back({.tile = at(beside)});
  }
}

bool LinkGame::joins(Cell a, Cell b) const {
  return !path_from(a, [&](Cell cell) { return cell == b; }, b).empty();
}

LinkGame LinkGame::without(const std::vector<int>& tiles) const {
  LinkGame game = *this;
  const std::vector<Cell> cells = tile_cells(*start_);
  for (const int tile : tiles) game.lift(cells[tile]);
  if (!tiles.empty()) game.apply_gravity({}, {});
  return game;
}

std::vector<std::pair<int, int>> LinkGame::open_pairs() const {
  std::vector<std::pair<int, int>> pairs;
  std::vector<int> reached_from(kinds_->size(), -1);  // a path may reach a tile from several sides
  for (int i = 0; i < std::ssize(start_->cells); ++i) {
    const Cell from{i / width_, i % width_};
    const auto note = [&](Cell cell) {
      if (at(from) < at(cell) && can_match(from, cell) && std::exchange(reached_from[at(cell)], i) != i)
        pairs.emplace_back(at(from), at(cell));
      return false;
    };
    if (can_take(from)) static_cast<void>(path_from(from, note));
  }
  return pairs;
}

Moves LinkGame::legal_moves() const {
  std::vector<Cell> cells(kinds_->size());
  for (int i = 0; i < std::ssize(start_->cells); ++i) {
    const Cell cell{i / width_, i % width_};
    if (at(cell) >= 0) cells[at(cell)] = cell;
  }
  Moves moves;
  for (const auto& [a, b] : open_pairs()) moves.push_back(move_text(cells[a], cells[b]));
  return moves;
}

Outcome LinkGame::outcome() const {
  if (left_ == 0) return Outcome::won;
  for (int row = 0; row < height_; ++row) {
    for (int col = 0; col < width_; ++col) {
      const auto alike = [&](Cell cell) { return can_match({row, col}, cell); };
      if (can_take({row, col}) && !path_from({row, col}, alike).empty()) return Outcome::unfinished;
    }
  }
  return Outcome::lost;
}

std::string LinkGame::status() const {
  if (outcome() != Outcome::lost) return counted(left_, "tile") + " left";
  std::vector<int> tiles(left_);
  std::iota(tiles.begin(), tiles.end(), 0);
  const auto in_ice = std::ranges::count(frozen_, true);
  return fmt::format("a dead-lock with {} left{}: {}", counted(left_, "tile"),
                     in_ice > 0 ? fmt::format(", {} of them frozen", in_ice) : "",
                     describe_tiles(board(), tiles));
}

LinkBoard LinkGame::board() const {
  LinkBoard now = *start_;
  now.frozen.clear();
  now.stones.clear();
  for (int i = 0; i < std::ssize(now.cells); ++i) {
    const Cell cell{i / now.width, i % now.width};
    const int content = at(cell);
    now.cells[i] =
        content >= 0 ? kind_of(content) : std::string(content == vacant ? LinkBoard::empty : LinkBoard::wall);
    if (content >= 0 && frozen_[content]) now.frozen.push_back(cell);
    if (content <= first_stone) now.stones.push_back(cell);
  }
  return now;
}

std::string LinkGame::state() const {
  std::string text;
  for (const int content : grid_)
    text += fmt::format("{}{}", content, content >= 0 && frozen_[content] ? '*' : ' ');
  return text;
}

}  // namespace tileproof
