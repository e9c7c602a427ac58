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
  for (int i = 0; i < plays; ++i) wins += simulator.attempt(1, random, nullptr).won ? 1 : 0;
  return share_of(wins, plays);
}

Fairness::Finding finding_from(Estimate expert, Estimate knowing) {
  if (expert.value >= hardly_ever) return Fairness::Finding::fair;
  return knowing.low - expert.high > knowledge_pays ? Fairness::Finding::unfair : Fairness::Finding::hard;
}

}  // namespace

std::optional<Fairness> judge_fairness(const Board& board, const Grading& grading) {
  Fairness fairness{.face_down = count_face_down(board)};
  if (fairness.face_down == 0) return std::nullopt;
  const std::unique_ptr<Simulator> blind = make_simulator(board);
  const Board known = std::visit([](const auto& b) -> Board { return with_face_down_known(b); }, board);
  Random random{grading.seed, digest_number(board), fairness_stream};
  fairness.plays = std::min(most_expert_games, blind->default_plays());
  fairness.expert = expert_wins(*blind, fairness.plays, random);
  fairness.knowing = expert_wins(*make_simulator(known), fairness.plays, random);
  fairness.finding = finding_from(fairness.expert, fairness.knowing);
  return fairness;
}

}  // namespace tileproof
