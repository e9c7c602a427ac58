#include "model/edge/board.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "model/slips.hpp"
#include "model/support/text.hpp"

namespace tileproof {

const EdgeTile* EdgeBoard::find_tile(std::string_view id) const {
  for (const std::vector<EdgeTile>* tiles : {&own_tiles, &base_tiles()}) {
    const auto tile = std::ranges::find(*tiles, id, &EdgeTile::id);
    if (tile != tiles->end()) return &*tile;
  }
  return nullptr;
}

std::vector<std::string> area_cells(const EdgeBoard& board) {
  std::vector<std::string> cells;
  if (board.width == 0) return cells;
  for (const bool hole : board.holes) cells.emplace_back(hole ? "#" : ".");
  for (const LaidTile& tile : board.down)
    cells[tile.cell.row * board.width + tile.cell.col] = fmt::format("{}/{}", tile.id, tile.turns);
  return cells;
}

std::string describe_tile(const EdgeBoard& board, int tile) {
  return fmt::format("tile {} of the deck ({})", tile + 1, in_quotes(board.deck[tile]));
}

std::string describe_rules(const EdgeBoard& board) {
  const EdgeRules& rules = board.rules;
  return fmt::format("players {}, followers {}, fields {}, unfinished {}, discard {}", rules.players,
                     rules.followers, rules.fields, rules.unfinished, rules.discard);
}

std::string verdict_caveat(const EdgeBoard& board) {
  if (board.rules.players == 1) return "";
  return fmt::format(
      "this is about whether some line of play by all {} players meets the goal, not whether the first can "
      "force it",
      board.rules.players);
}

std::string canonical_text(const EdgeBoard& board) {
  std::string text = fmt::format("edge {}\n{} {:d}\n{} {} {}\n{}\n", describe_rules(board), board.goal.score,
                                 board.goal.closed, board.width, board.height, joined(area_cells(board), " "),
                                 joined(board.deck, " "));
  std::vector<EdgeTile> own = board.own_tiles;
  std::ranges::sort(own, {}, &EdgeTile::id);
  for (const EdgeTile& tile : own) {
    text += fmt::format("{} {:d}", tile.id, tile.pennant);
    for (const Segment& segment : tile.segments)
      text += fmt::format(" {}{}:{}", static_cast<char>(segment.terrain), segment.ports, segment.cities);
    text += '\n';
  }
  return text;
}

Warnings likely_slips(const EdgeBoard& board) { return lookalike_kinds(board.deck); }

// The blanks take the first tiles of the shuffled bag. A deck without blanks is itself the bag.
void deal_onto(EdgeBoard& board, DealSeed seed) {
  if (std::ranges::count(board.deck, "") == 0) {
    board.bag = KindIndex(board.deck).kinds;
    std::ranges::fill(board.deck, "");
  }
  std::vector<std::string> drawn(total_tiles(board.bag));
  deal_by_seed(drawn, board.bag, seed);
  std::size_t next = 0;
  for (std::string& id : board.deck) {
    if (id.empty()) id = drawn.at(next++);
  }
  board.bag.clear();
}

}  // namespace tileproof
