#include "solver/prove.hpp"

#include <algorithm>

#include "model/compression.hpp"

namespace tileproof {

std::optional<Proof> prove_dead(const Board& board, const SearchOptions& options) {
  const KindTable kinds(tile_kinds(board));
  if (std::ranges::any_of(kinds.kinds,
                          [&](const KindCount& kind) { return kind.count % group_size(board) != 0; })) {
    return Proof{Method::counts, Compressor().finish()};
  }
  Meter meter(options);
  return std::visit([&](const auto& b) { return prove_dead(b, kinds, meter); }, board);
}

}  // namespace tileproof
