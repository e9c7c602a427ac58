#include "report/findings.hpp"

#include <fmt/format.h>

#include "model/support/text.hpp"
#include "report/verdicts.hpp"

namespace tileproof {

std::string changes_text(const Board& before, const Repair& repair) {
  Board board = before;
  std::vector<std::string> kinds = tile_kinds(board);
  const auto describe = [&](int tile) {
    set_tile_kinds(board, kinds);
    return std::visit([&](const auto& b) { return describe_tile(b, tile); }, board);
  };
  std::string text = repair.rule_change.empty() ? "" : repair.rule_change + "\n";
  for (const auto& [tile, kind] : repair.relabels) {
    text += fmt::format("change {} to {}\n", describe(tile), in_quotes(kind));
    kinds[tile] = kind;
  }
  for (const auto& [a, b] : repair.swaps) {
    text += fmt::format("swap {} with {}\n", describe(a), describe(b));
    std::swap(kinds[a], kinds[b]);
  }
  return text.empty() ? "no change is needed\n" : text;
}

std::string difficulty_text(const Difficulty& difficulty) {
  std::vector<std::string> rates;
  rates.reserve(difficulty.players.size());
  for (const PlayerResult& result : difficulty.players) {
    rates.push_back(fmt::format("{} {:.1f}%", name_of(result.player), 100 * result.win_rate.value));
  }
  return fmt::format("{}; score {:.1f}; simulated players win: {}", pass_rate_text(difficulty.pass_rate),
                     difficulty.score.value, joined(rates, ", "));
}

}  // namespace tileproof
