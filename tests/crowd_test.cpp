#include <functional>
#include <map>

#include "check/replay.hpp"
#include "check/stack/game.hpp"
#include "check/stack/places.hpp"
#include "difficulty/simulator.hpp"
#include "gen/crowd_tuner.hpp"
#include "model/kinds.hpp"
#include "model/limits.hpp"
#include "tests/catch.hpp"
#include "tests/support.hpp"

using namespace tileproof;

namespace {

// Layers of a square grid, each half a tile off the last and with gaps, dealt by a fair shuffle.
StackBoard shuffled_heap(int tiles, int side, int kinds, Random& random, StackRules rules = {}) {
  StackBoard board{.rules = rules};
  for (int place = 0; std::ssize(board.tiles) < tiles; ++place) {
    const int layer = place / (side * side);
    const int row = place / side % side;
    const double shift = layer % 2 * 0.5;
    if (random.chance(0.7))
      board.tiles.push_back({.x = place % side + shift, .y = row + shift, .layer = layer});
  }
  std::vector<std::string> deck(tiles);
  for (int tile = 0; tile < tiles; ++tile) deck[tile] = std::to_string(tile / rules.match % kinds);
  random.shuffle(deck);
  set_tile_kinds(board, deck);
  return board;
}

Moves moves_of_attempt(const Board& board, double skill, std::uint64_t seed, Style style = Style::varied) {
  Random random{seed};
  Moves moves;
  make_simulator(board)->attempt({skill, style}, random, &moves);
  return moves;
}

double crowd_wins(Simulator& simulator, double skill, int games, Random& random) {
  int wins = 0;
  for (int game = 0; game < games; ++game) wins += simulator.attempt({skill}, random, nullptr).won ? 1 : 0;
  return 1.0 * wins / games;
}

// From the picture alone, with nothing shared with the players.
bool is_in_plain_view(const StackBoard& board, const std::vector<bool>& gone, int tile) {
  const StackTile& lower = board.tiles[tile];
  std::vector<StackTile> over;
  for (int upper = 0; upper < std::ssize(board.tiles); ++upper) {
    if (!gone[upper] && lies_on(board, upper, tile)) over.push_back(board.tiles[upper]);
  }
  if (over.empty() || lower.hidden) return over.empty();
  for (const double x : {lower.x + 0.25, lower.x + 0.75}) {
    for (const double y : {lower.y + 0.25, lower.y + 0.75}) {
      const auto hides = [&](const StackTile& t) { return x > t.x && x < t.x + 1 && y > t.y && y < t.y + 1; };
      if (std::ranges::none_of(over, hides)) return true;
    }
  }
  return false;
}

// A board that looks the same all through these moves, but for the kinds' names. All that is still out of
// sight is dealt anew, so the kinds' totals and their order of first appearance change too.
StackBoard look_alike(StackBoard board, const Moves& played, Random& random) {
  std::vector<bool> gone(board.tiles.size());
  for (const std::string& move : played) gone[std::stoi(move)] = true;
  const std::vector<std::string> kinds = tile_kinds(board);
  std::map<std::string, std::string> names;
  for (int tile = 0; tile < std::ssize(kinds); ++tile) {
    const bool seen = gone[tile] || is_in_plain_view(board, gone, tile);
    const std::string& kind = seen ? kinds[tile] : random.choice(kinds);
    board.tiles[tile].kind = names.emplace(kind, std::to_string(random.next())).first->second;
  }
  return board;
}

using WholeGame = std::function<Moves(const StackBoard&, std::uint64_t seed)>;

// How often the player's moves differ between boards that have so far looked the same.
int count_peeks(const WholeGame& play, int boards) {
  int peeks = 0;
  for (int number = 0; number < boards; ++number) {
    Random random{static_cast<std::uint64_t>(number)};
    StackBoard board = shuffled_heap(48, 3, 7, random);
    for (StackTile& tile : board.tiles) tile.hidden = random.chance(0.3);
    const Moves moves = play(board, number);
    for (int made = 0; made < std::ssize(moves); made += 2) {
      const Moves other = play(look_alike(board, {moves.begin(), moves.begin() + made}, random), number);
      const bool same = std::ssize(other) > made && std::equal(&moves[0], &moves[made] + 1, other.begin());
      peeks += same ? 0 : 1;
    }
  }
  return peeks;
}

// A player that always takes the free tile that it likes best.
WholeGame player_that_likes(const std::function<int(const StackBoard&, int tile)>& liking) {
  return [=](const StackBoard& board, std::uint64_t /*seed*/) {
    std::multimap<int, std::string, std::greater<>> wishes;
    for (int tile = 0; tile < std::ssize(board.tiles); ++tile)
      wishes.emplace(liking(board, tile), std::to_string(tile));
    Moves moves;
    for (StackGame game(board); game.outcome() == Outcome::unfinished;)
      moves.push_back(
          std::ranges::find_if(wishes, [&](auto& wish) { return !game.play(wish.second); })->second);
    return moves;
  };
}

}  // namespace

TEST_CASE("the crowd's games replay in the checker, in every game") {
  const auto small_board = GENERATE(&small_stack, &small_link, &small_match3, &small_edge);
  int wins = 0;
  int losses = 0;
  for (std::uint64_t seed = 0; seed < 150; ++seed) {
    Random random{seed};
    const Board board = small_board(random);
    const auto simulator = make_simulator(board);
    Moves moves{"left over"};
    for (const double skill : {0.0, 0.5, 1.0}) {
      const Playout game = simulator->attempt({skill}, random, &moves);
      INFO(game_name(board) << " seed " << seed << " skill " << skill);
      REQUIRE(replay(board, moves).outcome == (game.won ? Outcome::won : Outcome::lost));
      ++(game.won ? wins : losses);
    }
  }
  CHECK(wins > 20);
  CHECK(losses > 20);
}

TEST_CASE("the stack crowd plays the largest boards, and any rules") {
  Random random{1};
  const int most = limits::stack_tiles;
  for (const StackBoard& board :
       {shuffled_heap(most, 64, most / 2, random, {.tray = limits::tray, .match = 2}),
        shuffled_heap(400, 5, 8, random, {.tray = 80, .match = limits::match}),
        shuffled_heap(300, 1, 3, random)}) {
    Moves moves;
    const Playout game = make_simulator(board)->attempt({1}, random, &moves);
    CHECK(moves.size() >= 300);
    CHECK(replay(board, moves).outcome == (game.won ? Outcome::won : Outcome::lost));
  }
}

TEST_CASE("a list of covers hides tiles as layers do") {
  Random random{2};
  const StackBoard layered = shuffled_heap(60, 3, 8, random);
  StackBoard listed = layered;
  const std::vector<std::vector<int>> uppers = covered_by(layered);
  for (int lower = 0; lower < std::ssize(uppers); ++lower) {
    for (const int upper : uppers[lower]) listed.covers.push_back({upper, lower});
  }
  CHECK(moves_of_attempt(listed, 0.7, 1) == moves_of_attempt(layered, 0.7, 1));

  // Now only the list says what lies on what.
  for (StackTile& tile : listed.tiles) tile.layer = 0;
  const WholeGame flat = [&](const StackBoard& deal, std::uint64_t seed) {
    set_tile_kinds(listed, tile_kinds(deal));
    return moves_of_attempt(listed, 1, seed);
  };
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    const Moves moves = flat(layered, seed);
    const Moves other = flat(look_alike(layered, {moves.begin(), moves.begin() + 6}, random), seed);
    REQUIRE(std::equal(moves.begin(), moves.begin() + 7, other.begin()));
  }
}

TEST_CASE("no member of the crowd reads what it cannot see") {
  const double skill = GENERATE(0.0, 0.5, 1.0);
  const auto style = static_cast<Style>(GENERATE(range(0, style_count)));
  const WholeGame member = [&](const StackBoard& board, std::uint64_t seed) {
    return moves_of_attempt(board, skill, seed, style);
  };
  CHECK(count_peeks(member, 20) == 0);
}

TEST_CASE("players that peek are caught") {
  const auto twin_beneath = [](const StackBoard& board, int tile) {
    int twins = 0;
    for (int lower = 0; lower < tile; ++lower)
      twins += lies_on(board, tile, lower) && board.tiles[lower].kind == board.tiles[tile].kind ? 1 : 0;
    return twins;
  };
  const auto kind_number = [](const StackBoard& board, int tile) {
    return KindIndex(tile_kinds(board)).of_tile[tile];
  };
  const auto kind_total = [](const StackBoard& board, int tile) {
    return static_cast<int>(std::ranges::count(board.tiles, board.tiles[tile].kind, &StackTile::kind));
  };
  CHECK(count_peeks(player_that_likes(twin_beneath), 3) > 0);
  CHECK(count_peeks(player_that_likes(kind_number), 3) > 0);
  CHECK(count_peeks(player_that_likes(kind_total), 3) > 0);
  CHECK(count_peeks(player_that_likes([](const StackBoard&, int tile) { return tile; }), 3) == 0);
}

TEST_CASE("stack win rates rise with skill") {
  constexpr int boards = 30;
  std::array<double, 5> wins{};
  Random random{3};
  for (int number = 0; number < boards; ++number) {
    const auto simulator = make_simulator(shuffled_heap(54, 4, 9, random));
    for (int step = 0; step < std::ssize(wins); ++step)
      wins[step] += crowd_wins(*simulator, step / 4.0, 100, random) / boards;
  }
  for (std::size_t step = 1; step < wins.size(); ++step) CHECK(wins[step] > wins[step - 1] + 0.03);
}

TEST_CASE("in a game with a dial, marks say who wins, and skill gains wins") {
  const auto small_board = GENERATE(&small_match3, &small_edge);
  std::array<int, 2> wins{};
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    Random random{seed};
    const Board board = small_board(random);
    const auto simulator = make_simulator(board);
    for (int game = 0; game < 20; ++game) {
      const Playout result = simulator->attempt({game % 2 == 0 ? 0.0 : 1.0}, random, nullptr);
      const auto* match3 = std::get_if<Match3Board>(&board);
      const bool within = match3 != nullptr ? result.mark <= match3->rules.moves
                                            : result.mark >= std::get<EdgeBoard>(board).goal.score;
      REQUIRE(result.won == (result.mark >= 0 && within));
      wins[game % 2] += result.won ? 1 : 0;
    }
  }
  CHECK(wins[1] > 1.1 * wins[0]);
}

TEST_CASE("a stack game takes longer with more tiles, and with a crowded tray") {
  const auto seconds = [](const StackBoard& board) {
    Random random{4};
    return make_simulator(board)->attempt({0.5}, random, nullptr).seconds;
  };
  CHECK(seconds(pile_of("AAA")) > 0);
  CHECK(seconds(pile_of("AAABBBCCC")) > seconds(pile_of("AAABBB")));
  CHECK(seconds(pile_of("ABCABCABC")) > seconds(pile_of("AAABBBCCC")));
}

TEST_CASE("one swap moves the crowd's wins far, either way, and leaves fixed tiles alone") {
  const bool easier = GENERATE(true, false);
  const double goal = easier ? 1 : 0;
  std::vector<int> movable;
  for (int tile = 0; tile < 54; ++tile) {
    if (tile % 7 != 0) movable.push_back(tile);
  }
  double moved = 0;
  constexpr int boards = 6;
  Random random{5};
  for (int tuned = 0; tuned < boards;) {
    StackBoard board = shuffled_heap(54, 4, 9, random);
    const double before = crowd_wins(*make_simulator(board), 0.5, 300, random);
    if (before < 0.3 || before > 0.7) continue;
    ++tuned;
    const std::vector<std::string> kinds = tile_kinds(board);
    CrowdTuner tuner(board, movable, {.measure = Measure::pass_rate, .low = goal, .high = goal}, {}, random);
    std::int64_t plays = 100'000;
    tuner.run(plays, [&] { return tuner.kinds() == kinds; });
    for (int tile = 0; tile < 54; tile += 7) REQUIRE(tuner.kinds()[tile] == kinds[tile]);
    set_tile_kinds(board, tuner.kinds());
    moved += (crowd_wins(*make_simulator(board), 0.5, 300, random) - before) / boards;
  }
  CHECK((easier ? moved : -moved) > 0.12);
}

TEST_CASE("a simulator whose deal is swapped plays as one made for the swapped board") {
  Random random{6};
  StackBoard board = shuffled_heap(54, 4, 9, random);
  const auto simulator = make_deal_simulator(board);
  for (int i = 0; i < 20; ++i) {
    const Swap swap{random.below(54), random.below(54)};
    simulator->swap(swap);
    std::swap(board.tiles[swap.first].kind, board.tiles[swap.second].kind);
    Random dice{9};
    Moves moves;
    simulator->attempt({0.8}, dice, &moves);
    REQUIRE(moves == moves_of_attempt(board, 0.8, 9));
  }
}
