#include "formats/level.hpp"

#include "formats/dealer.hpp"
#include "formats/fields.hpp"
#include "formats/games.hpp"
#include "formats/stack/sheep.hpp"
#include "model/dealing.hpp"
#include "model/support/text.hpp"
#include "model/version.hpp"

namespace tileproof {
namespace {

void note_places(const Tree& document, Level& level) {
  level.place = document.place;
  for (const char* key : {"deck", "layers", "tiles", "grid"}) {
    if (const Tree* value = document.find(key)) level.place = value->key_place;
  }
  level.tile_places =
      std::visit([&](const auto& board) { return tile_places(document, board); }, level.board);
}

Moves read_moves(const Tree& value) {
  if (value.is_scalar()) return words(value.text);
  Moves moves;
  for (const Tree& move : as_list(value)) moves.push_back(as_text(move));
  return moves;
}

}  // namespace

Board read_game(const Tree& document) {
  if (!document.is_map()) refuse_value(document, "a map of keys, starting with 'game'");
  require_known_format(document, extended_format_version);
  const Tree* game = document.find("game");
  if (game == nullptr) {
    for (const Tree& item : document.items) {
      const std::string hint = suggestion(item.key, {"game"});
      if (item.key != "name" && hint.ends_with('?')) {
        throw InputError(item.key_place, "unknown key " + in_quotes(item.key) + "; " + hint);
      }
    }
    throw InputError(document.place, "the key 'game' is missing; " + suggestion("", game_names()));
  }
  return board_of_game(game_names()[as_choice(*game, game_names())]).value_or(Board{});
}

Level read_level(const Tree& document) {
  if (is_sheep(document)) return read_sheep(document);
  Level level{.board = read_game(document)};
  std::visit([&](auto& b) { read_rules(Fields::any(document).optional("rules"), b); }, level.board);
  std::vector<std::string_view> keys = std::visit([](const auto& b) { return board_keys(b); }, level.board);
  keys.insert(keys.end(), {"format", "game", "name", "rules", "deck", "solution", "difficulty", "mark",
                           "meta", "$schema"});
  if (is_group_board(level.board)) keys.insert(keys.end(), {"dealer", "deal_seeds"});
  const Fields fields(document, keys);
  std::visit([&](auto& b) { read_board(fields, b, level.warnings); }, level.board);
  note_places(document, level);
  fields.read("name", level.name);
  if (!fields.optional("solution").is_null()) level.solution = read_moves(fields.required("solution"));
  if (is_group_board(level.board)) read_dealing(fields, level);
  fields.read("mark", level.mark);
  level.difficulty = fields.optional("difficulty");
  level.meta = fields.optional("meta");
  return level;
}

void require_playable(const Level& level) {
  std::visit([&](const auto& board) { require_playable(board, level.place); }, level.board);
}

Tree level_tree(const Level& level) {
  Tree tree = Tree::map();
  tree.set("format", format_version).set("game", game_name(level.board)).set("name", level.name);
  std::visit([&](const auto& b) { write_board(b, tree); }, level.board);
  if (is_layout(level)) write_dealing(level, tree);
  if (!level.mark.empty()) tree.set("mark", level.mark);
  if (level.solution) tree.set("solution", *level.solution);
  if (!level.difficulty.is_null()) tree.set("difficulty", level.difficulty);
  if (!level.meta.is_null()) tree.set("meta", level.meta);
  return tree;
}

}  // namespace tileproof
