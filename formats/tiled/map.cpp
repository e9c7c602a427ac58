#include "formats/tiled/map.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "formats/games.hpp"
#include "formats/json.hpp"
#include "formats/placement.hpp"
#include "formats/sheet/mask.hpp"
#include "formats/tiled/cells.hpp"
#include "formats/tiled/kinds.hpp"
#include "formats/tiled/map_properties.hpp"
#include "formats/tiled/notes.hpp"
#include "formats/tiled/project.hpp"
#include "formats/tiled/scene.hpp"
#include "model/dealing.hpp"
#include "model/slips.hpp"
#include "model/support/text.hpp"

namespace tileproof {
namespace {

// With those of its class.
Tree properties_of_map(const Tree& map, Project& project) {
  Tree properties = project.defaults_of(Fields::any(map).optional("class"));
  // A member that was never filled in says nothing.
  std::erase_if(properties.items,
                [](const Tree& member) { return member.is_scalar() && member.text.empty(); });
  for (const Tree& property : project.properties_of(map).items) properties.set(property.key, property);
  return properties;
}

bool has_layer(const Scene& scene, const std::string& name) {
  return std::ranges::count(scene.layer_names, loose_spelling(name), loose_spelling) > 0;
}

void warn_of_missing_layers(const std::vector<std::string>& wanted, Scene& scene) {
  const std::vector<std::string_view> names(scene.layer_names.begin(), scene.layer_names.end());
  for (const std::string& name : wanted) {
    if (has_layer(scene, name)) continue;
    scene.warn({}, fmt::format("--ignore-layers names {}, but the map has no such layer; {}", in_quotes(name),
                               suggestion(name, names)));
  }
}

// A map that was written from a level says all of itself, as that did. A folder's `empty: 1` is not for it.
Hints for_our_own_map(const Hints& hints) {
  return {.game = hints.game, .kinds_from = hints.kinds_from, .ignore_layers = hints.ignore_layers};
}

// Of those that were typed, and are for a level like this one. A tileproof.yaml gives only defaults.
void warn_of_overruled_options(const Hints& typed, const Hints& used, const Tree& notes, Level& level) {
  const auto check = [&](std::string_view option, bool is_overruled) {
    if (!is_overruled) return;
    level.warnings.push_back(
        {{}, fmt::format("{} is not applied: this map takes that only from its own properties", option)});
  };
  check("--empty", typed.empty && typed.empty != used.empty);
  check("--wall", typed.wall && typed.wall != used.wall);
  check("--blank", typed.blank && typed.blank != used.blank);
  if (traits_of(level.board).drawn == Drawn::in_layers)
    check("--tile", typed.tile && typed.tile != used.tile);
  if (!is_group_board(level.board)) {
    check("--goal", !typed.goal.is_null() && json_line(typed.goal) != json_line(used.goal));
    check("--deck", !typed.deck.empty() && typed.deck != used.deck);
  } else if (is_layout(level)) {
    check("--deck", !typed.deck.empty() && (typed.deck != used.deck || notes.has("deck")));
  }
}

void fill_board(Scene& scene, const Hints& hints, Level& level) {
  std::visit(
      [&]<class B>(B& board) {
        if constexpr (B::Traits::drawn == Drawn::in_layers) {
          fill_from_scene(scene, hints, board, level);
        } else {
          place_all(placements_on_grid(scene), level);
        }
      },
      level.board);
}

}  // namespace

bool is_tiled_map(const Tree& document) {
  const Tree* type = document.find("type");
  return (type != nullptr && type->text == "map" && document.has("tilewidth")) ||
         (document.has("orientation") && document.has("tilesets"));
}

Level read_tiled_map(const Tree& map, const Hints& hints, const SideLoader& load,
                     const ProjectLister& projects, bool named, const Hints& options) {
  if (!is_tiled_map(map)) throw InputError(map.place, "this is not a Tiled map");
  Level level;
  Project project(projects, load, level.warnings);
  MapProperties own = read_map_properties(properties_of_map(map, project), hints.game, level.warnings);
  level.name = own.name;
  level.meta = own.meta;

  const bool is_ours = own.notes.has("digest");
  const Hints all = own.hints.over(is_ours ? for_our_own_map(hints) : hints);
  level.board = all.empty_board("map");

  SceneOptions reading{.large_tiles = traits_of(level.board).drawn == Drawn::in_layers};
  for (const std::string& name : all.ignore_layers) reading.ignore_layers.push_back(loose_spelling(name));
  Scene scene = read_scene(map, load, project, reading);
  if (named) warn_of_missing_layers(options.ignore_layers, scene);
  for (const std::string& name : hints.ignore_layers) {
    if (has_layer(scene, name)) level.ignored_layers.push_back(name);
  }
  // The ids keep the order of the level's tiles, whatever their layers.
  if (is_ours) std::ranges::stable_sort(scene.sprites, {}, &Sprite::object);
  name_kinds(all, scene);
  fill_board(scene, all, level);
  level.warnings.insert(level.warnings.end(), scene.warnings.begin(), scene.warnings.end());
  if (named) warn_of_overruled_options(options, all, own.notes, level);
  if (!all.deck.empty() && is_layout(level) && !own.notes.has("deck")) own.notes.set("deck", all.deck);
  read_notes(own.notes, level);
  const auto is_given_a_kind = [](const Sprite& sprite) { return !sprite.face.kind.empty(); };
  // A map needs no mark for an empty cell, so `blank` explains all of a mask.
  if (!all.blank && std::ranges::none_of(scene.sprites, is_given_a_kind)) warn_of_mask(level, all);
  if (!is_ours || is_edited(own.notes, level.board))
    level.dropped.emplace_back("the map's artwork, and all in it that is no tile");
  return level;
}

}  // namespace tileproof
