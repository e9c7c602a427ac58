#include <algorithm>
#include <map>

#include "formats/link/blockers.hpp"
#include "formats/link/format.hpp"
#include "model/limits.hpp"
#include "model/support/text.hpp"

namespace tileproof {
namespace {

// `pear+ice`, `#+stone` and `fig+zone_down`. Any other word after a plus is part of the kind.
Tree take_link_tags(std::string& cell, Place place) {
  constexpr std::string_view zone = "zone_";
  Tree tags = Tree::map();
  for (std::size_t plus = cell.rfind('+'); plus != std::string::npos; plus = cell.rfind('+')) {
    const std::string word = lower_case(joined(words(cell.substr(plus + 1)), ""));
    const bool is_zone = word.starts_with(zone);
    if (!is_zone && word != "ice" && word != "stone") break;
    tags.set(
        is_zone         ? "zone"
        : word == "ice" ? "frozen"
                        : "stone",
        Tree{.type = Tree::Type::plain, .place = place, .text = is_zone ? word.substr(zone.size()) : "true"});
    cell = joined(words(cell.substr(0, plus)), " ");
    if (cell.empty()) cell = tags.has("stone") ? LinkBoard::wall : LinkBoard::empty;
  }
  return tags;
}

// A zone is the rectangle round the cells of one label: its gravity, and perhaps a number to tell two apart.
void add_labelled_zones(const DrawnCells& drawn, LinkBoard& board, Warnings& warnings) {
  std::map<std::string, std::pair<Zone, Place>> zones;
  for (const auto& [cell, tags] : drawn.tags) {
    const Tree* label = tags.find("zone");
    if (label == nullptr) continue;
    Tree gravity = *label;
    gravity.text.erase(gravity.text.find_last_not_of("0123456789 ") + 1);
    const Zone own{cell.row, cell.col, cell.row, cell.col, read_gravity(gravity)};
    Zone& zone = zones.try_emplace(lower_case(label->text), own, label->place).first->second.first;
    zone = {std::min(zone.top, own.top), std::min(zone.left, own.left), std::max(zone.bottom, own.bottom),
            std::max(zone.right, own.right), own.gravity};
  }
  for (const auto& [label, found] : zones) {
    const auto& [zone, place] = found;
    if (zone.top == zone.bottom && zone.left == zone.right)
      warnings.push_back({place, "this zone is one cell; mark its opposite corner alike"});
    add_zone(zone, place, board, warnings);
  }
}

const Tree* ticked(const Tree& tags, std::string_view key) {
  const Tree* tag = tags.find(key);
  return tag != nullptr && as_boolean(*tag) ? tag : nullptr;
}

}  // namespace

CellFormat cell_format(const LinkBoard& board) {
  return {.longest_side = limits::link_side,
          .has_pieces = false,
          .margin_matters = !board.rules.outside || board.rules.gravity != Gravity::none,
          .take_tags = take_link_tags};
}

void fill_from_cells(DrawnCells drawn, LinkBoard& board, Level& level) {
  set_grid(board, drawn.grid);
  board.names = std::move(drawn.names);
  warn_of_idle_tags(drawn, LinkBoard::game, {"frozen", "stone", "zone"}, level.warnings);
  for (const auto& [cell, tags] : drawn.tags) {
    if (const Tree* stone = ticked(tags, "stone")) {
      board.at(cell) = LinkBoard::wall;
      add_stone(cell, stone->place, board);
    }
  }
  for (const auto& [cell, tags] : drawn.tags) {
    if (const Tree* ice = ticked(tags, "frozen")) add_ice(cell, ice->place, board);
  }
  add_labelled_zones(drawn, board, level.warnings);
  for (const Cell cell : tile_cells(board))
    level.tile_places.push_back(drawn.places[cell.row * board.width + cell.col]);
}

}  // namespace tileproof
