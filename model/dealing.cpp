#include "model/dealing.hpp"

namespace tileproof {
namespace {

std::vector<std::string> dealt_kinds(const Level& level, DealSeed seed) {
  if (level.deck.empty())
    throw InputError("this layout has no deck; give it a 'deck', or name it in a spec that has one");
  std::vector<std::string> kinds = tile_kinds(level.board);
  deal_by_seed(kinds, level.deck, seed);
  return kinds;
}

}  // namespace

bool can_be_dealt(const Level& level) {
  return std::visit(
      [&]<class B>(const B& board) {
        if constexpr (GroupBoard<B>) {
          return !blank_tiles(level.board).empty();
        } else {
          return takes_deal_seed(board);
        }
      },
      level.board);
}

Board dealt_board(const Level& level, DealSeed seed) {
  return std::visit(
      [&]<class B>(B board) -> Board {
        if constexpr (GroupBoard<B>) {
          set_tile_kinds(board, dealt_kinds(level, seed));
        } else {
          deal_onto(board, seed);
        }
        return board;
      },
      level.board);
}

}  // namespace tileproof
