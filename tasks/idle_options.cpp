#include "tasks/idle_options.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <string_view>

#include "formats/games.hpp"
#include "model/dealing.hpp"
#include "model/support/text.hpp"

namespace tileproof {
namespace {

// The forms of file that an option is for.
struct OptionScope {
  std::string_view files;
  std::vector<Form> forms;

  // A spec passes the options on to the files that it names.
  [[nodiscard]] bool takes(Origin origin) const {
    return origin.is_spec || std::ranges::count(forms, origin.form) > 0;
  }
};

OptionScope drawn_forms() {
  return {"sheets, arrays and Tiled files", {Form::text_sheet, Form::workbook, Form::array, Form::tiled}};
}

OptionScope layered_forms() { return {"Tiled files and workbooks", {Form::tiled, Form::workbook}}; }

std::string not_applied(std::string_view option, std::string_view why) {
  return fmt::format("{} is not applied: {}", option, why);
}

bool has_any_of(const Tree& rules, const Board& board) {
  return std::ranges::any_of(rule_keys_of(board), [&](std::string_view key) { return rules.has(key); });
}

std::vector<std::string> options_for_other_boards(const Level& level, Origin origin, const Reading& reading) {
  const Hints& hints = reading.hints;
  const Board& board = level.board;
  const std::string game = fmt::format("this is a level of {}", game_name(board));
  std::vector<std::string> idle;
  if (!hints.game.empty() && hints.game != game_name(board)) idle.push_back(not_applied("--game", game));
  if (!hints.rules.items.empty() && !has_any_of(hints.rules, board))
    idle.push_back(not_applied("--rules", game + ", which has no such rule"));
  if (reading.deal_seed && !can_be_dealt(level))
    idle.push_back(not_applied("--deal-seed", "the level is dealt already"));
  if (origin.is_spec || !drawn_forms().takes(origin)) return idle;

  if (!hints.goal.is_null() && is_group_board(board)) idle.push_back(not_applied("--goal", game));
  if (hints.tile && traits_of(board).drawn != Drawn::in_layers) idle.push_back(not_applied("--tile", game));
  if (!hints.deck.empty() && is_group_board(board) && !is_layout(level))
    idle.push_back(not_applied("--deck", "no tile is blank"));
  return idle;
}

bool overrules(const Board& board, const Hints& hints) {
  if (hints.rules.items.empty()) return false;
  Board asked = board;
  hints.apply_rules(asked);
  return describe_rules(asked) != describe_rules(board);
}

std::vector<std::string> options_for_other_forms(const std::set<Origin>& origins, const Reading& reading) {
  const Hints& hints = reading.hints;
  const OptionScope drawn = drawn_forms();
  OptionScope marked = drawn;
  marked.forms.push_back(Form::listed_rows);

  std::vector<std::string> idle;
  const auto check = [&](std::string_view option, bool is_given, const OptionScope& scope) {
    if (is_given && std::ranges::none_of(origins, [&](Origin origin) { return scope.takes(origin); }))
      idle.push_back(not_applied(option, fmt::format("it is for {}", scope.files)));
  };
  check("--empty", hints.empty.has_value(), marked);
  check("--wall", hints.wall.has_value(), marked);
  check("--blank", hints.blank.has_value(), marked);
  check("--tile", hints.tile.has_value(), drawn);
  check("--goal", !hints.goal.is_null(), drawn);
  check("--deck", !hints.deck.empty(), drawn);
  check("--encoding", !hints.encoding.empty() && !reading.has_other_sheet, {"CSV files", {Form::text_sheet}});
  check("--kinds-from", hints.kinds_from.has_value(), {"Tiled files", {Form::tiled}});
  check("--ignore-layers", !hints.ignore_layers.empty(), layered_forms());
  check("--sheets", hints.sheets.has_value(), {"workbooks and arrays", {Form::workbook, Form::array}});

  const auto may_be_imported = [](Origin origin) { return origin.is_imported || origin.is_spec; };
  if (reading.settings->import_option && std::ranges::none_of(origins, may_be_imported))
    idle.push_back(
        not_applied("--import", "it is for JSON and YAML files of which the program makes levels"));
  return idle;
}

}  // namespace

void LevelsMet::note_file(Origin origin, bool named) {
  origins_.insert(origin);
  has_named_ = has_named_ || named;
}

void LevelsMet::note_level(const Level& level) {
  ignored_layers_.insert(level.ignored_layers.begin(), level.ignored_layers.end());
  if (!games_.emplace(game_name(level.board)).second) return;
  for (const std::string_view key : rule_keys_of(level.board)) rules_.emplace(key);
}

std::vector<std::string> LevelsMet::layers_of_no_file(const Hints& hints) const {
  const OptionScope layered = layered_forms();
  if (std::ranges::none_of(origins_, [&](Origin origin) { return layered.takes(origin); })) return {};
  // The layers of the files that a spec names are not known here.
  if (std::ranges::any_of(origins_, &Origin::is_spec)) return {};
  std::vector<std::string> idle;
  for (const std::string& name : hints.ignore_layers) {
    if (!ignored_layers_.contains(name))
      idle.push_back(not_applied("--ignore-layers", "no level has the layer or sheet " + in_quotes(name)));
  }
  return idle;
}

std::vector<std::string> LevelsMet::warnings(const Reading& reading) const {
  if (games_.empty()) return {};
  const Hints& hints = reading.hints;
  std::vector<std::string> idle;
  for (const Tree& rule : hints.rules.items) {
    if (!rules_.contains(rule.key))
      idle.push_back(not_applied("--rules", "no level has the rule " + in_quotes(rule.key)));
  }
  if (has_named_) return idle.size() < hints.rules.items.size() ? idle : std::vector<std::string>{};
  if (!hints.game.empty() && !games_.contains(hints.game))
    idle.push_back(not_applied("--game", "every level says itself that it is of another game"));
  std::ranges::move(options_for_other_forms(origins_, reading), std::back_inserter(idle));
  std::ranges::move(layers_of_no_file(hints), std::back_inserter(idle));
  return idle;
}

void warn_of_idle_options(Level& level, Origin origin, const Reading& reading, bool named) {
  const Hints& hints = reading.hints;
  const auto warn = [&](const std::string& cause) { level.warnings.push_back({{}, cause}); };
  if (overrules(level.board, hints)) warn("--rules is overruled by the file's own rules");
  if (named) {
    std::ranges::for_each(options_for_other_forms({origin}, reading), warn);
    std::ranges::for_each(options_for_other_boards(level, origin, reading), warn);
  } else if (hints.empty && !hints.empty->empty() &&
             std::ranges::count(tile_kinds(level.board), *hints.empty) > 0) {
    warn(not_applied("--empty", fmt::format("it is for {}", drawn_forms().files)));
  }
}

}  // namespace tileproof
