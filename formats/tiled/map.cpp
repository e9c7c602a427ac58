#include "formats/tiled/map.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "formats/placement.hpp"
#include "formats/stack/board.hpp"
#include "formats/tiled/scene.hpp"
#include "model/limits.hpp"
#include "model/support/text.hpp"

namespace tileproof {
namespace {

// Unless the map says otherwise, it is for `game`.
Hints hints_in(const Tree& properties, const std::string& game, Level& level) {
  const bool match3 =
      (properties.has("game") ? lower_case(properties.find("game")->text) : game) == Match3Board::game;
  Tree map = Tree::map();
  Tree rules = Tree::map();
  Tree tile = Tree::map();
  for (const Tree& property : properties.items) {
    if (std::ranges::count(rule_names(), property.key) > 0) {
      rules.set(property.key, property);
    } else if (property.key == "game" || property.key == "empty" || property.key == "wall" ||
               (match3 && (property.key == "goal" || property.key == "deck"))) {
      map.set(property.key, property);
    } else if (property.key == "tilewidth" || property.key == "tileheight") {
      tile.set(property.key.substr(4), property);
    } else if (property.key == "rules") {
      throw InputError(property.place, "give each rule a property of its own, such as 'tray'");
    } else if (property.key == "name") {
      level.name = as_text(property);
    } else {
      if (const std::string hint = suggestion(property.key, rule_names()); hint.ends_with('?')) {
        level.warnings.push_back(
            {property.place, fmt::format("the property {} is no rule; {}", in_quotes(property.key), hint)});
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

void fill(StackBoard& board, const Scene& scene, const Hints& hints) {
  std::set<std::pair<double, double>> sizes;
  std::map<int, int> layers;  // those that hold a tile, counted from 0
  for (const Sprite& sprite : scene.sprites) {
    const std::string content = hints.meaning_of(sprite.face.content);
    if (!LinkBoard::is_tile(content)) continue;
    if (std::max(std::abs(sprite.x), std::abs(sprite.y)) > limits::coordinate)
      throw InputError(sprite.place, "a tile lies too far out");
    sizes.emplace(sprite.width, sprite.height);
    const int layer = layers.emplace(sprite.layer, layers.size()).first->second;
    board.tiles.push_back(
        {sprite.x, sprite.y, layer, content == "?" ? "" : content, sprite.face.hidden, sprite.name});
  }
  require_tile_count(board.tiles.size(), {});
  if (sizes.size() > 1 && !hints.tile) {
    throw InputError(fmt::format(
        "the tiles differ in size, from {} by {} to {} by {}; make them alike, or say --tile WIDTH,HEIGHT",
        sizes.begin()->first, sizes.begin()->second, sizes.rbegin()->first, sizes.rbegin()->second));
  }
  std::tie(board.tile_width, board.tile_height) = hints.tile.value_or(*sizes.begin());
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
    placements.push_back({cell, hints.meaning_of(sprite.face.content), sprite.name, sprite.place});
  }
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
  const Scene scene = read_scene(map, load, std::holds_alternative<StackBoard>(level.board));
  require_distinct_faces(scene.sprites);
  if (auto* stack = std::get_if<StackBoard>(&level.board)) {
    fill(*stack, scene, all);
  } else {
    place_all(placements_of(scene, all), level);
  }
  level.warnings.insert(level.warnings.end(), scene.warnings.begin(), scene.warnings.end());
  level.dropped = {"the map's artwork, and all in it that is no tile"};
  return level;
}

}  // namespace tileproof
