#include "tasks/fairness.hpp"

#include <algorithm>

#include "difficulty/simulator.hpp"
#include "difficulty/statistics.hpp"
#include "model/face_down.hpp"
#include "model/reviewed_games.hpp"

namespace tileproof {
namespace {

constexpr std::uint64_t fairness_stream = 200;  // apart from those that rate the level
constexpr int most_expert_games = 400;
constexpr double hardly_ever = 0.1;
constexpr double knowledge_pays = 0.1;  // more wins than this, beyond the noise

Estimate expert_wins(Simulator& simulator, int plays, Random& random) {
  int wins = 0;
  for (int i = 0; i < plays; ++i) wins += simulator.attempt({.skill = 1}, random, nullptr).won ? 1 : 0;
  return share_of(wins, plays);
}

// A player that sees deep into piles may dig too eagerly, so it counts with whichever view serves it best.
Estimate knowing_expert_wins(const Board& board, int plays, Random& random) {
  Estimate best;
  const auto try_versions = [&](const auto& b) {
    for (const auto& version : face_up_versions(b)) {
      const Estimate wins = expert_wins(*make_simulator(version), plays, random);
      if (wins.value >= best.value) best = wins;
    }
  };
  std::visit(try_versions, board);
  return best;
}

}  // namespace

std::optional<Fairness> judge_fairness(const Board& board, const Grading& grading) {
  Fairness fairness{.face_down = count_face_down(board)};
  if (fairness.face_down == 0) return std::nullopt;
  const std::unique_ptr<Simulator> blind = make_simulator(board);
  Random random{grading.seed, digest_number(board), fairness_stream};
  fairness.plays = std::min(most_expert_games, blind->default_plays());
  fairness.expert = expert_wins(*blind, fairness.plays, random);
  if (fairness.expert.value >= hardly_ever) return fairness;
  fairness.knowing = knowing_expert_wins(board, fairness.plays, random);
  const bool is_unfair = fairness.knowing.low - fairness.expert.high > knowledge_pays;
  fairness.finding = is_unfair ? Fairness::Finding::unfair : Fairness::Finding::hard;
  return fairness;
}

}  // namespace tileproof
