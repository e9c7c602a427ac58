// The bounds that a match3 proof may rest on. docs/proofs.md gives the argument for each.
#include <fmt/format.h>

#include <algorithm>

#include "check/match3/game.hpp"
#include "model/support/text.hpp"

namespace tileproof {

bool Match3Game::has_room_for_run(Cell cell) const {
  for (const Cell step : {Cell{0, 1}, Cell{1, 0}}) {
    for (int offset = -2, length = 0; offset <= 2; ++offset) {
      const Cell next{cell.row + offset * step.row, cell.col + offset * step.col};
      length = on_grid(next) && !at(next).hole ? length + 1 : 0;
      if (length == 3) return true;
    }
  }
  return false;
}

std::optional<std::string> Match3Game::unreachable_obstacle() const {
  const auto is_special = [](const Match3Cell& cell) { return cell.special != Special::none; };
  if (level_->rules.specials || std::ranges::any_of(cells_, is_special)) return std::nullopt;
  const auto has_room = [&](Cell cell) { return has_room_for_run(cell); };
  for (const Obstacle obstacle : all_obstacles) {
    if (level_->goal.clear[obstacle] == 0) continue;
    int to_spare = level_->cells_with(obstacle) - level_->goal.clear[obstacle];
    for (const Cell cell : all_cells()) {
      if (at(cell).obstacles[obstacle] == 0) continue;
      if (obstacle == blocker ? std::ranges::any_of(neighbours(cell), has_room) : has_room(cell)) continue;
      if (--to_spare < 0)
        return fmt::format("no run can ever reach the {} at {}", obstacle_names[obstacle], cell_text(cell));
    }
  }
  return std::nullopt;
}

std::optional<std::string> Match3Game::hopeless() const {
  const Match3Goal rest = still_to_do();
  for (const KindCount& wanted : rest.collect) {
    const auto has_kind = [&](const std::vector<std::string>& queue) {
      return std::ranges::count(queue, wanted.kind) > 0;
    };
    if (level_->drops.empty() ? has_kind(level_->palette) : std::ranges::any_of(level_->drops, has_kind))
      continue;
    const auto there = std::ranges::count(cells_, wanted.kind, &Match3Cell::kind);
    // A special that a run makes is one more tile of its kind.
    if (there >= wanted.count || (level_->rules.specials && there > 0)) continue;
    return fmt::format("the goal needs {} more of {}, but the board has {} and none drops", wanted.count,
                       in_quotes(wanted.kind), there);
  }
  if (auto reason = unreachable_obstacle()) return reason;
  const std::int64_t cascades =
      (level_->rules.moves - moves_) * (level_->rules.reshuffle ? 1 + Match3Rules::most_reshuffles : 1);
  if (rest.score <= cascades * Match3Rules::longest_cascade * std::ssize(cells_)) return std::nullopt;
  return fmt::format("{} are out of reach even if every cascade clears the whole board {} times",
                     counted(rest.score, "more point"), Match3Rules::longest_cascade);
}

}  // namespace tileproof
