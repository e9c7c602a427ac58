#include "solver/prove.hpp"

#include "check/games.hpp"
#include "solver/reachable.hpp"

namespace tileproof {

std::optional<Proof> prove_dead(const Board& board, const SearchOptions& options) {
  const KindIndex kinds(tile_kinds(board));
  if (!kinds.clears_in(group_size(board))) return Proof{Method::counts, Compressor().finish()};
  Meter meter(options);
  return std::visit(
      [&]<class B>(const B& b) {
        if constexpr (GroupBoard<B>) {
          return prove_dead(b, kinds, meter);
        } else {
          return prove_by_reachable_games(start_game(b), start_game(b).bytes(), meter);
        }
      },
      board);
}

}  // namespace tileproof
