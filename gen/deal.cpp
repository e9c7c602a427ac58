#include "gen/deal.hpp"

#include "gen/games.hpp"
#include "model/dealing.hpp"

namespace tileproof {

Dealt deal_at_random(const Board& layout, const std::vector<KindCount>& deck, Random& random) {
  std::vector<std::string> pool = spread_out(deck);
  random.shuffle(pool);
  Dealt dealt{.kinds = tile_kinds(layout)};
  fill_blanks(dealt.kinds, std::move(pool));
  return dealt;
}

Dealt deal_fairly(const Level& layout, Random& random) {
  if (layout.window == 0) return deal_at_random(layout.board, layout.deck, random);
  return {.kinds = tile_kinds(dealt_board(layout, draw_deal_seed(random)))};
}

std::optional<Dealt> deal_in_order(const Board& layout, const std::vector<KindCount>& deck, Random& random) {
  return visit_group_board([&](const auto& board) { return deal_in_order(board, deck, random); }, layout);
}

}  // namespace tileproof
