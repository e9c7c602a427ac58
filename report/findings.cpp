#include "report/findings.hpp"

#include <fmt/format.h>

#include <cmath>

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

std::string survey_text(const Survey& survey) {
  const Tally& tally = survey.tally;
  return fmt::format(
      "{}: {:.1f}% of {} can be won (95% interval {:.1f}% to {:.1f}%); {} unsolvable, {} undecided",
      printable(survey.file), 100 * survey.share.value, counted(tally.levels(), "deal"),
      100 * survey.share.low, 100 * survey.share.high, tally.unsolvable, tally.unknown);
}

Tree survey_tree(const Survey& survey) {
  const Tally& tally = survey.tally;
  Tree tree =
      Tree::map().set("file", survey.file).set("deals", tally.levels()).set("solvable", tally.solvable);
  tree.set("unsolvable", tally.unsolvable).set("unknown", tally.unknown);
  return tree.set("low", std::floor(survey.share.low * 1e4) / 1e4)
      .set("high", std::ceil(survey.share.high * 1e4) / 1e4);
}

}  // namespace tileproof
