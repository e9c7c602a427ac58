// What the editor asks after each edit, from the quickest to the slowest.
#include <algorithm>
#include <iterator>

#include "check/replay.hpp"
#include "formats/deck.hpp"
#include "formats/difficulty.hpp"
#include "gen/sample.hpp"
#include "model/dealing.hpp"
#include "model/limits.hpp"
#include "report/picture.hpp"
#include "solver/solve.hpp"
#include "studio/calls.hpp"
#include "studio/document.hpp"
#include "studio/findings.hpp"
#include "system/threads.hpp"

namespace tileproof {
namespace {

Tree count_tree(const Level& level) {
  const std::vector<std::string> kinds = tile_kinds(level.board);
  const int group = group_size(level.board);
  Tree count = Tree::map().set("tiles", static_cast<int>(kinds.size())).set("group", group);
  count.set("over", static_cast<int>(kinds.size()) % group);
  std::vector<std::string> uneven;
  for (const auto& [kind, tiles] : KindIndex(kinds).kinds) {
    if (tiles % group != 0 && !is_layout(level)) uneven.push_back(kind);
  }
  return count.set("uneven", uneven);
}

Tree decision_tree(const Decision& decision) {
  Tree tree = Tree::map().set("verdict", name_of(decision.verdict)).set("reason", decision.reason);
  return tree.set("faults", decision.faults).set("solution", decision.solution);
}

}  // namespace

Tree calls::look(const Ask& ask) {
  const Document document = read_page_document(ask.fields);
  const Level& level = document.level;
  Warnings warnings = level.warnings;
  std::ranges::move(likely_slips(level.board), std::back_inserter(warnings));
  Tree answer =
      Tree::map().set("picture", picture_tree({.level = level, .opening = opening_frame(level.board)}));
  answer.set("count", count_tree(level)).set("warnings", causes_of(warnings));
  answer.set("rules", describe_rules(level.board));
  if (!is_layout(level)) return answer;
  Tree deck = Tree::map().set("counts", deck_tree(level.deck)).set("flaw", document.deck_flaw);
  return answer.set("deck", deck.set("is_refitted", document.is_deck_refitted));
}

Tree calls::judge(const Ask& ask) {
  const Level level = playable_level(ask.fields);
  const Moves moves = moves_in(ask.fields);
  std::optional<Decision> decision;
  if (moves.empty()) {
    decision = decide_for_page(level, ask.search);
  } else {
    if (is_layout(level)) throw InputError("a layout must be dealt before it is played");
    with_threads(ask.search.jobs, [&] { decision = solve(level.board, ask.search, moves); });
  }
  Tree answer = Tree::map().set("caveat", verdict_caveat(level.board));
  if (decision) answer.set("decision", decision_tree(*decision));
  return answer;
}

Tree calls::rate(const Ask& ask) {
  bool is_glance = false;
  ask.fields.read("glance", is_glance);
  return pass_rate_and_band(ask, playable_level(ask.fields), is_glance);
}

Tree calls::survey(const Ask& ask) {
  constexpr int most_deals = 1000;
  constexpr std::uint64_t nodes_a_deal = 300'000;  // so that one hard deal does not hold up the rest
  const Level layout = playable_level(ask.fields);
  if (!is_layout(layout)) throw InputError("this level is dealt already");
  const Grading grading = ask.grading_of(layout);
  Sampling sampling{.seed = grading.seed, .search = ask.search, .watch = ask.watch()};
  ask.fields.read("deals", sampling.deals, 1, most_deals);
  sampling.search.nodes = std::min(sampling.search.nodes, nodes_a_deal);
  sampling.search.memory_bytes /= sampling.search.jobs;
  Deals deals;
  with_threads(sampling.search.jobs,
               [&] { deals = sample_deals(layout, conditions_at(layout, grading.conditions), sampling); });
  return deals_tree(deals);
}

}  // namespace tileproof
