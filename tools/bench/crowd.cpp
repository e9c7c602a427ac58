#include <fmt/format.h>

#include "difficulty/simulator.hpp"
#include "tools/bench/bench.hpp"

namespace tileproof {

// Unlike the playouts, these boards have the usual rules, so a lost game ends early as it does in aiming.
void bench_crowd() {
  const char* const match3 =
      "{game: match3, rules: {moves: 20, specials: true, reshuffle: true}, deck: 5, "
      "goal: {score: 200}, layout: {width: 9, height: 9}}";
  for (const char* spec : {"{game: stack, deck: 10, layout: {tiles: 72, layers: 6}}",
                           "{game: stack, deck: 12, layout: {tiles: 144, layers: 8}}",
                           "{game: link, deck: 18, layout: {width: 18, height: 8}}", match3,
                           "{game: edge, rules: {players: 2, discard: true}, deck: {tiles: 71}}"}) {
    const std::vector<Board> boards = shuffled_boards(spec, 20);
    for (const double skill : {0.0, 0.5, 1.0}) {
      Random random{1};
      int games = 0;
      int wins = 0;
      double seconds = 0;
      for (const Board& board : boards) {
        const auto simulator = make_simulator(board);
        const int plays = simulator->default_plays() / 5;
        games += plays;
        seconds += seconds_of([&] {
          for (int i = 0; i < plays; ++i) wins += simulator->attempt({skill}, random, nullptr).won ? 1 : 0;
        });
      }
      fmt::print("{:6} {:3} tiles, skill {:.1f}: {:6.0f} games/s, {:.0f}% won\n", game_name(boards[0]),
                 tile_kinds(boards[0]).size(), skill, games / seconds, 100.0 * wins / games);
    }
  }
}

}  // namespace tileproof
