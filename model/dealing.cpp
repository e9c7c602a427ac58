#include "model/dealing.hpp"

#include <algorithm>

namespace tileproof {
namespace {

template <GroupBoard B>
void deal_onto(B& board, const std::vector<KindCount>& deck, DealSeed seed) {
  if (deck.empty())
    throw InputError("this layout has no deck; give it a 'deck', or name it in a spec that has one");
  std::vector<std::string> kinds = tile_kinds(board);
  deal_by_seed(kinds, deck, seed);
  set_tile_kinds(board, kinds);
}

void deal_onto(Match3Board& board, const std::vector<KindCount>& /*deck*/, DealSeed seed) {
  board.seed = (std::uint64_t{seed[0]} << 32 | seed[1]) ^ (std::uint64_t{seed[2]} << 32 | seed[3]);
}

// The blanks take the first tiles of the shuffled bag. A deck without blanks is itself the bag.
void deal_onto(EdgeBoard& board, const std::vector<KindCount>& /*deck*/, DealSeed seed) {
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

}  // namespace

bool can_be_dealt(const Level& level) {
  if (const auto* match3 = std::get_if<Match3Board>(&level.board)) return match3->uses_seed();
  return std::holds_alternative<EdgeBoard>(level.board) || !blank_tiles(level.board).empty();
}

Board dealt_board(const Level& level, DealSeed seed) {
  Board board = level.board;
  std::visit([&](auto& b) { deal_onto(b, level.deck, seed); }, board);
  return board;
}

}  // namespace tileproof
