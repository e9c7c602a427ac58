#include "model/dealing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>

#include "model/support/sha256.hpp"

namespace tileproof {
namespace {

std::vector<std::string> dealt_kinds(const Level& layout, DealSeed seed) {
  const Dealer dealer(layout);
  const std::vector<int> order = dealer.deal(seed);
  std::vector<std::string> kinds = tile_kinds(layout.board);
  for (std::size_t i = 0; i < order.size(); ++i) kinds[dealer.tiles()[i]] = layout.deck[order[i]].kind;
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

bool is_layout(const Level& level) { return is_group_board(level.board) && can_be_dealt(level); }

void require_dealable(const Level& layout) {
  if (layout.deck.empty()) {
    throw InputError(
        "this layout has no deck; give it a 'deck', such as {kinds: 7}, or name it in a spec that has one");
  }
  require_deck_for(blank_tiles(layout.board).size(), layout.deck);
}

Dealer::Dealer(const Level& layout) : layout_(layout), tiles_(blank_tiles(layout.board)) {
  require_dealable(layout);
  if (layout.window == 0) return;
  const auto height = [&](int tile) {
    return visit_group_board([&](const auto& board) { return board.layer_of(tile); }, layout.board);
  };
  std::ranges::stable_sort(tiles_, std::greater(), height);
}

std::vector<int> Dealer::deal(DealSeed seed) const {
  if (layout_.window == 0) return shuffled_order(layout_.deck, seed);
  return windowed_order(layout_.deck, group_size(layout_.board), layout_.window, seed);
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

void deal_in_place(Level& level, DealSeed seed) {
  level.board = dealt_board(level, seed);
  level.deck.clear();
  level.window = 0;
  level.deal_seeds.clear();
  if (level.difficulty.has("deals")) level.difficulty = {};
}

Board for_any_deal(Board board) {
  std::vector<std::string> kinds = tile_kinds(board);
  std::ranges::replace(kinds, std::string(), std::string(any_deal));
  set_tile_kinds(board, kinds);
  return board;
}

std::string digest_with_deck(const Level& level) {
  if (!is_layout(level)) return digest(level.board);
  std::string text = fmt::format("{} {}\n", digest(level.board), level.window);
  for (const auto& [kind, count] : level.deck) text += fmt::format("{} {}:{}\n", count, kind.size(), kind);
  return sha256(text);
}

}  // namespace tileproof
