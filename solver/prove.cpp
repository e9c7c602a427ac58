#include "solver/prove.hpp"

#include "check/proof.hpp"
#include "model/support/compression.hpp"
#include "solver/games.hpp"

namespace tileproof {

std::optional<Proof> prove_dead(const Board& board, const SearchOptions& options) {
  if (flaw_in_every_game(board)) return Proof{Method::blockers, Compressor().finish()};
  const KindIndex kinds(tile_kinds(board));
  if (!kinds.clears_in(group_size(board))) return Proof{Method::counts, Compressor().finish()};
  Meter meter(options);
  return std::visit(
      [&]<class B>(const B& b) {
        if constexpr (GroupBoard<B>) {
          return prove_dead(b, kinds, meter);
        } else {
          return prove_dead(b, meter);
        }
      },
      board);
}

}  // namespace tileproof
