// The calls that propose a level. The page takes it or leaves it.
#include <utility>

#include "formats/difficulty.hpp"
#include "formats/spec.hpp"
#include "gen/layout.hpp"
#include "gen/maker.hpp"
#include "gen/repair.hpp"
#include "gen/sample.hpp"
#include "gen/tune.hpp"
#include "model/dealing.hpp"
#include "model/support/text.hpp"
#include "report/findings.hpp"
#include "studio/calls.hpp"
#include "studio/document.hpp"
#include "system/threads.hpp"

namespace tileproof {
namespace {

Level dealt_level(const Ask& ask) {
  Level level = playable_level(ask.fields);
  if (is_layout(level)) throw InputError("a layout has no kinds to swap; deal it, or change its deck");
  return level;
}

Tree proposal_tree(Level level, const Repair& change) {
  if (change.decision.verdict != Verdict::solvable) return Tree::map().set("failure", change.decision.reason);
  Tree swaps = Tree::list();
  for (const auto& [a, b] : change.swaps) swaps.items.push_back(Tree::of(std::vector{a, b}));
  std::vector<int> relabelled;
  relabelled.reserve(change.relabels.size());
  for (const auto& relabel : change.relabels) relabelled.push_back(relabel.first);
  std::vector<std::string> changes = split(changes_text(level.board, change), '\n');
  changes.pop_back();  // after the last line's end
  if (change.swaps.empty() && change.relabels.empty() && change.rule_change.empty()) changes.clear();
  level.board = change.board;
  Tree proposal = document_tree(level).set("swaps", std::move(swaps)).set("relabelled", relabelled);
  return proposal.set("changes", changes);
}

}  // namespace

Tree calls::repair(const Ask& ask) {
  const Level level = dealt_level(ask);
  Repair change;
  with_threads(ask.search.jobs, [&] { change = tileproof::repair(level.board, ask.search); });
  return proposal_tree(level, change);
}

Tree calls::tune(const Ask& ask) {
  const Level level = dealt_level(ask);
  const double wanted = as_share(ask.fields.required("pass_rate"));
  const Grading grading = ask.grading_of(level);
  const Conditions conditions = conditions_at(level, grading.conditions);
  Tuning tuning;
  with_threads(ask.search.jobs,
               [&] { tuning = tileproof::tune(level.board, wanted, conditions, grading.seed, ask.search); });
  Tree proposal = proposal_tree(level, tuning.change);
  if (!proposal.has("failure")) proposal.set("pass_rate", pass_rate_tree(tuning.after));
  return proposal;
}

// With no `seed` it gives the deal that the file means, if there is one.
Tree calls::deal(const Ask& ask) {
  Level level = playable_level(ask.fields);
  if (!is_layout(level)) throw InputError("this level is dealt already");
  const Tree* given = ask.fields.find("seed");
  DealSeed seed = sampled_seed(given != nullptr ? as_unsigned(*given) : 1, 0);
  if (given == nullptr && !level.deal_seeds.empty()) seed = level.deal_seeds[0];
  if (given == nullptr && level.deal_seed) seed = *level.deal_seed;
  deal_in_place(level, seed);
  return document_tree(level);
}

Tree calls::generate(const Ask& ask) {
  const auto refuse_file = [](const std::string& name, const Board& /*rules*/) -> Level {
    throw InputError("a spec in the studio cannot name a file, such as " + in_quotes(name));
  };
  const Spec spec = read_spec(ask.fields.required("spec"), "level", refuse_file);
  require_feasible(spec);
  const Made made = make_level(spec, {}, ask.watch());
  return document_tree(made.level).set("shortfall", made.shortfall);
}

}  // namespace tileproof
