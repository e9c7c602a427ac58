#include "formats/document.hpp"

#include <algorithm>
#include <array>

#include "formats/json.hpp"
#include "formats/stack/sheep.hpp"
#include "formats/yaml.hpp"
#include "model/level.hpp"
#include "model/support/text.hpp"

namespace tileproof {
namespace {

bool is_blank(std::string_view text) { return text.find_first_not_of(" \t\n") == std::string_view::npos; }

bool misspells_game(const Tree& item) {
  return item.key != "name" && board_of_game(lower_case(item.text)) &&
         suggestion(item.key, {"game"}).ends_with('?');
}

// In a game whose specs need no layout.
bool is_bare_spec(const Tree& document) {
  const std::optional<Board> game = board_of_game(lower_case(document.find("game")->text));
  if (!game || traits_of(*game).spec_needs_layout) return false;
  const Tree* deck = document.find("deck");
  return document.has("count") || (deck != nullptr && deck->is_map());
}

bool has_board(const Tree& document) {
  const Tree* tiles = document.find("tiles");
  const Tree* grid = document.find("grid");
  const Tree* layers = document.find("layers");
  return (tiles != nullptr && !tiles->items.empty() && tiles->items[0].has("kind")) ||
         (layers != nullptr && !layers->items.empty() && layers->items[0].has("grid")) ||
         (grid != nullptr && grid->is_list() && !grid->items.empty() &&
          grid->items[0].type == Tree::Type::quoted);
}

}  // namespace

Tree read_document(std::string_view text, std::string_view file_name) {
  const std::string name = lower_case(file_name);
  const bool yaml = name.ends_with(".yaml") || name.ends_with(".yml");
  const bool json = name.ends_with(".json") || name.ends_with(".tmj") || (!yaml && looks_like_json(text));
  Tree document = is_blank(text) ? Tree{} : json ? read_json(text) : read_yaml(text);
  if (document.is_null()) throw InputError("the file is empty");
  return document;
}

DocumentType type_of(const Tree& document) {
  if (const Tree* tool = document.find("tool"); tool != nullptr && tool->text == "tileproof") {
    return DocumentType::manifest;
  }
  if (is_sheep(document) || has_board(document)) return DocumentType::level;
  const Tree* game = document.find("game");
  if (game == nullptr)
    return std::ranges::any_of(document.items, misspells_game) ? DocumentType::level : DocumentType::other;
  if (document.has("layout") || document.has("chapters") || is_bare_spec(document)) return DocumentType::spec;
  const bool ours = board_of_game(lower_case(game->text)) || document.has("tiles") || document.has("grid");
  return ours ? DocumentType::level : DocumentType::other;
}

bool may_be_level(std::string_view text, std::string_view file_name) {
  const std::string name = lower_case(file_name);
  if (name.ends_with(".txt") || name.ends_with(".js")) {
    return looks_like_json(text) && text.find("\"levelData\"") != std::string_view::npos;
  }
  constexpr std::array signs{"game",          "tiles",    "grid",  "levelData",
                             "blockTypeData", "widthNum", "min_x", "tilewidth"};
  return text.size() < 32 || is_blank(text) ||
         std::ranges::any_of(
             signs, [&](const char* sign) { return text.find(sign) != std::string_view::npos; });
}

}  // namespace tileproof
