#pragma once

#include <optional>
#include <unordered_set>

#include "check/reachable.hpp"
#include "model/support/compression.hpp"
#include "solver/meter.hpp"

namespace tileproof {

// Writes a `reachable` proof: every game that can still go on, a ply for each move, each as a move from a
// game of the ply before. It walks by the plain rules, since the proof must name games exactly as the
// checker tells them apart; so it is also a second opinion on the verdict. A game takes about `game_bytes`.
// If `bounded`, it leaves out the games that the checker calls hopeless.
template <ListsMoves Game>
std::optional<Proof> prove_by_reachable_games(const Game& start, std::size_t game_bytes, bool bounded,
                                              Meter& meter) {
  const auto is_hopeless = [&](const Game& game) { return bounded && game.hopeless(); };
  const std::size_t room =
      std::min(limits::proof_layer_games, meter.options().memory_bytes / (3 * game_bytes));
  Compressor body;
  std::vector<Game> ply;
  if (!is_hopeless(start)) ply.push_back(start);
  do {
    std::vector<Game> next;
    std::vector<std::pair<std::uint32_t, std::string>> links;
    std::unordered_set<std::string> seen;
    for (std::uint32_t parent = 0; parent < ply.size(); ++parent) {
      for (const std::string& move : ply[parent].legal_moves()) {
        Game game = ply[parent];
        game.play(move);
        const Outcome outcome = game.outcome();
        if (outcome == Outcome::won)
          throw std::logic_error("a level that was found unsolvable has a solution");
        if (outcome == Outcome::lost || is_hopeless(game) || !seen.insert(game.state()).second) continue;
        next.push_back(std::move(game));
        links.emplace_back(parent, move);
      }
      if (next.size() > room || !meter.spend(1)) return std::nullopt;
    }
    body.write_number(links.size(), 4);
    for (const auto& [parent, move] : links) {
      body.write_number(parent, 4);
      body.write_number(move.size(), 1);
      body.write({reinterpret_cast<const std::uint8_t*>(move.data()), move.size()});
    }
    ply = std::move(next);
  } while (!ply.empty());
  return Proof{Method::reachable, body.finish()};
}

}  // namespace tileproof
