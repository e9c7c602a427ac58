#include "gen/stack/design.hpp"
#include "gen/stack/generator.hpp"

namespace tileproof {

Undealt lay_out(const StackPlan& plan, const Spec& spec, int number, Random& random) {
  const Chapter& chapter = spec.chapter_of(number);
  if (!chapter.layouts.empty()) return with_deck(chapter.layout_of(number), chapter, random);
  const std::size_t turn = number - 1;
  return with_deck({.board = design_layout(plan.design, plan.rules.rules, turn, random)}, chapter, random);
}

void require_feasible(const StackPlan& plan, const Chapter& chapter) {
  require_clearable_layouts(chapter);
  if (!chapter.layouts.empty()) return;
  require_clearable(chapter, std::vector<std::string>(plan.design.tiles));
  require_designable(plan.design, chapter.layout_place);
}

void require_fixed(const StackPlan& /*plan*/, const Chapter& chapter) {
  require_one_layout(chapter.layouts.size() == 1, chapter);
}

}  // namespace tileproof
