#include "formats/workbook/workbook.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <memory>
#include <optional>
#include <utility>

#include "formats/workbook/appearance.hpp"
#include "formats/workbook/tabs.hpp"
#include "model/support/text.hpp"

namespace tileproof {
namespace {

bool holds_tile_list(const Tab& tab) { return is_tile_list(tab.sheet.records); }

std::string listed_names(std::vector<std::string> names) {
  std::ranges::transform(names, names.begin(), in_quotes);
  return listed(names);
}

// `unwanted` are the sheets that the user has asked to leave out of this very workbook.
Warnings warnings_of_sheets(const Tabs& tabs, const std::vector<std::string>& unwanted) {
  Warnings warnings;
  if (!tabs.hidden.empty()) {
    warnings.push_back(
        {{},
         fmt::format("hidden sheets are not read; unhide {}, or leave them out with --ignore-layers",
                     listed_names(tabs.hidden))});
  }
  for (const std::string& name : unwanted) {
    if (std::ranges::count(tabs.names, name) > 0) continue;
    warnings.push_back(
        {{},
         fmt::format("--ignore-layers names {}, but the workbook has no such sheet; {}", in_quotes(name),
                     suggestion(name, {tabs.names.begin(), tabs.names.end()}))});
  }
  return warnings;
}

Level level_of_tab(const Tab& tab, const Hints& hints) {
  const bool is_list = holds_tile_list(tab);
  require_plain_cells(tab.shown, is_list);
  const Warnings doubts = doubts_of_appearance(tab.shown, is_list);
  try {
    Level level = read_sheet(tab.sheet.records, hints);
    put_first(doubts, level);
    return level;
  } catch (const InputError& error) {
    // A board that is drawn in colours or pictures under a title fails for want of a grid.
    const auto is_painted = [](const ShownCell& cell) { return cell.text.empty(); };
    if (is_list || (tab.shown.pictures.empty() && std::ranges::none_of(tab.shown.cells, is_painted))) throw;
    throw error.with(" (colours and pictures are not read)");
  }
}

Loaded levels_of_tabs(Tabs tabs, const Hints& hints, Warnings warnings) {
  Loaded loaded{.form = Form::workbook};
  if (tabs.visible.size() == 1) {
    loaded.level = level_of_tab(tabs.visible[0], hints);
    put_first(warnings, *loaded.level);
    loaded.level->ignored_layers = tabs.ignored;
    return loaded;
  }
  const auto shared_hints = std::make_shared<const Hints>(hints);
  for (Tab& each : tabs.visible) {
    const auto tab = std::make_shared<const Tab>(std::move(each));
    const auto read = [tab, shared_hints, ignored = tabs.ignored,
                       own_warnings = std::exchange(warnings, {})] {
      try {
        Level level = level_of_tab(*tab, *shared_hints);
        put_first(own_warnings, level);
        level.ignored_layers = ignored;
        return level;
      } catch (const InputError& error) {
        throw error.with("; if this sheet is no level, leave it out with --ignore-layers");
      }
    };
    loaded.parts.push_back({tab->sheet.name, read});
  }
  return loaded;
}

// The 2 of "Layer 2".
std::optional<std::uint64_t> number_in_name(const Tab& tab) {
  constexpr std::string_view digits = "0123456789";
  const std::string& name = tab.sheet.name;
  const std::size_t last = name.find_last_of(digits);
  if (last == std::string::npos) return std::nullopt;
  const std::size_t first = name.find_last_not_of(digits, last) + 1;
  return whole_number(name.substr(first, last + 1 - first));
}

// "Layer 2" and "第2层" are, but not "Level 1 layer 2", whose workbook may hold several levels.
bool is_named_as_layer(const Tab& tab) {
  std::string name = lower_case(tab.sheet.name);
  std::erase_if(name, [](char c) { return (c >= '0' && c <= '9') || c == ' ' || c == '_' || c == '-'; });
  constexpr std::array names{"layer", "z", "top", "middle", "bottom", "层", "第层", "图层", "レイヤー"};
  return std::ranges::count(names, name) > 0;
}

// 1 for "Top" or "Layer 3 (upper)", -1 for "Bottom", and 0 for a name with no such word.
int height_in_name(const Tab& tab) {
  std::string name = lower_case(tab.sheet.name);
  std::ranges::replace_if(
      name, [](char c) { return std::string_view("0123456789_-()").find(c) != std::string_view::npos; }, ' ');
  constexpr std::array high{"top", "toplayer", "upper", "顶层", "上层"};
  constexpr std::array low{"bottom", "bottomlayer", "lower", "base", "底层", "下层"};
  for (const std::string& word : words(name)) {
    if (std::ranges::count(high, word) > 0) return 1;
    if (std::ranges::count(low, word) > 0) return -1;
  }
  return 0;
}

void require_lowest_first(const std::vector<Tab>& tabs) {
  for (std::size_t i = 1; i < tabs.size(); ++i) {
    const std::string& lower = tabs[i - 1].sheet.name;
    const std::string& upper = tabs[i].sheet.name;
    const bool counts_down = number_in_name(tabs[i]) && number_in_name(tabs[i - 1]) > number_in_name(tabs[i]);
    if (!counts_down && height_in_name(tabs[i - 1]) <= height_in_name(tabs[i])) continue;
    throw InputError(fmt::format(
        "does {} lie under {}? The first sheet is the lowest layer, but their names say otherwise; "
        "reorder the sheets, or rename them",
        in_quotes(lower), in_quotes(upper)));
  }
}

Level level_of_layers(Tabs tabs, const Hints& hints, Warnings warnings) {
  require_lowest_first(tabs.visible);
  std::vector<Sheet> layers;
  for (Tab& tab : tabs.visible) {
    within_sheet(tab.sheet.name, warnings, [&] {
      const bool is_list = holds_tile_list(tab);
      require_plain_cells(tab.shown, is_list);
      const Warnings doubts = doubts_of_appearance(tab.shown, is_list);
      warnings.insert(warnings.end(), doubts.begin(), doubts.end());
    });
    layers.push_back(std::move(tab.sheet));
  }
  Level level = read_sheet_layers(layers, hints);
  put_first(warnings, level);
  level.ignored_layers = tabs.ignored;
  return level;
}

// Only grids of a game with layers can be either.
SheetRole role_of_tabs(const std::vector<Tab>& tabs, const Hints& hints) {
  if (hints.sheets) return *hints.sheets;
  if (tabs.size() == 1) return SheetRole::levels;
  const bool has_lists = std::ranges::any_of(tabs, holds_tile_list);
  const bool named_as_layers = std::ranges::all_of(tabs, is_named_as_layer);
  if (has_lists && !named_as_layers) return SheetRole::levels;
  if (hints.game.empty()) return named_as_layers ? SheetRole::layers : SheetRole::levels;
  const bool has_layers = traits_of(hints.empty_board("workbook")).drawn == Drawn::in_layers;
  if (has_layers && named_as_layers) return SheetRole::layers;
  if (!has_layers && !named_as_layers) return SheetRole::levels;
  std::vector<std::string> names(tabs.size());
  std::ranges::transform(tabs, names.begin(), [](const Tab& tab) { return tab.sheet.name; });
  throw InputError(fmt::format(
      "are the sheets {} levels of their own, or the layers of one? Say --sheets levels, or --sheets "
      "layers if the first is the lowest layer",
      listed_names(names)));
}

}  // namespace

Loaded read_workbook(std::string_view bytes, bool named, const Hints& hints, const Hints& options) {
  const bool must_be_ours = named || !hints.game.empty();
  Tabs tabs;
  try {
    tabs = read_tabs(bytes, hints.ignore_layers);
  } catch (const InputError&) {
    if (must_be_ours) throw;
  }
  if (!must_be_ours && std::ranges::none_of(tabs.visible, holds_tile_list)) return {};
  if (tabs.visible.empty()) {
    throw InputError(tabs.hidden.empty()
                         ? "the workbook has no cells, other than in any sheets that are left out"
                         : "the workbook has only hidden sheets; unhide " + listed_names(tabs.hidden));
  }
  const Warnings warnings =
      warnings_of_sheets(tabs, named ? options.ignore_layers : std::vector<std::string>{});
  if (role_of_tabs(tabs.visible, hints) == SheetRole::levels)
    return levels_of_tabs(std::move(tabs), hints, warnings);
  return {.level = level_of_layers(std::move(tabs), hints, warnings), .form = Form::workbook};
}

}  // namespace tileproof
