#include "model/spec.hpp"

#include <algorithm>

namespace tileproof {
namespace {

constexpr double rest_for_a_new_blocker = 0.15;  // of the measure's scale
constexpr int most_new_blockers = 2;

bool comes_before(const Spec& spec, std::string_view sort, int level) {
  while (--level >= 1) {
    const Chapter& chapter = spec.chapter_of(level);
    const auto is_due = [&](const BlockerOrder& order) {
      return order.sort.name == sort && level >= order.from;
    };
    const auto holds = [&](const BlockerOrder& order) { return is_due(order) && order.holds_at(level); };
    if (std::ranges::any_of(chapter.blockers, is_due) &&
        std::ranges::any_of(chapter.at(level).blockers, holds))
      return true;
  }
  return false;
}

void make_gentle(Chapter& chapter, int level) {
  std::erase_if(chapter.blockers, [](const BlockerOrder& order) { return !order.is_new; });
  for (BlockerOrder& order : chapter.blockers) {
    order.count.max = std::min(order.count.max, most_new_blockers);
    order.count.min = std::clamp(order.count.min, 1, order.count.max);
  }
  if (!chapter.aim || chapter.aim->curve.points.size() < 2) return;
  Curve& curve = chapter.aim->curve;
  const Target& band = chapter.aim->band;
  const double rest = rest_for_a_new_blocker * band.scale() * (band.rises_with_ease() ? 1 : -1);
  curve.beats.clear();
  curve.points = {{level, std::clamp(curve.at(level) + rest, 0.0, band.scale())}};
}

}  // namespace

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

Chapter Spec::chapter_at(int level) const {
  Chapter chapter = chapter_of(level).at(level);
  std::erase_if(chapter.blockers, [&](const BlockerOrder& order) { return !order.holds_at(level); });
  for (BlockerOrder& order : chapter.blockers) order.is_new = !comes_before(*this, order.sort.name, level);
  if (std::ranges::any_of(chapter.blockers, &BlockerOrder::is_new)) make_gentle(chapter, level);
  return chapter;
}

int Spec::last_level_of(const Chapter& chapter) const {
  const auto next = std::ranges::upper_bound(chapters, chapter.from, {}, &Chapter::from);
  return next == chapters.end() ? count : std::min(count, next->from - 1);
}

}  // namespace tileproof
