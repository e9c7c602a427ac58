#include <fmt/format.h>

#include <map>

#include "check/games.hpp"
#include "gen/link/reshuffle.hpp"
#include "model/random.hpp"
#include "rules/link/state.hpp"
#include "tools/bench/bench.hpp"

namespace tileproof {
namespace {

using State = LinkState<ShortLine>;

// What a game does without the index: the same test for a path, on all pairs of tiles.
bool has_move_by_scan(const State& state) {
  for (int a = 0; a < state.size(); ++a) {
    if (state.is_gone(a)) continue;
    for (int b = a + 1; b < state.size(); ++b) {
      if (state.kind_of(a) == state.kind_of(b) && !state.is_gone(b) && state.links(a, b)) return true;
    }
  }
  return false;
}

// Plays at random until no move is left, and shows each position to `visit`.
template <class Visit>
void play_out(State& state, Random& random, const Visit& visit) {
  while (state.find_move()) {
    const std::optional<TilePair> move = state.find_move(random.below(state.kinds()));
    if (!move) continue;
    visit(*move);
    state.remove(*move);
  }
}

void compare_tests(const char* title, const std::vector<State>& positions) {
  constexpr int repeats = 50;
  const auto time = [&](const auto& test) {
    std::size_t found = 0;
    const double seconds = seconds_of([&] {
      for (const State& position : positions) {
        for (int i = 0; i < repeats; ++i) {
          const State* volatile opaque = &position;
          found += test(*opaque) ? 1 : 0;
        }
      }
    });
    return std::pair(1e6 * seconds / repeats / static_cast<double>(positions.size()), found / repeats);
  };
  const auto [index, by_index] = time([](const State& state) { return state.find_move().has_value(); });
  const auto [scan, by_scan] = time(has_move_by_scan);
  fmt::print("{} {}: index {:.2f} us, scan of all pairs {:.2f} us, {:.0f}x ({} and {} have a move)\n",
             positions.size(), title, index, scan, scan / index, by_index, by_scan);
}

}  // namespace

void bench_dead_lock_test() {
  std::vector<State> in_play;
  std::vector<State> dead;
  Random random{1};
  for (const Board& board : shuffled_boards("{game: link, deck: 72, layout: {width: 24, height: 12}}", 300)) {
    State state(std::get<LinkBoard>(board));
    play_out(state, random, [&](TilePair /*move*/) { in_play.push_back(state); });
    if (state.left() > 0) dead.push_back(state);
  }
  compare_tests("positions of 24x12 boards in play", in_play);
  compare_tests("dead-locks of 24x12 boards", dead);
}

void bench_reshuffle() {
  constexpr std::size_t wanted = 10'000;
  for (const std::string_view gravity : gravity_names) {
    const std::vector<Board> boards = shuffled_boards(
        fmt::format("{{game: link, rules: {{gravity: {}}}, deck: 36, layout: {{width: 16, height: 9}}}}",
                    gravity),
        2000);
    Random random{1};
    std::vector<double> times;
    std::map<Verdict, int> verdicts;
    for (std::size_t i = 0; times.size() < wanted; ++i) {
      const auto& board = std::get<LinkBoard>(boards[i % boards.size()]);
      State state(board);
      std::vector<TilePair> pairs;
      play_out(state, random, [&](TilePair move) { pairs.push_back(move); });
      if (state.left() == 0) continue;
      const LinkGame game = game_after(board, moves_of(State(board), pairs));
      const Decision decision = reshuffle(game.board(), i, {.seconds = 10}).decision;
      times.push_back(1e3 * decision.seconds);
      ++verdicts[decision.verdict];
    }
    fmt::print(
        "gravity {:17} {} solvable, {} impossible, {} out of budget; median {:.2f} ms, worst {:.1f} ms\n",
        gravity, verdicts[Verdict::solvable], verdicts[Verdict::unsolvable], verdicts[Verdict::unknown],
        quantile(times, 0.5), quantile(times, 1));
  }
}

}  // namespace tileproof
