#include "formats/crowd.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "formats/encoding.hpp"
#include "formats/fields.hpp"
#include "formats/json.hpp"
#include "model/level.hpp"
#include "model/limits.hpp"

namespace tileproof {
namespace {

constexpr int crowd_format = 1;
constexpr double most_odds = 100;
constexpr double most_weight = 1e9;

// It is not `game`, so that nothing takes a crowd for a level.
constexpr std::string_view crowd_game_key = "calibrated_for";

BySkill read_skill_weights(const Tree& value) {
  if (!value.is_list() || std::ssize(value.items) != skill_steps)
    refuse_value(value,
                 fmt::format("a list of {} numbers, from the beginners' to the experts'", skill_steps));
  BySkill weights{};
  for (int step = 0; step < skill_steps; ++step) weights[step] = as_number(value.items[step], 0, most_weight);
  if (std::ranges::max(weights) < 1 / most_weight)
    throw InputError(value.place, "at least one of the weights must be above 0");
  return weights;
}

ByStyle read_styles(const Tree& value, const std::string& game) {
  if (!traits_of(board_of_game(game).value_or(Board{})).has_styles)
    throw InputError(value.place, fmt::format("the players of {} have no styles", game));
  const Fields fields(value, style_names);
  ByStyle styles{};
  for (int style = 0; style < style_count; ++style)
    fields.read(style_names.at(style), styles[style], 0, most_weight);
  if (std::ranges::max(styles) < 1 / most_weight)
    throw InputError(value.place, "at least one of the styles must be above 0");
  return styles;
}

Crowd::Drift read_drift(const Tree& value) {
  const Fields fields(value, {"per_level", "first", "last"});
  Crowd::Drift drift{.per_level = as_number(fields.required("per_level"), -1, 1),
                     .first = as_integer(fields.required("first"), 0, limits::pack_levels)};
  drift.last = as_integer(fields.required("last"), drift.first, limits::pack_levels);
  return drift.per_level == 0 ? Crowd::Drift{} : drift;
}

}  // namespace

bool is_crowd(const Tree& document) { return document.has(crowd_game_key); }

// A manifest or a spec may hold the same key further in, so the text is parsed.
bool starts_as_crowd(std::string_view start) {
  try {
    return is_crowd(read_json(decode_text(start)));
  } catch (const InputError&) {
    return false;
  }
}

Crowd read_crowd(const Tree& document) {
  if (!is_crowd(document)) {
    throw InputError(document.place, fmt::format("this is not a crowd, since it lacks the key '{}'; "
                                                 "`tileproof calibrate` makes one",
                                                 crowd_game_key));
  }
  require_known_format(document);
  const Fields fields(document, {"format", crowd_game_key, "weights", "styles", "drift", "odds", "$schema"});
  as_integer(fields.required("format"), crowd_format, crowd_format);
  const std::vector<std::string_view> games = game_names();
  Crowd crowd{.weights = read_skill_weights(fields.required("weights"))};
  crowd.game = games[as_choice(fields.required(crowd_game_key), games)];
  if (const Tree* styles = fields.find("styles")) crowd.styles = read_styles(*styles, crowd.game);
  if (const Tree* drift = fields.find("drift")) crowd.drift = read_drift(*drift);
  fields.read("odds", crowd.odds, 1 / most_odds, most_odds);
  return crowd;
}

Tree crowd_tree(const Crowd& crowd) {
  Tree tree = Tree::map().set("format", crowd_format).set(crowd_game_key, crowd.game);
  tree.set("weights", std::vector(crowd.weights.begin(), crowd.weights.end()));
  if (crowd.styles != Crowd().styles) {
    Tree styles = Tree::map();
    for (int style = 0; style < style_count; ++style) styles.set(style_names.at(style), crowd.styles[style]);
    tree.set("styles", std::move(styles));
  }
  if (const Crowd::Drift& drift = crowd.drift; drift.per_level != 0) {
    tree.set("drift",
             Tree::map().set("per_level", drift.per_level).set("first", drift.first).set("last", drift.last));
  }
  if (crowd.odds != 1) tree.set("odds", crowd.odds);
  return tree;
}

}  // namespace tileproof
