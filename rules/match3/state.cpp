#include "rules/match3/state.hpp"

#include <algorithm>

#include "model/match3/draw.hpp"

namespace tileproof {

using namespace nibbles;

Match3Setup::Match3Setup(const Match3Board& level) : board(level), has_specials(level.rules.specials) {
  const std::vector<std::string> kinds = all_kinds(board);
  const auto number_of = [&](const std::string& kind) {
    return static_cast<std::uint8_t>(std::ranges::find(kinds, kind) - kinds.begin() + 1);
  };
  for (int i = 0; i < std::ssize(board.cells); ++i) {
    const Match3Cell& cell = board.cells[i];
    if (!cell.hole) cells[i % board.width] |= Column{1} << 4 * (board.height - 1 - i / board.width);
    has_specials = has_specials || cell.special != Special::none;
    for (const Obstacle obstacle : all_obstacles) obstacle_hits[obstacle] += cell.obstacles[obstacle];
  }
  if (std::ranges::count(tile_kinds(board), "") == 0) grid = drawn_grid(board, 0);
  has_obstacles = obstacle_hits != std::array<int, 3>{};
  for (const auto& queue : board.drops) {
    std::ranges::transform(queue, std::back_inserter(drops.emplace_back()), number_of);
    for (const int kind : drops.back()) ever_drops[kind] = true;
  }
  if (drops.empty()) std::fill_n(ever_drops.begin() + 1, board.palette.size(), true);
  for (const KindCount& wanted : board.goal.collect)
    collect.emplace_back(number_of(wanted.kind), wanted.count);
}

Match3State::Match3State(const Match3Setup& setup, std::uint64_t seed)
    : setup_(&setup), seed_(seed), width_(setup.board.width) {
  const std::vector<int> drawn = setup.grid.empty() ? drawn_grid(setup.board, seed) : setup.grid;
  for (int i = 0; i < std::ssize(drawn); ++i) {
    const Match3Cell& cell = setup.board.cells[i];
    const Spot spot = spot_of({i / width_, i % width_});
    set_value(kinds_[spot.col], spot.cell, drawn[i] + 1);
    set_value(specials_[spot.col], spot.cell, static_cast<int>(cell.special));
    for (const Obstacle obstacle : all_obstacles)
      set_value(obstacles_[obstacle][spot.col], spot.cell, cell.obstacles[obstacle]);
  }
  cascade(nullptr, Foresight::everything);
  reshuffle_while_stuck();
}

std::string Match3State::text(Match3Move move) const {
  const Cell cell{setup_->board.height - 1 - move.height, move.col};
  return move_text(cell, move.across ? Cell{cell.row, cell.col + 1} : Cell{cell.row - 1, cell.col});
}

void Match3State::exchange(Spot a, Spot b) {
  for (Plane* plane : {&kinds_, &specials_}) {
    const Column change = value_at((*plane)[a.col], a.cell) ^ value_at((*plane)[b.col], b.cell);
    (*plane)[a.col] ^= a.cell * change;
    (*plane)[b.col] ^= b.cell * change;
  }
}

void Match3State::play(Match3Move move, Foresight foresight) {
  const Spot a{move.col, Column{1} << 4 * move.height};
  const Spot b = move.across ? Spot{a.col + 1, a.cell} : Spot{a.col, a.cell << 4};
  exchange(a, b);
  ++moves_;
  if (setup_->has_specials) {
    const Opening opening = opening_of(a, b);
    cascade(&opening, foresight);
  } else {
    cascade(nullptr, foresight);
  }
  if (foresight == Foresight::everything) reshuffle_while_stuck();
}

bool Match3State::find_runs(Runs& runs) const {
  Column any = 0;
  Column one_back = 0;  // runs across that start in the columns before
  Column two_back = 0;
  for (int col = 0; col < width_; ++col) {
    const Column here = kinds_[col];
    const Column across = nonzero(here) & zero((here ^ kinds_at(col + 1)) | (here ^ kinds_at(col + 2)));
    const Column down = nonzero(here) & zero((here ^ here >> 4) | (here ^ here >> 8));
    runs.across[col] = across | one_back | two_back;
    runs.down[col] = down | down << 4 | down << 8;
    two_back = std::exchange(one_back, across);
    any |= across | down;
  }
  return any != 0;
}

void Match3State::cascade(const Opening* opening, Foresight foresight) {
  static constexpr Opening no_opening{{}, {}, {}};
  Runs runs;  // NOLINT: `find_runs` fills what is read
  for (int round = 0; find_runs(runs) || opening != nullptr; ++round, opening = nullptr) {
    endless_ = round == Match3Rules::longest_cascade;
    if (endless_) return;
    const bool plain = !setup_->has_specials && !setup_->has_obstacles;
    if (!plain) strike(runs, opening != nullptr ? *opening : no_opening);
    for (int col = 0; col < width_; ++col) {
      const Column gone = runs.across[col] | runs.down[col];
      if (plain && gone != 0) remove(col, gone);
      if ((!plain || gone != 0) && foresight != Foresight::first_round) refill(col, foresight);
    }
    if (foresight == Foresight::first_round) return;
  }
}

void Match3State::remove(int col, Column gone) {
  score_ += std::popcount(gone);
  for (const auto& wanted : setup_->collect)
    collected_[wanted.first] += std::popcount(gone & holding(kinds_[col], wanted.first));
  kinds_[col] = without(kinds_[col], gone);
  specials_[col] = without(specials_[col], gone);
}

void Match3State::refill(int col, Foresight foresight) {
  const Column unfixed = unfixed_in(col);
  Column empty = unfixed & ~tiles_in(col);
  if (empty == 0) return;
  if (setup_->board.rules.refill == Refill::fall) {
    // Every tile over the lowest gap takes the lowest cell that is still free.
    const Column above = unfixed & -lowest(empty);
    Column kinds = without(kinds_[col], above);
    Column specials = without(specials_[col], above);
    Column falling = above & ~empty;
    for (empty = above; falling != 0; falling &= falling - 1, empty &= empty - 1) {
      kinds |= lowest(empty) * value_at(kinds_[col], falling);
      specials |= lowest(empty) * value_at(specials_[col], falling);
    }
    kinds_[col] = kinds;
    specials_[col] = specials;
  }
  for (std::uint16_t& place = dropped_[col]; empty != 0 && foresight == Foresight::everything;
       empty &= empty - 1) {
    if (setup_->drops.empty()) {
      kinds_[col] |= lowest(empty) *
                     (1 + random_drop(seed_, col, place++, static_cast<int>(setup_->board.palette.size())));
    } else {
      const std::vector<std::uint8_t>& queue = setup_->drops[col];
      kinds_[col] |= lowest(empty) * queue[place];
      place = place + 1U == queue.size() ? 0 : place + 1;
    }
  }
}

void Match3State::reshuffle_while_stuck() {
  if (!setup_->board.rules.reshuffle) return;
  Random random = reshuffle_stream(seed_, moves_);
  for (int i = 0; i < Match3Rules::most_reshuffles && !endless_ && moves_left() > 0 && !won() && !has_move();
       ++i) {
    std::vector<Spot> movable;
    for (int cell = 0; cell < std::ssize(setup_->board.cells); ++cell) {
      const Spot spot = spot_of({cell / width_, cell % width_});
      if ((unfixed_in(spot.col) & spot.cell) != 0) movable.push_back(spot);
    }
    for (std::size_t size = movable.size(); size > 1; --size)
      exchange(movable[size - 1], movable[random.below(size)]);
    ++reshuffles_;
    cascade(nullptr, Foresight::everything);
  }
}

}  // namespace tileproof
