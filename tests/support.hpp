#pragma once

#include <functional>
#include <set>
#include <string>
#include <vector>

#include "model/level.hpp"
#include "model/random.hpp"
#include "model/spec.hpp"
#include "model/verdict.hpp"

namespace tileproof {

Level level_from(const std::string& text, const std::string& file_name = "level.yaml");
Board board_from(const std::string& yaml);
Spec spec_from(const std::string& yaml);

// A single pile, top tile first, one character a kind.
StackBoard pile_of(const std::string& kinds, StackRules rules = {});

// The message of the InputError that `work` throws, or "no error".
std::string error_of(const std::function<void()>& work);

bool contains(const std::string& text, const std::string& part);

// Small boards with varied rules, of which many are dead.
Board small_stack(Random& random);
Board small_link(Random& random);
Board small_blocked_stack(Random& random);
Board small_blocked_link(Random& random);
Board small_match3(Random& random);
Board small_edge(Random& random);

// Of any size, with every piece and rule, and a goal that no game reaches.
Match3Board cluttered_match3(Random& random, int width, int height);

// By asking the plain checker about every move that could be typed.
Moves legal_moves(const Board& board, const Moves& played);

// The random player's chance, from the plain checker alone. It is above 0 exactly if the game can be won.
double exact_chance(const Board& board);

// Whether the plain checker alone can find a win. Unlike `exact_chance`, it knows a game by its `state`.
template <class Game>
bool plainly_winnable(const Game& game, std::set<std::string>& seen) {
  if (game.outcome() != Outcome::unfinished || !seen.insert(game.state()).second)
    return game.outcome() == Outcome::won;
  for (const std::string& move : game.legal_moves()) {
    Game after = game;
    after.play(move);
    if (plainly_winnable(after, seen)) return true;
  }
  return false;
}

template <class Game>
Verdict plain_verdict(const Game& game) {
  std::set<std::string> seen;
  return plainly_winnable(game, seen) ? Verdict::solvable : Verdict::unsolvable;
}

Moves random_game(const Board& board, Random& random);

// Decides with so many real threads.
Decision solve_on(int jobs, const Board& board, SearchOptions options, const Moves& played = {});

}  // namespace tileproof
