// The classic slips in scoring, each played by both the plain rules and the fast ones.
#include "check/edge/game.hpp"
#include "check/replay.hpp"
#include "gen/layout.hpp"
#include "gen/maker.hpp"
#include "gen/repair.hpp"
#include "model/support/text.hpp"
#include "rules/edge/state.hpp"
#include "solver/edge/best_score.hpp"
#include "solver/edge/bounds.hpp"
#include "solver/solve.hpp"
#include "tests/catch.hpp"
#include "tests/support.hpp"

using namespace tileproof;

namespace {

using Scores = std::vector<int>;

EdgeBoard edge_from(const std::string& keys) {
  return std::get<EdgeBoard>(board_from("{game: edge, " + keys + "}"));
}

std::map<std::string, EdgeMove> spelt_moves(EdgeState& state) {
  std::vector<EdgeMove> moves;
  if (state.tiles_left() > 0) {
    state.for_each_placement(15, [&](EdgeMove placement) {
      state.try_placement(placement, true, [&](EdgeMove move) { moves.push_back(move); });
    });
  }
  std::map<std::string, EdgeMove> spelt;
  for (const EdgeMove move : moves) spelt[state.text(move)] = move;
  return spelt;
}

Scores scores_in(const EdgeState& state) {
  const EdgeScores all =
      state.tiles_left() == 0 ? state.table().final_scores() : state.table().counts().scores;
  return {all.begin(), all.begin() + state.setup().board.rules.players};
}

Scores scores_after(const std::string& keys, const std::string& moves) {
  const EdgeSetup setup(edge_from(keys));
  EdgeState fast(setup);
  EdgeGame plain(setup.board);
  for (const std::string& move : words(moves)) {
    REQUIRE(plain.play(move).value_or("legal") == "legal");
    fast.play(spelt_moves(fast).at(plain.last_frame().move));
  }
  CHECK(scores_in(fast) == plain.scores());
  return plain.scores();
}

EdgeBoard shuffled_edge(Random& random, std::size_t tiles) {
  EdgeBoard board{.rules = {random.between(1, 5), random.between(1, 7), random.chance(0.7),
                            random.chance(0.7), random.chance(0.5)},
                  .deck = spread_out(base_bag())};
  random.shuffle(board.deck);
  board.deck.resize(tiles);
  return board;
}

}  // namespace

TEST_CASE("the base game has 72 tiles of 24 designs") {
  CHECK(base_tiles().size() == 24);
  CHECK(total_tiles(base_bag()) + 1 == 72);
}

TEST_CASE("a road that closes on itself is complete, and a tile that it crosses twice counts once") {
  CHECK(scores_after("grid: ['V/3 .', '. .'], deck: [V, V, V, B], rules: {discard: false}",
                     "0,1,0,RS 1,1,1 1,0,2") == Scores{4});
  CHECK(scores_after("grid: ['X/0 .', '. .'], deck: [V, V, V, B]", "0,1,0,RS 1,1,1 1,0,2") == Scores{4});
}

TEST_CASE("two cities on one tile stay apart, until a ring joins them") {
  CHECK(scores_after("grid: [., H/0, .], deck: [E, E, B]", "0,0,2,CS 2,0,0,CN") == Scores{8});
  CHECK(scores_after("grid: ['. .', '. I/0'], deck: [N, N, N, B]", "0,1,3,CS 0,0,2 1,0,1") == Scores{8});
}

TEST_CASE("a move that joins regions of different owners pays a tie in full, and else the majority") {
  const std::string two = "rules: {players: 2}, grid: ['. . . .', 'B/0 B/0 B/0 B/0', '. . . .'], ";
  CHECK(scores_after(two + "deck: [E, E, F, B]", "0,0,1,CE 0,2,3,CW 0,1,0") == Scores{8, 8});
  const std::string three =
      "rules: {players: 2}, grid: ['B/0 . B/0', '. . .', 'B/0 B/0 B/0'], deck: [E, E, E, R, C]";
  CHECK(scores_after(three, "1,0,1,CE 1,2,3,CW 0,1,2,CS 1,1,0") == Scores{8, 0});
}

TEST_CASE("a region with a follower takes no other") {
  EdgeGame game(edge_from("deck: [U, U]"));
  CHECK(!game.play("0,1,0,RE"));
  CHECK(game.play("0,-1,0,RW") == "that road has a follower already, at 0,1");
}

TEST_CASE("the end scores fields, cloisters and what is unfinished") {
  CHECK(scores_after("deck: [E, B]", "-1,0,2,F0 1,0,0,M") == Scores{3 + 2});
  CHECK(scores_after("deck: [E, B], rules: {unfinished: false}", "-1,0,2,F0 1,0,0,M") == Scores{3});
  CHECK(scores_after("deck: [F]", "-1,0,1,CS") == Scores{3});
}

TEST_CASE("the fast rules follow the plain ones, and neither copies nor moves taken back leave a trace") {
  for (std::uint64_t seed = 0; seed < 24; ++seed) {
    INFO("seed " << seed);
    Random random{seed};
    const EdgeSetup setup(shuffled_edge(random, seed == 0 ? 71 : 20));
    const EdgeBounds bounds(setup);
    EdgeState fast(setup);
    EdgeGame plain(setup.board);
    int bound = bounds.most_score(fast);
    while (plain.outcome() == Outcome::unfinished) {
      const std::map<std::string, EdgeMove> moves = spelt_moves(fast);
      const std::string move = std::next(moves.begin(), random.below(moves.size()))->first;
      if (fast.drawn() % 4 == 0) REQUIRE(plain.legal_moves().size() == moves.size());
      EdgeState copy = fast;
      copy.play(moves.begin()->second);
      REQUIRE(!plain.play(move));
      fast.play(moves.at(move));
      REQUIRE(scores_in(fast) == plain.scores());
      if (fast.tiles_left() > 0) bound = std::min(bound, bounds.most_score(fast));
    }
    CHECK(fast.won() == (plain.outcome() == Outcome::won));
    CHECK(plain.scores()[0] <= bound);
  }
}

TEST_CASE("a reason names the tile that has no place, the gap or the bound") {
  const auto reason = [](const std::string& keys) { return solve(edge_from(keys), {}).reason; };

  CHECK(contains(reason("grid: ['B/0 . .'], deck: [B, C]"), "tile 2 of the deck ('C') has no place"));
  CHECK(
      contains(reason("deck: [U, U, U], goal: {closed: true}"), "no tile that is left fits the gap at -1,0"));
  CHECK(contains(reason("deck: [U], goal: {score: 99}"), "past the bound"));
}

TEST_CASE("the best score is the most that the plain search can reach") {
  int checked = 0;
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    Random random{seed};
    auto board = std::get<EdgeBoard>(small_edge(random));
    const std::optional<BestScore> best = best_score(board, {}, {});
    if (!best) continue;
    ++checked;
    CHECK(best->proved);
    CHECK(replay(board, best->solution).scores[0] == best->score);
    board.goal.score = best->score + 1;
    CHECK(solve(board, {.engine = Engine::plain}).verdict == Verdict::unsolvable);
  }
  CHECK(checked > 20);
}

TEST_CASE("repair reorders the deck") {
  const Repair mended = repair(edge_from("grid: ['B/0 . .'], deck: [C, E]"), {});
  CHECK(tile_kinds(mended.board) == words("E C"));
  CHECK(repair(edge_from("grid: ['B/0 . .'], deck: [C, C]"), {}).decision.verdict != Verdict::solvable);
}

TEST_CASE("a generated puzzle can be closed, and takes its goal from the best score") {
  const Made made = make_level(
      spec_from("{game: edge, plays: 4, deck: {tiles: 9}, goal: {closed: true, score: best}}"), {1});
  const auto& board = std::get<EdgeBoard>(made.level.board);
  CHECK(made.shortfall.empty());
  CHECK(board.goal.closed);
  CHECK(board.goal.score > 9);
  CHECK(replay(board, made.level.solution.value()).scores[0] == board.goal.score);
}

TEST_CASE("a table that is too hard to close in any other way still gets followers and a goal") {
  const Spec spec = spec_from(
      "{game: edge, plays: 1, budget: {nodes: 6000}, deck: {tiles: 24}, goal: {closed: true, score: 90%}}");
  for (int number = 1; number <= 3; ++number)
    CHECK(std::get<EdgeBoard>(make_level(spec, {number}).level.board).goal.score > 24);
}

TEST_CASE("a spec's goal takes the place of its layout's, and one that needs a search cannot be dealt") {
  const std::string layout = "layout: {file: '{game: edge, deck: [U, V], goal: {closed: true}}'}";
  CHECK(make_level(spec_from("{game: edge, plays: 4, goal: {closed: false}, " + layout + "}"), {1})
            .shortfall.empty());
  CHECK(
      contains(error_of([] { only_layout(spec_from("{game: edge, deck: {tiles: 5}, goal: {score: 90%}}")); }),
               "as a number"));
}

TEST_CASE("an inconsistent tile is refused with the cause") {
  const auto error = [](const std::string& tile) {
    return error_of([&] { edge_from("deck: [z], tiles: [{id: z, " + tile + "}]"); });
  };
  CHECK(error("edges: CFFF, cities: [N], fields: ['234567:N']") == "no error");
  CHECK(contains(error("edges: CFFF, fields: ['234567']"), "side N is C in 'edges', but no city reaches it"));
  CHECK(contains(error("edges: CFFF, cities: [N], fields: ['2345:N']"), "half-edge 6 is in 0 fields"));
  CHECK(contains(error("edges: CFFF, cities: [N], fields: ['234567:S']"), "a side that has none"));
  CHECK(contains(error("edges: CRFR, cities: [N], roads: [EW], fields: ['27', '3456:N']"),
                 "cannot touch the city CN"));
  CHECK(contains(error("edges: FRFR, roads: [EW], fields: ['0145', '2367']"), "would have to cross"));
  CHECK(error("edges: RRRR, roads: [EW, NS], fields: ['07', '12', '34', '56']") == "no error");
  CHECK(contains(error("edges: FFFF, fields: ['01234567'], pennant: true"), "exactly one city"));
}
