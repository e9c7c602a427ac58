#include "formats/schedule.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "formats/curve.hpp"
#include "model/limits.hpp"

namespace tileproof {
namespace {

// In a deck, `{curve: 6}` is six tiles of a kind so named.
bool holds_many(const Tree& value, std::string_view key) {
  const Tree* held = value.find(key);
  return held != nullptr && (held->is_list() || held->is_map());
}

std::vector<Tree> read_turns(const Tree& list) {
  if (as_list(list).empty()) refuse_value(list, "at least one value");
  return list.items;
}

std::optional<Schedule> read_schedule(const Tree& value, const std::vector<std::string>& keys, int from) {
  Schedule schedule{.keys = keys, .first_turn = from};
  if (holds_many(value, "curve")) {
    const auto read = [](const Tree& number) { return as_number(number, 0, limits::goal); };
    schedule.curve = read_curve(Fields(value, {"curve", "saw", "spikes", "rests"}), {.read = read});
  } else if (holds_many(value, "in_turn")) {
    schedule.turns = read_turns(Fields(value, {"in_turn"}).required("in_turn"));
  } else if (value.is_list() && keys[0] == "rules" && keys.size() > 1) {  // no rule is itself a list
    schedule.turns = read_turns(value);
  } else {
    return std::nullopt;
  }
  if (keys.size() > 1 && keys[0] == "layout" && (keys[1] == "file" || keys[1] == "files"))
    throw InputError(value.place, "to take layouts in turn, list them under 'files'");
  if (keys.size() == 1 || keys[1] == "like")
    throw InputError(value.place,
                     fmt::format("'{}' as a whole can change only from chapter to chapter", keys.back()));
  return schedule;
}

void search_for_schedules(const Tree& map, std::vector<std::string> keys, int from,
                          std::vector<Schedule>& found) {
  if (!map.is_map()) return;
  keys.emplace_back();
  for (const Tree& value : map.items) {
    keys.back() = value.key;
    if (std::optional<Schedule> schedule = read_schedule(value, keys, from)) {
      found.push_back(std::move(*schedule));
    } else {
      search_for_schedules(value, keys, from, found);
    }
  }
}

}  // namespace

std::vector<Schedule> find_schedules(const Tree& section, int from) {
  std::vector<Schedule> found;
  read_schedule(section, {section.key}, from);  // which refuses one for a whole section
  search_for_schedules(section, {section.key}, from, found);
  return found;
}

Tree with_values_at(int level, Tree chapter, const std::vector<Schedule>& schedules) {
  for (const Schedule& schedule : schedules) {
    Tree* slot = &chapter;
    for (const std::string& key : schedule.keys) slot = &*std::ranges::find(slot->items, key, &Tree::key);
    const int step = schedule.step_at(level);
    Tree value = schedule.turns.empty() ? Tree::of(step) : schedule.turns[step];
    if (schedule.turns.empty()) value.place = slot->place;
    value.key = slot->key;
    value.key_place = slot->key_place;
    *slot = std::move(value);
  }
  return chapter;
}

}  // namespace tileproof
