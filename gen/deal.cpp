#include "gen/deal.hpp"

#include "gen/games.hpp"

namespace tileproof {

Dealt deal_at_random(const Board& layout, const std::vector<KindCount>& deck, Random& random) {
  std::vector<std::string> pool = spread_out(deck);
  random.shuffle(pool);
  Dealt dealt{.kinds = tile_kinds(layout)};
  fill_blanks(dealt.kinds, std::move(pool));
  return dealt;
}

std::optional<Dealt> deal_in_order(const Board& layout, const std::vector<KindCount>& deck, Random& random) {
  return visit_group_board([&](const auto& board) { return deal_in_order(board, deck, random); }, layout);
}

}  // namespace tileproof
