#include "model/spec.hpp"

#include <algorithm>

namespace tileproof {

bool Chapter::has_curve_for(std::string_view layout_key) const {
  return std::ranges::any_of(schedules, [&](const Schedule& schedule) {
    return schedule.turns.empty() && schedule.keys[0] == "layout" && schedule.keys[1] == layout_key;
  });
}

std::vector<int> Chapter::steps_at(int level) const {
  std::vector<int> steps;
  steps.reserve(schedules.size());
  for (const Schedule& schedule : schedules) steps.push_back(schedule.step_at(level));
  return steps;
}

Chapter Chapter::at(int level) const {
  Chapter chapter = *this;
  if (!schedules.empty()) for_level(*this, level, [&] { read_at(chapter, level); });
  return chapter;
}

const Chapter& Spec::chapter_of(int level) const {
  const auto after = std::ranges::upper_bound(chapters, level, {}, &Chapter::from);
  return after == chapters.begin() ? *after : *std::prev(after);
}

int Spec::last_level_of(const Chapter& chapter) const {
  const auto next = std::ranges::upper_bound(chapters, chapter.from, {}, &Chapter::from);
  return next == chapters.end() ? count : std::min(count, next->from - 1);
}

}  // namespace tileproof
