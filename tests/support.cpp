#include "tests/support.hpp"

#include "check/link_game.hpp"
#include "check/stack_game.hpp"
#include "formats/document.hpp"
#include "formats/encoding.hpp"
#include "formats/level.hpp"
#include "formats/spec.hpp"
#include "solver/solve.hpp"
#include "solver/threads.hpp"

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

Board small_stack(Random& random) {
  const int match = random.choice<int>({2, 3, 3, 3, 4, 5});
  StackBoard board{.rules = {random.between(match, 2 * match + 2), match}, .tile_width = 2, .tile_height = 2};
  std::vector<std::string> kinds;
  for (int group = random.between(10, 22) / match; group > 0; --group) {
    kinds.insert(kinds.end(), match, std::to_string(random.below(7)));
  }
  random.shuffle(kinds);
  const int spread = random.between(2, 7);
  for (const std::string& kind : kinds) {
    board.tiles.push_back(
        {1.0 * random.below(spread), 1.0 * random.below(spread), random.below(12), kind, random.chance(0.2)});
  }
  return board;
}

Board small_link(Random& random) {
  const Gravity gravity = random.chance(0.6) ? Gravity::none : static_cast<Gravity>(random.between(1, 8));
  LinkBoard board{.rules = {random.choice<int>({0, 1, 2, 2, 2, 2, 3, 5}), random.chance(0.6), gravity},
                  .width = random.between(3, 6),
                  .height = random.between(2, 5)};
  board.cells.assign(random.below(3), "#");
  const int pairs = (board.width * board.height - static_cast<int>(board.cells.size()) - random.below(3)) / 2;
  const int kinds = random.between(pairs / 4 + 1, pairs / 2 + 1);
  for (int pair = 0; pair < pairs; ++pair)
    board.cells.insert(board.cells.end(), 2, std::to_string(pair % kinds));
  board.cells.resize(board.width * board.height, ".");
  random.shuffle(board.cells);
  return board;
}

Moves legal_moves(const Board& board, const Moves& played) {
  const auto list = [&](auto game) {
    for (const std::string& move : played) game.play(move);
    Moves legal;
    auto trial = game;
    for (const std::string& move : typable_moves(game)) {
      if (trial.play(move)) continue;
      legal.push_back(move);
      trial = game;
    }
    return legal;
  };
  return std::visit([&](const auto& b) { return list(start_game(b)); }, board);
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
