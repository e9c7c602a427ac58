#include "tasks/check.hpp"

#include <algorithm>

#include "check/proof.hpp"
#include "check/replay.hpp"
#include "formats/proof.hpp"
#include "model/dealing.hpp"
#include "model/support/text.hpp"

namespace tileproof {

Replay check_moves(const Path& path, const std::optional<std::string>& moves,
                   std::optional<TrayBoosters> boosters, const Reading& reading, const Listener& listener) {
  const Level level = open_level(path, reading, listener);
  if (!moves && !level.solution)
    throw InputError(path.string(), {}, "the level has no solution to replay; give --moves");
  const Moves game = moves ? words(*moves) : *level.solution;
  if (!boosters) return replay(level.board, game);
  return within_file(path.string(), [&] { return replay(level.board, game, *boosters); });
}

ProofCheck check_proof(const Path& path, const Path& proof, const Reading& reading,
                       const Listener& listener) {
  Reading of_seeds = reading;
  of_seeds.blanks = Blanks::vouched;
  Level level = open_level(path, of_seeds, listener);
  const ProofFile file =
      within_file(proof.string(), [&] { return read_proof(read_file(proof, limits::index_bytes)); });
  const auto proved = std::ranges::find(
      level.deal_seeds, file.digest, [&](const DealSeed& seed) { return digest(dealt_board(level, seed)); });
  if (proved != level.deal_seeds.end()) deal_in_place(level, DealSeed(*proved));
  if (file.digest != digest(level.board)) return {"it is about another level, or other rules"};
  listener.progress(0, 1);
  return {flaw_in_proof(level.board, file.proof), verdict_caveat(level.board)};
}

}  // namespace tileproof
