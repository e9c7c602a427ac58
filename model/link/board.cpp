#include "model/link/board.hpp"

#include <fmt/format.h>

#include <set>

#include "model/kinds.hpp"
#include "model/slips.hpp"
#include "model/support/text.hpp"

namespace tileproof {
namespace {

std::string describe_cell(const LinkBoard& board, Cell cell) {
  const std::string name = board.names.empty() ? "" : board.names[cell.row * board.width + cell.col];
  return name.empty() ? cell_text(cell) : fmt::format("{} ({})", cell_text(cell), printable(name));
}

void remove_stone(LinkBoard& board, Cell stone) {
  board.at(stone) = LinkBoard::empty;
  std::erase(board.stones, stone);
}

}  // namespace

bool has_blockers(const LinkBoard& board) {
  return !board.frozen.empty() || !board.stones.empty() || !board.zones.empty();
}

LinkBoard without_blockers(LinkBoard board) {
  while (!board.stones.empty()) remove_stone(board, board.stones.back());
  board.frozen.clear();
  board.zones.clear();
  return board;
}

std::vector<Blocker<LinkBoard>> blockers_of(const LinkBoard& board) {
  std::vector<Blocker<LinkBoard>> blockers;
  const std::vector<Cell> cells = tile_cells(board);
  for (int tile = 0; tile < std::ssize(cells); ++tile) {
    if (!board.is_frozen(cells[tile])) continue;
    blockers.push_back({"its frozen tiles",
                        "the ice at " + describe_cell(board, cells[tile]),
                        {tile},
                        [cell = cells[tile]](LinkBoard& other) { std::erase(other.frozen, cell); }});
  }
  for (const Cell stone : board.stones) {
    blockers.push_back(
        {"its stones", "the stone at " + describe_cell(board, stone), {}, [stone](LinkBoard& other) {
           remove_stone(other, stone);
         }});
  }
  return blockers;
}

std::vector<Zone> falling_zones(const LinkBoard& board) {
  std::vector<Zone> zones = board.zones;
  if (zones.empty()) zones.push_back({0, 0, board.height - 1, board.width - 1, board.rules.gravity});
  std::erase_if(zones, [](const Zone& zone) { return zone.gravity == Gravity::none || zone.is_empty(); });
  return zones;
}

std::vector<Cell> tile_cells(const LinkBoard& board) {
  std::vector<Cell> cells;
  for (int i = 0; i < std::ssize(board.cells); ++i) {
    if (LinkBoard::is_tile(board.cells[i])) cells.push_back({i / board.width, i % board.width});
  }
  return cells;
}

std::vector<std::string> tile_kinds(const LinkBoard& board) {
  std::vector<std::string> kinds;
  kinds.reserve(board.cells.size());
  for (const std::string& cell : board.cells) {
    if (LinkBoard::is_tile(cell)) kinds.push_back(cell);
  }
  return kinds;
}

void set_tile_kinds(LinkBoard& board, const std::vector<std::string>& kinds) {
  auto kind = kinds.begin();
  for (std::string& cell : board.cells) {
    if (LinkBoard::is_tile(cell)) cell = *kind++;
  }
}

std::string describe_tile(const LinkBoard& board, int tile) { return "the " + describe_tiles(board, {tile}); }

std::string describe_tiles(const LinkBoard& board, const std::vector<int>& tiles) {
  constexpr std::size_t most_kinds = 6;
  const std::vector<Cell> cells = tile_cells(board);
  std::vector<std::string> kinds;
  kinds.reserve(tiles.size());
  for (const int tile : tiles) kinds.push_back(board.at(cells[tile]));
  const KindIndex index(kinds);
  std::vector<std::string> parts;
  for (int kind = 0; kind < std::ssize(index.kinds) && parts.size() < most_kinds; ++kind) {
    std::vector<std::string> places;
    for (std::size_t i = 0; i < tiles.size(); ++i) {
      if (index.of_tile[i] == kind) places.push_back(describe_cell(board, cells[tiles[i]]));
    }
    parts.push_back(in_quotes(index.kinds[kind].kind) + " at " + listed(places, 4));
  }
  const auto more = std::ssize(index.kinds) - std::ssize(parts);
  if (more > 0) parts.push_back("and " + counted(more, "more kind"));
  return joined(parts, "; ");
}

std::string describe_rules(const LinkBoard& board) {
  const LinkRules& rules = board.rules;
  const std::string gravity = board.zones.empty() ? std::string(name_of(rules.gravity))
                                                  : "in " + counted(std::ssize(board.zones), "zone");
  std::string text = fmt::format("turns {}, outside {}, gravity {}", rules.turns, rules.outside, gravity);
  if (rules.reshuffles == LinkRules::unlimited) text += ", reshuffles unlimited";
  if (rules.reshuffles > 0) text += fmt::format(", reshuffles {}", rules.reshuffles);
  if (rules.time_limit > 0) text += fmt::format(", time limit {} s", rules.time_limit);
  return text;
}

std::string verdict_caveat(const LinkBoard& board) {
  std::vector<std::string> left_out;
  if (board.rules.reshuffles != 0) left_out.emplace_back("reshuffles");
  if (board.rules.time_limit != 0) left_out.emplace_back("the clock");
  return left_out.empty() ? "" : "the verdict is for play without " + joined(left_out, " or ");
}

std::optional<int> reshuffles_allowed(const LinkBoard& board) {
  const LinkRules& rules = board.rules;
  if (!rules.has_reshuffles_or_clock() || rules.reshuffles == LinkRules::unlimited) return std::nullopt;
  return rules.reshuffles;
}

std::string canonical_text(const LinkBoard& board) {
  const LinkRules& rules = board.rules;
  std::string text = fmt::format("link {} {:d} {} {} {}\n{}\n", rules.turns, rules.outside,
                                 name_of(rules.gravity), board.width, board.height, joined(board.cells, " "));
  for (const Cell cell : board.frozen) text += fmt::format("frozen {}\n", cell_text(cell));
  for (const Cell cell : board.stones) text += fmt::format("stone {}\n", cell_text(cell));
  for (const Zone& zone : std::set(board.zones.begin(), board.zones.end()))
    text += fmt::format("zone {} {} {} {} {}\n", zone.top, zone.left, zone.bottom, zone.right,
                        name_of(zone.gravity));
  return text;
}

Warnings likely_slips(const LinkBoard& board) {
  Warnings warnings = lookalike_kinds(tile_kinds(board));
  note_lone_column(board.width, board.cells.at(0), warnings);
  return warnings;
}

}  // namespace tileproof
