#include <algorithm>
#include <numeric>

#include "check/replay.hpp"
#include "formats/difficulty.hpp"
#include "model/face_down.hpp"
#include "model/likeness.hpp"
#include "model/reviewed_games.hpp"
#include "solver/solve.hpp"
#include "tasks/losses.hpp"
#include "tests/catch.hpp"
#include "tests/support.hpp"

using namespace tileproof;

namespace {

std::optional<Likeness> likeness_between(const Board& first, const Board& second) {
  TwinFinder finder;
  CHECK(!finder.add("first", fingerprints_of(first)));
  const std::optional<Twin> twin = finder.add("second", fingerprints_of(second));
  return twin ? std::optional(twin->likeness) : std::nullopt;
}

std::optional<Likeness> likeness_of_texts(const std::string& first, const std::string& second) {
  return likeness_between(board_from(first), board_from(second));
}

StackBoard with_tiles_reordered(const StackBoard& board, Random& random) {
  std::vector<int> places(board.tiles.size());
  std::iota(places.begin(), places.end(), 0);
  random.shuffle(places);
  StackBoard reordered = board;
  for (std::size_t i = 0; i < places.size(); ++i) reordered.tiles[places[i]] = board.tiles[i];
  for (Cover& cover : reordered.covers) cover = {places[cover.upper], places[cover.lower]};
  return reordered;
}

// So crowded and uneven that it is not its own mirror image.
StackBoard heap_of_tiles(Random& random) {
  StackBoard board{.tile_width = 3, .tile_height = 7};
  for (int i = 0; i < 60; ++i) {
    board.tiles.push_back(
        {1.0 * random.below(12), 1.0 * random.below(30), i, std::to_string(i % 5), random.chance(0.2)});
  }
  return board;
}

}  // namespace

TEST_CASE("a stack is known in any order and place, renamed and mirrored") {
  Random random{41};
  for (int round = 0; round < 30; ++round) {
    const StackBoard board = heap_of_tiles(random);
    StackBoard other = with_tiles_reordered(board, random);
    for (StackTile& tile : other.tiles)
      tile = {tile.x + 0.1, tile.y - 9, 2 * tile.layer + 1, tile.kind, tile.hidden};
    CHECK(likeness_between(board, other) == Likeness::equal);
    ++other.rules.tray;
    CHECK(likeness_between(board, other) == Likeness::other_rules);
    for (StackTile& tile : other.tiles) tile.kind = std::to_string((std::stoi(tile.kind) + 1) % 5);
    CHECK(likeness_between(board, other) == Likeness::renamed);
    for (StackTile& tile : other.tiles) (round % 2 == 0 ? tile.x : tile.y) *= -1;
    CHECK(likeness_between(board, other) == Likeness::mirrored);

    other = board;
    std::swap(other.tiles[round].kind, other.tiles[round + 1].kind);
    CHECK(!likeness_between(board, other));
  }
}

TEST_CASE("a list of covers tells stacks apart") {
  StackBoard board{.tiles = {{0, 0, 0, "A"}, {0, 0, 0, "A"}, {0, 0, 0, "B"}, {0, 0, 0, "B"}},
                   .covers = {{0, 1}, {2, 3}}};
  StackBoard crossed = board;
  crossed.covers = {{0, 3}, {2, 1}};
  CHECK(likeness_between(board, board) == Likeness::equal);
  CHECK(!likeness_between(board, crossed));
}

TEST_CASE("link grids are known renamed, mirrored and turned") {
  const auto against = [](const std::string& rest) {
    return likeness_of_texts("{game: link, grid: ['A A B', '# C B', 'C . .']}", "{game: link, " + rest + "}");
  };
  CHECK(against("grid: ['A A B', '# C B', 'C . .']") == Likeness::equal);
  CHECK(against("grid: ['A A B', '# C B', 'C . .'], rules: {gravity: down}") == Likeness::other_rules);
  CHECK(against("grid: ['B B X', '# A X', 'A . .']") == Likeness::renamed);
  CHECK(against("grid: ['B A A', 'B C #', '. . C']") == Likeness::mirrored);
  CHECK(against("grid: ['C # A', '. C A', '. B B']") == Likeness::mirrored);
  CHECK(!against("grid: ['A A B', '. C B', 'C . .']"));
  CHECK(!against("grid: ['A B A', '# C B', 'C . .']"));
}

TEST_CASE("match3 levels are alike with their drops, and never upside down") {
  const auto level = [](const std::string& grid, const std::string& drops, int moves = 3) {
    return "{game: match3, goal: {score: 3}, rules: {moves: " + std::to_string(moves) + "}, grid: " + grid +
           ", drops: " + drops + "}";
  };
  const std::string first = level("['R G B', 'G R R', 'B B G']", "[R G, B G, G R]");
  CHECK(likeness_of_texts(first, first) == Likeness::equal);
  CHECK(likeness_of_texts(first, level("['R G B', 'G R R', 'B B G']", "[R G, B G, G R]", 4)) ==
        Likeness::other_rules);
  CHECK(likeness_of_texts(first, level("['G R B', 'R G G', 'B B R']", "[G R, B R, R G]")) ==
        Likeness::renamed);
  CHECK(likeness_of_texts(first, level("['B G R', 'R R G', 'G B B']", "[G R, B G, R G]")) ==
        Likeness::mirrored);
  CHECK(!likeness_of_texts(first, level("['B B G', 'G R R', 'R G B']", "[R G, B G, G R]")));
  CHECK(!likeness_of_texts(first, level("['R G B', 'G R R', 'B B G']", "[G R, B G, G R]")));

  const auto drawn = [](const std::string& seed) {
    return "{game: match3, goal: {score: 3}, rules: {moves: 3}, deck: 4, grid: ['? ? ? ?', '? ? ? ?', '? ? ? "
           "?'], "
           "seed: " +
           seed + "}";
  };
  CHECK(likeness_of_texts(drawn("1"), drawn("1")) == Likeness::equal);
  CHECK(!likeness_of_texts(drawn("1"), drawn("2")));
}

TEST_CASE("an edge level's mirror image has mirrored tiles") {
  const auto against = [](const std::string& rest) {
    return likeness_of_texts("{game: edge, grid: ['. . .', '. E/1 #'], deck: [J, U, E]}",
                             "{game: edge, " + rest + "}");
  };
  CHECK(against("grid: ['. . .', '. E/1 #'], deck: [J, U, E]") == Likeness::equal);
  CHECK(against("grid: ['. . .', '. E/1 #'], deck: [J, U, E], goal: {score: 2}") == Likeness::other_rules);
  // The road bends to the right in J, and to the left in K.
  CHECK(against("grid: ['. . .', '# E/3 .'], deck: [K, U, E]") == Likeness::mirrored);
  CHECK(against("grid: ['# E/3 .', '. . .'], deck: [J, U, E]") == Likeness::mirrored);
  CHECK(!against("grid: ['. . .', '# E/3 .'], deck: [J, U, E]"));
  CHECK(!against("grid: ['. . .', '. E/1 #'], deck: [U, J, E]"));
  CHECK(!against("grid: ['. . .', '. E/1 #'], deck: [J, V, E]"));
}

TEST_CASE("the losing move is the first that leaves no win, in every game") {
  for (const auto make : {small_stack, small_link, small_match3, small_edge}) {
    Random random{42};
    int lost_games = 0;
    for (int round = 0; round < 2000 && lost_games < 12; ++round) {
      const Board board = make(random);
      const Moves moves = random_game(board, random);
      if (replay(board, moves).outcome != Outcome::lost) continue;
      const Decision decision = solve(board, {});
      if (decision.verdict != Verdict::solvable) continue;
      ++lost_games;
      const std::optional<LostGame> game = find_losing_move(board, decision.solution, moves, 10'000'000);
      REQUIRE(game);
      Moves played(moves.begin(), moves.begin() + game->losing_move);
      CHECK(solve(board, {.engine = Engine::plain}, played).verdict == Verdict::unsolvable);
      played.back() = game->rescue;
      CHECK(solve(board, {.engine = Engine::plain}, played).verdict == Verdict::solvable);
    }
    CHECK(lost_games >= 5);
  }
}

TEST_CASE("a losing move that the budget does not reach is not guessed") {
  Random random{43};
  const StackBoard board = heap_of_tiles(random);
  const Decision decision = solve(board, {});
  REQUIRE(decision.verdict == Verdict::solvable);
  Moves moves;
  while (replay(board, moves).outcome != Outcome::lost) moves = random_game(board, random);
  CHECK(find_losing_move(board, decision.solution, moves, 1'000'000));
  CHECK(!find_losing_move(board, decision.solution, moves, 0));
}

TEST_CASE("a dead-lock is a trap only where there is no reshuffle") {
  Level level =
      level_from("{game: link, rules: {turns: 0, outside: false}, grid: ['A A .', 'B A B', '. A .']}");
  const Decision decision = solve(level.board, {});
  REQUIRE(decision.verdict == Verdict::solvable);
  const std::optional<Losses> losses = find_losses(level, decision.solution, {});
  REQUIRE(losses);
  REQUIRE(losses->traps.size() == 1);
  CHECK(losses->traps[0].tiles == std::vector{1, 3});
  CHECK(losses->traps[0].games == losses->games());
  CHECK(losses->decided.at(losses->typical).losing_move == 1);

  std::get<LinkBoard>(level.board).rules.reshuffles = 1;
  CHECK(!find_losses(level, decision.solution, {}));
}

TEST_CASE("knowing the face-down tiles changes no move") {
  Random random{44};
  for (int round = 0; round < 10; ++round) {
    const StackBoard board = heap_of_tiles(random);
    const StackBoard known = face_up_versions(board).at(round % 2);
    CHECK(count_face_down(board) > 0);
    CHECK(count_face_down(known) == 0);
    Moves played;
    for (const std::string& move : random_game(board, random)) {
      CHECK(legal_moves(known, played) == legal_moves(board, played));
      played.push_back(move);
    }
  }
}

TEST_CASE("a time limit's pass rates are written in steps, and end where they did") {
  PassRate rate{.dial = Dial::seconds, .by_dial = {0, 0, 0, 0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7}};
  const Tree tree = pass_rate_tree(rate);
  std::vector<std::string> written;
  for (const Tree& item : tree.find("by_dial")->items) written.push_back(item.text);
  CHECK(written == std::vector<std::string>{"0.1", "0.6", "0.7"});
}
