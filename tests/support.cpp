#include "tests/support.hpp"

#include <map>

#include "check/games.hpp"
#include "formats/document.hpp"
#include "formats/encoding.hpp"
#include "formats/level.hpp"
#include "formats/spec.hpp"
#include "solver/solve.hpp"
#include "system/threads.hpp"

namespace tileproof {
namespace {

Moves typable_moves(const StackGame& game) {
  Moves moves;
  for (std::size_t tile = 0; tile < game.board().tiles.size(); ++tile) moves.push_back(std::to_string(tile));
  return moves;
}

Moves typable_moves(const LinkGame& game) {
  const LinkBoard board = game.board();
  const std::vector<Cell> cells = tile_cells(board);
  Moves moves;
  for (const Cell a : cells) {
    for (const Cell b : cells) {
      if (a < b && board.at(a) == board.at(b)) moves.push_back(move_text(a, b));
    }
  }
  return moves;
}

// Where there are too many to try, the game's own list must do.
template <class Game>
Moves typable_moves(const Game& game) {
  return game.legal_moves();
}

template <class Game>
Moves legal_moves_in(const Game& game) {
  Moves legal;
  Game trial = game;
  for (const std::string& move : typable_moves(game)) {
    if (trial.play(move)) continue;
    legal.push_back(move);
    trial = game;
  }
  return legal;
}

// A position is known by the tiles that are gone or, in a game with a score, by its depth and state.
template <class Game>
double chance_from(const Game& game, std::vector<int> taken,
                   std::map<std::pair<std::vector<int>, std::string>, double>& known) {
  if (game.outcome() != Outcome::unfinished) return game.outcome() == Outcome::won ? 1 : 0;
  std::ranges::sort(taken);
  std::pair key(taken, std::string());
  if constexpr (requires { game.state(); }) key.second = game.state();
  if (known.contains(key)) return known[key];
  const Moves legal = legal_moves_in(game);
  double chance = 0;
  for (const std::string& move : legal) {
    Game after = game;
    after.play(move);
    std::vector<int> gone{-1};
    if (key.second.empty()) gone = after.last_frame().taken;
    gone.insert(gone.end(), taken.begin(), taken.end());
    chance += chance_from(after, gone, known) / static_cast<double>(legal.size());
  }
  return known[key] = chance;
}

}  // namespace

Level level_from(const std::string& text, const std::string& file_name) {
  return read_level(read_document(decode_text(text), file_name));
}

Board board_from(const std::string& yaml) { return level_from(yaml).board; }

Spec spec_from(const std::string& yaml) {
  // A layout's "path" is its text.
  return read_spec(read_document(yaml, "spec.yaml"), "test",
                   [](const std::string& path, const Board&) { return level_from(path); });
}

StackBoard pile_of(const std::string& kinds, StackRules rules) {
  StackBoard board{.rules = rules};
  for (const char kind : kinds)
    board.tiles.push_back({.layer = -static_cast<int>(board.tiles.size()), .kind = {kind}});
  return board;
}

std::string error_of(const std::function<void()>& work) {
  try {
    work();
  } catch (const InputError& error) {
    return error.what();
  }
  return "no error";
}

bool contains(const std::string& text, const std::string& part) {
  return text.find(part) != std::string::npos;
}

Moves legal_moves(const Board& board, const Moves& played) {
  const auto list = [&](auto game) {
    for (const std::string& move : played) game.play(move);
    return legal_moves_in(game);
  };
  return std::visit([&](const auto& b) { return list(start_game(b)); }, board);
}

double exact_chance(const Board& board) {
  std::map<std::pair<std::vector<int>, std::string>, double> known;
  return std::visit([&](const auto& b) { return chance_from(start_game(b), {}, known); }, board);
}

Moves random_game(const Board& board, Random& random) {
  Moves played;
  for (Moves legal; !(legal = legal_moves(board, played)).empty();) played.push_back(random.choice(legal));
  return played;
}

Decision solve_on(int jobs, const Board& board, SearchOptions options, const Moves& played) {
  Decision decision;
  options.jobs = jobs;
  with_threads(jobs, [&] { decision = solve(board, options, played); });
  return decision;
}

}  // namespace tileproof
