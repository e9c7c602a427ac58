#include "formats/tiled/map.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <set>

#include "formats/games.hpp"
#include "formats/placement.hpp"
#include "formats/tiled/scene.hpp"
#include "model/limits.hpp"
#include "model/slips.hpp"
#include "model/support/text.hpp"

namespace tileproof {
namespace {

// Maps had properties of these names before they were rules, and those stay the designer's own notes.
constexpr std::array<std::string_view, 3> prefixed_rules{"reshuffles", "time_limit", "sides"};

std::string property_for(std::string_view rule) {
  const bool is_prefixed = std::ranges::count(prefixed_rules, rule) > 0;
  return (is_prefixed ? "rule_" : "") + std::string(rule);
}

// For a property that goes to `meta`, but may have been meant as a rule.
std::optional<std::string> advice_on(const std::string& property,
                                     const std::vector<std::string_view>& own_rules) {
  for (const std::string_view rule : own_rules) {
    if (property == loose_spelling(std::string(rule)))
      return fmt::format("it goes to 'meta', and as a rule it is called {}", in_quotes(property_for(rule)));
  }
  std::vector<std::string_view> plain_rules = rule_names();
  std::erase_if(plain_rules, [](std::string_view rule) { return property_for(rule) != rule; });
  const std::string hint = suggestion(property, plain_rules);
  return hint.ends_with('?') ? std::optional(hint) : std::nullopt;
}

// Unless the map says otherwise, it is for `game`.
Hints hints_in(const Tree& properties, const std::string& game, Level& level) {
  std::vector<std::string_view> keys;
  std::vector<std::string_view> own_rules;
  if (const auto board =
          board_of_game(properties.has("game") ? lower_case(properties.find("game")->text) : game)) {
    keys = std::visit([](const auto& b) { return own_hint_keys(b); }, *board);
    own_rules = std::visit([](const auto& b) { return rule_keys(b); }, *board);
  }
  const std::vector<std::string_view> all_rules = rule_names();
  keys.insert(keys.end(), {"game", "empty", "wall"});
  Tree map = Tree::map();
  Tree rules = Tree::map();
  Tree tile = Tree::map();
  for (const Tree& property : properties.items) {
    const auto as_property = [](std::string_view rule) { return loose_spelling(property_for(rule)); };
    const auto rule = std::ranges::find(all_rules, property.key, as_property);
    if (rule != all_rules.end()) {
      rules.set(*rule, property);
    } else if (std::ranges::count(keys, property.key) > 0) {
      map.set(property.key, property);
    } else if (property.key == "tilewidth" || property.key == "tileheight") {
      tile.set(property.key.substr(4), property);
    } else if (property.key == "rules") {
      throw InputError(property.place, "give each rule a property of its own, such as 'tray'");
    } else if (property.key == "name") {
      level.name = as_text(property);
    } else {
      if (const std::optional<std::string> advice = advice_on(property.key, own_rules)) {
        level.warnings.push_back({property.place, fmt::format("the property {} is no rule; {}",
                                                              in_quotes(property.key), *advice)});
      }
      level.meta = std::move((level.meta.is_null() ? Tree::map() : level.meta).set(property.key, property));
    }
  }
  if (!tile.items.empty()) map.set("tile", tile);
  return read_hints(map.set("rules", rules));
}

// One class on all of a game's tiles, such as "Tile", would make any level solvable.
void require_distinct_faces(const std::vector<Sprite>& sprites) {
  std::set<std::uint32_t> pictures;
  std::set<std::string> classes;
  for (const Sprite& sprite : sprites) {
    if (sprite.face.content == "#" || sprite.face.content == "?" || sprite.face.hidden) continue;
    if (!sprite.face.named_by_class) return;
    pictures.insert(sprite.gid);
    classes.insert(sprite.face.content);
  }
  if (classes.size() != 1 || pictures.size() < 2) return;
  throw InputError(
      fmt::format("{} different tiles all have the class {}; are they one kind? Give each a property 'kind'",
                  pictures.size(), in_quotes(*classes.begin())));
}

// An area's edges go to the nearest lines of the grid, and stop at the map's.
void add_zone_corners(const Scene& scene, std::vector<Placement>& placements) {
  const auto line = [](double pixels, double cell, int cells) {
    const int nearest = static_cast<int>(std::lround(pixels / cell));
    return cells > 0 ? std::clamp(nearest, 0, cells) : nearest;
  };
  for (std::size_t i = 0; i < scene.areas.size(); ++i) {
    const Area& area = scene.areas[i];
    const Cell first{line(area.y, scene.cell_height, scene.rows),
                     line(area.x, scene.cell_width, scene.columns)};
    const Cell last{line(area.y + area.height, scene.cell_height, scene.rows) - 1,
                    line(area.x + area.width, scene.cell_width, scene.columns) - 1};
    if (last.row < first.row || last.col < first.col)
      throw InputError(area.gravity.place, "this rectangle with 'gravity' holds no cell of the map");
    Tree label = area.gravity;
    label.text += fmt::format(" 0{}", i);
    for (const Cell corner : {first, last})
      placements.push_back({corner, ".", "", label.place, Tree::map().set("zone", label)});
  }
}

std::vector<Placement> placements_of(const Scene& scene, const Hints& hints) {
  std::vector<Placement> placements;
  for (const Sprite& sprite : scene.sprites) {
    const double col = (sprite.x + sprite.width / 2) / scene.cell_width - 0.5;
    const double row = (sprite.y + sprite.height / 2) / scene.cell_height - 0.5;
    if (std::max(std::abs(col - std::round(col)), std::abs(row - std::round(row))) > 0.25 ||
        std::max(std::abs(col), std::abs(row)) > limits::coordinate) {
      throw InputError(sprite.place, fmt::format("the tile at {} does not lie in one cell of the grid",
                                                 printable(sprite.name)));
    }
    const Cell cell{static_cast<int>(std::lround(row)), static_cast<int>(std::lround(col))};
    placements.push_back(
        {cell, hints.meaning_of(sprite.face.content), sprite.name, sprite.place, sprite.face.tags});
  }
  add_zone_corners(scene, placements);
  if (scene.columns > 0 && scene.rows > 0) {
    placements.push_back({{0, 0}, "."});
    placements.push_back({{scene.rows - 1, scene.columns - 1}, "."});
  }
  return placements;
}

}  // namespace

bool is_tiled_map(const Tree& document) {
  const Tree* type = document.find("type");
  return (type != nullptr && type->text == "map" && document.has("tilewidth")) ||
         (document.has("orientation") && document.has("tilesets"));
}

Level read_tiled_map(const Tree& map, const Hints& hints, const SideLoader& load) {
  if (!is_tiled_map(map)) throw InputError(map.place, "this is not a Tiled map");
  Level level;
  const Hints all = hints_in(properties_of(map), hints.game, level).over(hints);
  level.board = all.empty_board("map");
  const Scene scene = read_scene(map, load, traits_of(level.board).drawn == Drawn::in_layers);
  require_distinct_faces(scene.sprites);
  std::visit(
      [&]<class B>(B& board) {
        if constexpr (B::Traits::drawn == Drawn::in_layers) {
          fill_from_scene(scene, all, board, level);
        } else {
          place_all(placements_of(scene, all), level);
        }
      },
      level.board);
  level.warnings.insert(level.warnings.end(), scene.warnings.begin(), scene.warnings.end());
  level.dropped = {"the map's artwork, and all in it that is no tile"};
  return level;
}

}  // namespace tileproof
