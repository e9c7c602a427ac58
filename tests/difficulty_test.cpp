#include <map>
#include <set>

#include "check/replay.hpp"
#include "difficulty/rate.hpp"
#include "difficulty/stack/greedy_policy.hpp"
#include "difficulty/stack/planner.hpp"
#include "difficulty/statistics.hpp"
#include "gen/maker.hpp"
#include "tests/catch.hpp"
#include "tests/support.hpp"

using namespace tileproof;

namespace {

StackBoard dealt_stack(int number) {
  const Spec spec = spec_from("{game: stack, plays: 1, deck: 10, layout: {tiles: 90, layers: 7, piles: 2}}");
  return std::get<StackBoard>(make_level(spec, {number}).level.board);
}

// The documented rule, word for word.
std::set<int> liked_by_greedy(const StackState& state) {
  const int match = state.rules().match;
  const auto rank = [&](int tile) {
    const int held = state.held()[state.kind_of(tile)];
    const int free = state.free()[state.kind_of(tile)];
    return std::pair(match - held <= std::min(free, state.room()) ? match : std::min(held + free, match - 1),
                     held);
  };
  const std::vector<int> free = state.free_tiles();
  const auto best = rank(std::ranges::max(free, {}, rank));
  std::set<int> liked;
  std::ranges::copy_if(free, std::inserter(liked, liked.end()), [&](int tile) { return rank(tile) == best; });
  return liked;
}

const PlayerResult& result_of(const Difficulty& difficulty, Player player) {
  return *std::ranges::find(difficulty.players, player, &PlayerResult::player);
}

}  // namespace

TEST_CASE("intervals are Wilson's") {
  CHECK(std::lround(1e4 * share_of(81, 263).low) == 2553);
  CHECK(std::lround(1e4 * share_of(81, 263).high) == 3662);
  CHECK(share_of(0, 20).low == 0);
  CHECK(std::lround(1e4 * share_of(0, 20).high) == 1611);
}

TEST_CASE("greedy picks among all the tiles that its rule likes, and no others") {
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    Random random{seed};
    StackState state(seed < 3 ? dealt_stack(static_cast<int>(seed) + 1)
                              : std::get<StackBoard>(small_stack(random)));
    GreedyPolicy policy(state);
    while (!state.over()) {
      const std::set<int> liked = liked_by_greedy(state);
      std::set<int> picked;
      for (std::size_t i = 0; i < 25 * liked.size(); ++i) {
        StackState copy = state;
        picked.insert(policy.move(Player::greedy, copy, random));
      }
      REQUIRE(picked == liked);
      policy.move(Player::greedy, state, random);
    }
  }
}

TEST_CASE("players make legal moves, and never read a face-down tile") {
  const Player player = GENERATE(Player::random, Player::casual, Player::greedy, Player::planner);
  for (int number = 1; number <= 6; ++number) {
    StackBoard board = dealt_stack(number);
    Random random{static_cast<std::uint64_t>(number)};
    for (StackTile& tile : board.tiles) tile.hidden = tile.hidden || random.chance(0.3);
    StackState state(board);
    GreedyPolicy policy(state);
    Planner planner(board);
    const auto choose = [&](StackState copy, Random dice) {
      return player == Player::planner ? planner.plan(copy, dice)
                                       : std::vector{policy.move(player, copy, dice)};
    };
    std::vector<int> played;
    while (!state.over()) {
      std::vector<int> unseen;
      for (int tile = 0; tile < state.size(); ++tile) {
        if (board.tiles[tile].hidden && state.blockers_of(tile) > 0) unseen.push_back(tile);
      }
      StackState other(board);
      for (const int tile : unseen) other.swap_kinds(tile, random.choice(unseen));
      other.restart();
      for (const int tile : played) other.pick_tile(tile);
      const std::vector<int> choice = choose(state, random);
      REQUIRE(choose(other, random) == choice);
      for (const int tile : choice) state.pick_tile(played.emplace_back(tile));
    }
    Moves moves;
    for (const int tile : played) moves.push_back(std::to_string(tile));
    CHECK(replay(board, moves).outcome == (state.won() ? Outcome::won : Outcome::lost));
  }
}

TEST_CASE("the planner beats greedy, and the casual player does worse") {
  const Spec spec = spec_from(
      "{game: stack, plays: 400, deck: 10, layout: {tiles: 90, layers: 6}, difficulty: {win_rate: [0.3, "
      "0.5]}}");
  std::map<Player, double> mean;
  for (int number = 1; number <= 4; ++number) {
    for (const PlayerResult& result : rate(make_level(spec, {number}).level.board, {}, 1000, 7).players) {
      mean[result.player] += result.win_rate.value / 4;
    }
  }
  CHECK(mean[Player::planner] > mean[Player::greedy] + 0.15);
  CHECK(mean[Player::casual] < mean[Player::greedy]);
}

TEST_CASE("each booster helps, and is counted") {
  const Boosters boosters =
      GENERATE(Boosters{.undo = 9}, Boosters{.shuffle = 2}, Boosters{.move_out = 2}, Boosters{.revive = 2});
  static const Board board =
      make_level(
          spec_from("{game: stack, deck: 8, layout: {tiles: 48, layers: 5}, difficulty: {win_rate: 0.3}}"),
          {1})
          .level.board;
  const PlayerResult casual = result_of(rate(board, {boosters}, 4000, 1), Player::casual);
  CHECK(casual.boosted.value().value > casual.win_rate.high);
  CHECK((casual.boosters_used > 0 && casual.boosters_used <= boosters.total()));

  const Difficulty locked = rate(board_from("{game: link, grid: [A B, B A]}"), {{.shuffle = 30}}, 100, 1);
  CHECK(locked.players[0].win_rate.value == 0);
  CHECK(locked.players[0].boosted.value().value == 1);
}

TEST_CASE("the score tells apart levels that nobody wins, and says where they are lost") {
  const Difficulty early = rate(pile_of("ABCDABCDABCDEEEFFFGGGHHH"), {}, 50, 1);
  const Difficulty late = rate(pile_of("EEEFFFGGGHHHABCDABCDABCD"), {}, 50, 1);
  CHECK(early.score.value == 100);
  CHECK(late.score.value == 75);
  CHECK(late.deaths[5] == 1);
  CHECK(late.death_map[11] == 0);
  CHECK(late.death_map[12] == 1);
  CHECK(rate(pile_of("AAABBB"), {}, 50, 1).grade() == "trivial");
}

TEST_CASE("link boards of one size and deck differ in score and time") {
  const Conditions limit{.time_limit = 11};
  const Difficulty open =
      rate(board_from("{game: link, rules: {turns: 0}, grid: [A A B B C C, D D E E F F, G G H H I I]}"),
           limit, 400, 1);
  const Difficulty buried =
      rate(board_from("{game: link, rules: {turns: 0}, grid: [C B A A B C, I H G G H I, F E D D E F]}"),
           limit, 400, 1);
  CHECK(open.players[1].win_rate.value == buried.players[1].win_rate.value);
  CHECK(open.score.high < buried.score.low);
  CHECK(open.players[1].seconds < buried.players[1].seconds);
  CHECK(open.players[1].timed.value().low > buried.players[1].timed.value().high);
}
