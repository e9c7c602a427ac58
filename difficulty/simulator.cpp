#include "difficulty/simulator.hpp"

#include "difficulty/games.hpp"

namespace tileproof {

std::unique_ptr<Simulator> make_simulator(const Board& board) {
  return std::visit([](const auto& b) -> std::unique_ptr<Simulator> { return simulator_for(b); }, board);
}

std::unique_ptr<DealSimulator> make_deal_simulator(const Board& board) {
  return visit_group_board([](const auto& b) { return simulator_for(b); }, board);
}

std::vector<Weighted> all_four_players() {
  return {{Player::random, 0.1}, {Player::casual, 0.3}, {Player::greedy, 0.3}, {Player::planner, 0.3}};
}

Player draw_player(const std::vector<Weighted>& players, Random& random) {
  double draw = random.unit();
  for (const auto [player, weight] : players) {
    draw -= weight;
    if (draw < 0) return player;
  }
  return players.back().player;
}

Player draw_player_of_skill(double skill, Random& random) {
  constexpr std::array ladder{Player::random, Player::casual, Player::greedy, Player::planner};
  constexpr int top = ladder.size() - 1;
  const auto rung = static_cast<int>(skill * top + random.unit());
  return ladder[std::clamp(rung, 0, top)];
}

}  // namespace tileproof
