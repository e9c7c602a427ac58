#include <fmt/format.h>

#include "gen/link/generator.hpp"

namespace tileproof {
namespace {

bool aims_at_pass_rate(const Chapter& chapter) {
  return chapter.aim && chapter.aim->band.measure == Measure::pass_rate;
}

// A clock that a game adds to every level is no rule of any one of them.
bool has_outer_clock(const Chapter& chapter) { return chapter.conditions.time_limit > 0; }

void require_sensible_clock(const LinkPlan& plan, const Chapter& chapter) {
  if (plan.clock != LinkPlan::Clock::chosen) return;
  if (!aims_at_pass_rate(chapter)) {
    throw InputError(
        plan.clock_place,
        fmt::format("'time_limit: auto' needs a 'pass_rate' under 'difficulty' to aim at, and the "
                    "levels from {} have none; give them one, or a limit in seconds, or 0 for none",
                    chapter.from));
  }
  if (has_outer_clock(chapter)) {
    throw InputError(
        plan.clock_place,
        "'time_limit: auto' cannot be used together with the 'time_limit' outside 'rules', which "
        "would cut the chosen limits short; remove that one");
  }
}

}  // namespace

bool chooses_time_limit(const LinkPlan& plan, const Chapter& chapter) {
  if (plan.clock != LinkPlan::Clock::unsaid) return plan.clock == LinkPlan::Clock::chosen;
  return plan.rules.rules.reshuffles == LinkRules::unlimited && aims_at_pass_rate(chapter) &&
         !has_outer_clock(chapter);
}

Undealt lay_out(const LinkPlan& /*plan*/, const Spec& spec, int number, Random& random) {
  const Chapter& chapter = spec.chapter_of(number);
  return with_deck(chapter.layout_of(number), chapter, random);
}

void require_feasible(const LinkPlan& plan, const Chapter& chapter) {
  require_sensible_clock(plan, chapter);
  require_clearable_layouts(chapter);
}

void require_fixed(const LinkPlan& plan, const Chapter& chapter) {
  require_one_layout(chapter.layouts.size() == 1, chapter);
  if (chooses_time_limit(plan, chapter)) {
    throw InputError(plan.clock_place,
                     "only `generate` chooses time limits; to deal this spec by seed, give its 'rules' a "
                     "'time_limit' in seconds, or 0 for none");
  }
}

}  // namespace tileproof
