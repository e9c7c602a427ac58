#include "tasks/check.hpp"

#include <algorithm>

#include "check/proof.hpp"
#include "check/replay.hpp"
#include "formats/proof.hpp"
#include "formats/stack/tile_ids.hpp"
#include "model/dealing.hpp"
#include "model/support/text.hpp"

namespace tileproof {

Replay check_moves(const Path& path, const std::optional<std::string>& moves,
                   std::optional<TrayBoosters> boosters, const Reading& reading, const Listener& listener) {
  const Level level = open_level(path, reading, listener);
  if (!moves && !level.solution)
    throw InputError(path_text(path), {}, "the level has no solution to replay; give --moves");
  return within_file(path_text(path), [&] {
    const Moves game = moves ? numbered_moves(level.board, words(*moves)) : *level.solution;
    return boosters ? replay(level.board, game, *boosters) : replay(level.board, game);
  });
}

ProofCheck check_proof(const Path& path, const Path& proof, const Reading& reading,
                       const Listener& listener) {
  Reading of_seeds = reading;
  of_seeds.blanks = Blanks::vouched;
  Level level = open_level(path, of_seeds, listener);
  const ProofFile file =
      within_file(path_text(proof), [&] { return read_proof(read_file(proof, limits::index_bytes)); });
  const auto proved = std::ranges::find(
      level.deal_seeds, file.digest, [&](const DealSeed& seed) { return digest(dealt_board(level, seed)); });
  if (proved != level.deal_seeds.end()) deal_in_place(level, DealSeed(*proved));
  if (file.digest != digest(level.board)) return {"it is about another level, or other rules"};
  listener.progress(0, 1);
  return {flaw_in_proof(level.board, file.proof), verdict_caveat(level.board)};
}

}  // namespace tileproof
