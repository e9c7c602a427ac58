#include "studio/findings.hpp"

#include <algorithm>
#include <utility>

#include "difficulty/fresh_deals.hpp"
#include "difficulty/pass_rate.hpp"
#include "formats/difficulty.hpp"
#include "formats/measures.hpp"
#include "model/dealing.hpp"
#include "system/threads.hpp"
#include "tasks/layouts.hpp"
#include "tasks/verify.hpp"

namespace tileproof {
namespace {

// A level that is new, or has no number in its name, has no place on its folder's curve yet.
std::optional<Target> band_of(const Ask& ask, const Level& level) {
  const Path path = ask.path();
  try {
    const LevelResult result{.file = path_text(path), .level = {.name = level.name, .board = level.board}};
    const std::optional<Target> band = band_for(result, ask.session.settings()->above(path));
    return band ? band : own_target(level);
  } catch (const InputError&) {
    return std::nullopt;
  }
}

}  // namespace

std::optional<Decision> decide_for_page(Level level, const SearchOptions& search) {
  if (is_layout(level)) {
    if (level.deal_seed) level.deal_seeds = {*level.deal_seed};
    if (level.deal_seeds.empty()) return flaw_in_every_deal(level);
  }
  LevelResult result{.level = std::move(level)};
  with_threads(search.jobs, [&] {
    if (is_layout(result.level)) {
      decide_layout(result, search);
    } else {
      decide_level(result, search);
    }
  });
  return result.decision;
}

Tree pass_rate_and_band(const Ask& ask, const Level& level, bool is_glance) {
  constexpr int glances_a_rating = 10;
  Level played = level;
  if (played.deal_seed) deal_in_place(played, *played.deal_seed);
  const Grading grading = ask.grading_of(played);
  const std::unique_ptr<Simulator> simulator = make_level_simulator(played);
  const int plays = std::max(1, simulator->default_plays() / (is_glance ? glances_a_rating : 1));
  const Conditions conditions = conditions_at(played, grading.conditions).as_far_as_in(played.board);
  PassRate rate = measure_pass_rate(*simulator, conditions, plays, grading.seed_for(played), ask.watch());
  rate.by_dial.clear();
  Tree answer = Tree::map().set("pass_rate", pass_rate_tree(rate));
  if (const std::optional<Target> band = band_of(ask, level); band && band->measure == Measure::pass_rate)
    answer.set("band", Tree::map().set("from", band->low).set("to", band->high));
  return answer;
}

std::vector<std::string> causes_of(const Warnings& warnings) {
  std::vector<std::string> causes;
  causes.reserve(warnings.size());
  for (const Warning& warning : warnings) causes.push_back(warning.cause);
  return causes;
}

}  // namespace tileproof
