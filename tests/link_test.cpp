#include <fmt/format.h>

#include <deque>

#include "check/link/game.hpp"
#include "check/replay.hpp"
#include "gen/link/reshuffle.hpp"
#include "model/support/text.hpp"
#include "rules/link/falling.hpp"
#include "solver/complete_beam.hpp"
#include "solver/link/pairing_search.hpp"
#include "solver/solve.hpp"
#include "system/threads.hpp"
#include "tests/catch.hpp"
#include "tests/support.hpp"

using namespace tileproof;

namespace {

// Rows of one character a cell, with spaces between the rows.
LinkBoard grid(const std::string& rows, LinkRules rules = {}) {
  return {rules, static_cast<int>(words(rows)[0].size()), static_cast<int>(words(rows).size()),
          characters(joined(words(rows), ""))};
}

LinkBoard shuffled(int width, int height, int copies, LinkRules rules, Random& random) {
  LinkBoard board{rules, width, height};
  for (int i = 0; i < width * height; ++i) board.cells.push_back(std::to_string(i / copies));
  random.shuffle(board.cells);
  return board;
}

template <class Line>
Moves listed_moves(const LinkState<Line>& state) {
  Moves moves;
  for (int kind = 0; kind < state.kinds(); ++kind) {
    state.offer_moves(kind, [&](TilePair pair) {
      moves.push_back(state.text(pair));
      return false;
    });
  }
  std::ranges::sort(moves);
  return moves;
}

template <class Line>
void compare_with_checker(const LinkBoard& board, Random& random) {
  LinkState<Line> state(board);
  LinkGame game(board);
  for (Moves played;;) {
    Moves legal = legal_moves(board, played);
    std::ranges::sort(legal);
    REQUIRE(listed_moves(state) == legal);
    const std::optional<TilePair> some = state.find_move(random.below(state.kinds()));
    const std::optional<TilePair> pair = some ? some : state.find_move();
    REQUIRE(pair.has_value() == (game.outcome() == Outcome::unfinished));
    if (!pair) return;
    game.play(played.emplace_back(state.text(*pair)));
    REQUIRE(state.path(*pair).size() == game.last_frame().path.size());
    state.remove(*pair);
    state.restore(*pair);
    REQUIRE(listed_moves(state) == legal);
    state.remove(*pair);
  }
}

// Each position is taken up in the company of those before it.
void require_same_moves_all_game(const LinkBoard& board, const FallingPruning& pruning, Random& random) {
  using Rules = FallingRules<3>;
  const Rules rules(board, KindIndex(tile_kinds(board)), pruning);
  LinkState<ShortLine> state(board);
  std::deque<Rules::State> game{rules.start()};
  std::vector<const Rules::State*> company;
  for (;;) {
    const Rules::State& at = game.back();
    if (company.size() == (pruning.as_a_heap ? Rules::lanes : 2)) company.pop_back();
    const int lane = random.below(company.size() + 1);
    company.insert(company.begin() + lane, &at);
    std::vector<Rules::State> after;
    Moves moves;
    rules.steps(company, [&](int i, const Rules::Step& step) {
      if (i != lane) return;
      after.push_back(step.after);
      moves.push_back(state.text(rules.pair_of(at.left - step.after.left)));
    });
    std::ranges::sort(moves);
    REQUIRE(moves == listed_moves(state));
    if (after.empty()) break;
    game.push_back(after[random.below(after.size())]);
    state.remove(rules.pair_of(at.left - game.back().left));
  }
}

}  // namespace

TEST_CASE("paths keep to their turns, the ring and the walls") {
  const auto allows = [](const std::string& rows, LinkRules rules, const std::string& move) {
    return replay(grid(rows, rules), {move}).outcome != Outcome::illegal;
  };
  CHECK(allows("ABBA", {}, "0,0-0,3"));
  CHECK(allows("ABBA", {}, "0,3-0,0"));
  CHECK(!allows("ABBA", {.outside = false}, "0,0-0,3"));
  CHECK(!allows("ABBA", {.turns = 1}, "0,0-0,3"));
  CHECK(allows("A. BA", {.turns = 1}, "0,0-1,1"));
  CHECK(!allows("A. BA", {.turns = 0}, "0,0-1,1"));
  CHECK(!allows("A# #A", {}, "0,0-1,1"));
  CHECK(allows("A# #A", {.turns = 3}, "0,0-1,1"));
  for (const char* move : {"0,0-0,0", "0,0-0,1", "0,0-0,4", "0,0", "0,0-0,3-0,1", "a,b-c,d"})
    CHECK(!allows("ABBA", {}, move));
}

TEST_CASE("each gravity packs its lines after the first move") {
  using enum Gravity;
  const auto [gravity, across, expected] =
      GENERATE(table<Gravity, bool, std::string>({{left, true, "ABC..#D.."},
                                                  {right, true, "..ABC#..D"},
                                                  {split_horizontal, true, "AB..C#..D"},
                                                  {center_horizontal, true, "..ABC#D.."},
                                                  {up, false, "ABC..#D.."},
                                                  {down, false, "..ABC#..D"},
                                                  {split_vertical, false, "AB..C#..D"},
                                                  {center_vertical, false, "..ABC#D.."},
                                                  {none, true, ".AB.C#.D."}}));
  const std::string line = "XABXC#.D.";
  LinkGame game(grid(across ? line : joined(characters(line), " "), {.gravity = gravity}));
  CHECK(joined(game.board().cells, "") == line);
  CHECK(!game.play(across ? "0,0-0,3" : "0,0-3,0"));
  CHECK(joined(game.board().cells, "") == expected);
}

TEST_CASE("the fast rules and their index agree with the checker at every move") {
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    Random random{seed};
    const LinkBoard board = std::get<LinkBoard>(small_link(random));
    compare_with_checker<ShortLine>(board, random);
    compare_with_checker<LongLine>(board, random);
  }
  Random random{1};
  for (const Gravity gravity : {Gravity::none, Gravity::split_vertical}) {  // with many copies of a kind
    compare_with_checker<ShortLine>(shuffled(8, 8, 32, {.gravity = gravity}, random), random);
  }
  compare_with_checker<ShortLine>(shuffled(30, 2, 4, {.turns = 3}, random), random);
  compare_with_checker<LongLine>(shuffled(126, 1, 2, {.gravity = Gravity::center_horizontal}, random),
                                 random);
}

TEST_CASE("a heap has the moves of a board that was played, whichever way it falls") {
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    Random random{seed};
    const auto [width, height] =
        random.choice<std::pair<int, int>>({{30, 6}, {6, 30}, {16, 9}, {6, 4}, {12, 1}, {2, 6}});
    const auto gravity = random.choice<Gravity>({Gravity::down, Gravity::up, Gravity::left, Gravity::right});
    LinkBoard board = shuffled(width, height, random.choice<int>({2, 4, 12}), {.gravity = gravity}, random);
    if (seed % 2 == 1 && board.cells.size() > 12)
      std::ranges::replace(board.cells, std::string("0"), std::string(LinkBoard::empty));
    REQUIRE(sound_shortcuts(board).has(LinkShortcut::heaps));
    require_same_moves_all_game(board, {.as_a_heap = true}, random);
  }
}

TEST_CASE("a board laid out afresh has the moves of one that was played") {
  int boards = 0;
  for (std::uint64_t seed = 0; seed < 400; ++seed) {
    Random random{seed};
    LinkBoard board = seed % 10 == 0
                          ? shuffled(seed % 20 == 0 ? 30 : 10, 6, random.choice<int>({4, 6, 12}), {}, random)
                          : std::get<LinkBoard>(small_link(random));
    if (seed % 2 == 1) board = std::get<LinkBoard>(small_blocked_link(random));
    board.rules.gravity = static_cast<Gravity>(1 + random.below(8));
    const KindIndex kinds(tile_kinds(board));
    if (!has_gravity(board) || !FallingRules<3>::fit(board, kinds)) continue;
    ++boards;
    require_same_moves_all_game(board, {}, random);
  }
  CHECK(boards > 380);
}

TEST_CASE("the complete beam alone agrees with the plain search under gravity, also from mid-game") {
  std::map<Verdict, int> seen;
  for (std::uint64_t seed = 0; seed < 600; ++seed) {
    Random random{seed};
    const LinkRules rules{random.choice<int>({1, 2, 2, 3}), random.below(2) == 0,
                          static_cast<Gravity>(1 + random.below(8))};
    const LinkBoard start = shuffled(6, 4, random.choice<int>({2, 4, 4}), rules, random);
    const Moves moves = random_game(start, random);
    LinkGame game(start);
    for (const std::string& move : std::span(moves).first(random.below(moves.size() / 2 + 1)))
      game.play(move);
    const LinkBoard board = game.board();

    Meter meter({});
    CompleteBeam beam(FallingRules<3>(board, KindIndex(tile_kinds(board)), {}), 1 << 26, 1);
    const Finding<Bits<3>> finding = beam.run(1 << 30, meter);
    REQUIRE(finding.verdict == solve(board, {.engine = Engine::plain}).verdict);
    ++seen[finding.verdict];
    std::vector<TilePair> pairs;
    pairs.reserve(finding.steps.size());
    for (const Bits<3>& step : finding.steps) pairs.push_back(beam.rules().pair_of(step));
    REQUIRE(replay(board, moves_of(LinkState<ShortLine>(board), pairs)).outcome ==
            (finding.verdict == Verdict::solvable ? Outcome::won : Outcome::lost));
  }
  CHECK(seen[Verdict::solvable] > 100);
  CHECK(seen[Verdict::unsolvable] > 100);
}

TEST_CASE("probes fail side by side just as they do one by one") {
  std::size_t failures = 0;
  int boards = 0;
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    Random random{seed};
    const bool large = seed % 10 == 0;
    LinkBoard board = large ? shuffled(16, 9, 4, {}, random) : std::get<LinkBoard>(small_link(random));
    board.rules = {.outside = board.rules.outside};
    Meter meter({});
    const SameKindGraph graph = SameKindGraph::of(board, KindIndex(tile_kinds(board)), meter).value();
    const LinkState<ShortLine> state(board);
    Pairings pairings(graph, state.size());
    const Relaxation<ShortLine> start(state);
    if (!graph.unmatchable.empty() || !Relaxation(start).clears(pairings)) continue;
    std::vector<Probe> probes;
    for (int kind = 0; kind < state.kinds(); ++kind) {
      for (const TilePair pair : pairings.of_kind(kind)) probes.push_back({kind, pair});
    }
    Prober<ShortLine> prober(state, pairings, true, meter);
    const std::vector<Probe> failed = prober.one_by_one(start, probes);
    REQUIRE(prober.failing(start, probes) == failed);
    failures += failed.size();
    ++boards;
  }
  CHECK(boards > 150);
  CHECK(failures > 100);
}

TEST_CASE("the search over pairings alone agrees with the plain search") {
  std::map<Verdict, int> seen;
  for (std::uint64_t seed = 0; seed < 2000; ++seed) {
    Random random{seed};
    const int copies = random.choice<int>({4, 4, 6, 8});
    const LinkBoard board = shuffled(copies == 8 ? 4 : 6, 4, copies,
                                     {.turns = random.choice<int>({0, 1, 1, 2}), .outside = false}, random);
    Meter meter({});
    const SameKindGraph graph = SameKindGraph::of(board, KindIndex(tile_kinds(board)), meter).value();
    const Verdict truth = solve(board, {.engine = Engine::plain}).verdict;
    if (!graph.unmatchable.empty()) {
      REQUIRE(truth == Verdict::unsolvable);
      continue;
    }
    const LinkState<ShortLine> state(board);
    PairingSearch<ShortLine> search(state, graph, sound_shortcuts(board), meter);
    Finding<TilePair> finding;
    for (int effort = 1; finding.verdict == Verdict::unknown; effort *= 2) finding = search.run(effort);
    REQUIRE(finding.verdict == truth);
    REQUIRE((replay(board, moves_of(state, finding.steps)).outcome == Outcome::won) ==
            (truth == Verdict::solvable));
    ++seen[truth];
  }
  CHECK(seen[Verdict::solvable] > 50);
  CHECK(seen[Verdict::unsolvable] > 50);
}

TEST_CASE("a reason names the kinds and cells that lock each other, and no others") {
  const Decision lock = solve(grid("CCAB DDBA"), {});
  CHECK(lock.faults == std::vector{2, 3, 6, 7});
  CHECK(contains(lock.reason, "'A' at 0,2 and 1,3; 'B' at 0,3 and 1,2"));
  CHECK(solve(grid("AAA.BB"), {}).reason == "3 tiles of 'A' cannot be cleared 2 at a time");
  CHECK(contains(solve(grid("A#A", {.outside = false}), {}).reason,
                 "cannot all be joined in pairs: 'A' at 0,0 and 0,2"));
  CHECK(solve(grid(".. .#"), {}).verdict == Verdict::solvable);
}

TEST_CASE("boards of 100 by 100 are decided") {
  Random random{1};
  CHECK(solve(shuffled(100, 100, 500, {.gravity = GENERATE(Gravity::none, Gravity::down)}, random), {})
            .verdict == Verdict::solvable);
  CHECK(solve(shuffled(100, 100, 4, {}, random), {}).verdict == Verdict::unsolvable);
}

TEST_CASE("a reshuffle keeps the cells and the kinds, and fails only if no arrangement can be won") {
  std::map<Verdict, int> seen;
  for (std::uint64_t seed = 0; seed < 400; ++seed) {
    Random random{seed};
    const LinkBoard board = std::get<LinkBoard>(small_link(random));
    const auto [decision, after] = reshuffle(board, seed, {});
    ++seen[decision.verdict];
    REQUIRE(tile_cells(after) == tile_cells(board));
    REQUIRE(std::ranges::is_permutation(after.cells, board.cells));
    if (decision.verdict == Verdict::solvable) {
      REQUIRE(replay(after, decision.solution).outcome == Outcome::won);
    } else {
      LinkBoard alike = board;
      set_tile_kinds(alike, std::vector<std::string>(tile_cells(board).size(), "A"));
      REQUIRE(solve(alike, {.engine = Engine::plain}).verdict == Verdict::unsolvable);
    }
  }
  CHECK(seen[Verdict::unknown] == 0);
  CHECK(seen[Verdict::solvable] > 200);
  CHECK(seen[Verdict::unsolvable] > 5);
  CHECK(contains(reshuffle(grid("AAAB"), 1, {}).decision.reason, "3 tiles of 'A'"));
  CHECK(
      contains(reshuffle(grid("AB BA"), 1, {.engine = Engine::plain, .nodes = 0}).decision.reason, "budget"));
}

TEST_CASE("the fast state has the checker's moves among ice, stones and zones") {
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    INFO("seed " << seed);
    Random random{seed};
    compare_with_checker<ShortLine>(std::get<LinkBoard>(small_blocked_link(random)), random);
  }
  Random random{0};
  LinkBoard crowded = shuffled(10, 6, 30, {.gravity = Gravity::down}, random);
  crowded.frozen = {{0, 0}, {0, 1}, {2, 4}, {3, 4}, {5, 9}};
  compare_with_checker<LongLine>(crowded, random);
}

TEST_CASE("threads that each search the pairings of a board come to the verdict of one", "[threads]") {
  int searched = 0;
  for (std::uint64_t seed = 0; seed < 200 && searched < 6; ++seed) {
    Random random{seed};
    const LinkBoard board =
        shuffled(20, 10, 4, {.turns = seed % 2 == 0 ? 2 : 3, .outside = seed % 2 == 0}, random);
    const Decision alone = solve(board, {.nodes = 4000});
    if (alone.verdict == Verdict::unknown || alone.nodes < 300) continue;
    ++searched;
    with_threads(3, [&] { REQUIRE(solve(board, {.jobs = 3}).verdict == alone.verdict); });
  }
  CHECK(searched == 6);
}
