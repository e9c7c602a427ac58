#include "gen/link/generator.hpp"

namespace tileproof {

Undealt lay_out(const LinkPlan& /*plan*/, const Spec& spec, int number, Random& random) {
  const Chapter& chapter = spec.chapter_of(number);
  return with_deck(chapter.layout_of(number), chapter, random);
}

void require_feasible(const LinkPlan& /*plan*/, const Chapter& chapter) {
  require_clearable_layouts(chapter);
}

void require_fixed(const LinkPlan& /*plan*/, const Chapter& chapter) {
  require_one_layout(chapter.layouts.size() == 1, chapter);
}

}  // namespace tileproof
