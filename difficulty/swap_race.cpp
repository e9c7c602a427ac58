// Successive halving: each round drops the worse half of the swaps, and gives the others twice the games.
#include "difficulty/swap_race.hpp"

#include <algorithm>

namespace tileproof {
namespace {

constexpr int first_round_games = 8;
constexpr int suggestions_per_entrant = 4;  // since some are repeats, or not allowed
constexpr double progress_weight = 0.5;     // which tells swaps apart while no game is won

struct Entrant {
  Swap swap;
  double gain = 0;
};

}  // namespace

std::optional<Swap> strongest_swap(DealSimulator& simulator, std::span<const double> skills, bool easier,
                                   int entrants, const std::function<bool(Swap)>& allowed, Random& random) {
  std::vector<Entrant> field;
  for (int i = 0; i < suggestions_per_entrant * entrants && std::ssize(field) < entrants; ++i) {
    const std::optional<Swap> swap =
        simulator.suggest_swap_for_crowd(skills[i % skills.size()], easier, random);
    if (!swap || !allowed(*swap)) continue;
    const Swap ordered = std::minmax(swap->first, swap->second);
    if (std::ranges::find(field, ordered, &Entrant::swap) == field.end()) field.push_back({ordered});
  }
  if (field.empty()) return std::nullopt;

  int played = 0;
  for (int games = first_round_games; field.size() > 1; games *= 2) {
    // All meet the same players, so that less of the difference between them is luck.
    const std::uint64_t seed = random.next();
    for (Entrant& entrant : field) {
      simulator.swap(entrant.swap);
      for (int game = played; game < played + games; ++game) {
        Random dice{seed, static_cast<std::uint64_t>(game)};
        const Playout result = simulator.attempt(skills[game % skills.size()], dice, nullptr);
        const double ease = (result.won ? 1 : 0) + progress_weight * result.progress;
        entrant.gain += easier ? ease : -ease;
      }
      simulator.swap(entrant.swap);
    }
    played += games;
    std::ranges::stable_sort(field, std::greater(), &Entrant::gain);
    field.resize((field.size() + 1) / 2);
  }
  return field.front().swap;
}

}  // namespace tileproof
