#include "model/link/board.hpp"

#include <fmt/format.h>

#include "model/kinds.hpp"
#include "model/slips.hpp"
#include "model/support/text.hpp"

namespace tileproof {
namespace {

std::string describe_cell(const LinkBoard& board, Cell cell) {
  const std::string name = board.names.empty() ? "" : board.names[cell.row * board.width + cell.col];
  return name.empty() ? cell_text(cell) : fmt::format("{} ({})", cell_text(cell), printable(name));
}

}  // namespace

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
  std::string text =
      fmt::format("turns {}, outside {}, gravity {}", rules.turns, rules.outside, name_of(rules.gravity));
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
  return fmt::format("link {} {:d} {} {} {}\n{}\n", rules.turns, rules.outside, name_of(rules.gravity),
                     board.width, board.height, joined(board.cells, " "));
}

Warnings likely_slips(const LinkBoard& board) {
  Warnings warnings = lookalike_kinds(tile_kinds(board));
  note_lone_column(board.width, board.cells.at(0), warnings);
  return warnings;
}

}  // namespace tileproof
