#include <fmt/core.h>

#include "bench/bench.hpp"
#include "difficulty/simulator.hpp"

namespace tileproof {

// Lost games end early, so the stack boards get a tray that never fills, and every game is a whole one.
void bench_playouts() {
  for (const char* spec : {"{game: stack, rules: {tray: 25}, deck: 12, layout: {tiles: 144, layers: 8}}",
                           "{game: link, deck: 18, layout: {width: 18, height: 8}}"}) {
    const std::vector<Board> boards = shuffled_boards(spec, 20);
    for (const auto [player, weight] : make_simulator(boards[0])->players()) {
      const int games = player == Player::planner ? 100 : 4000;
      Random random{1};
      int wins = 0;
      double seconds = 0;
      for (const Board& board : boards) {
        const auto simulator = make_simulator(board);
        seconds += seconds_of([&, player = player] {
          for (int i = 0; i < games; ++i) wins += simulator->play(player, {}, random, nullptr).won ? 1 : 0;
        });
      }
      const double total = 1.0 * games * static_cast<double>(boards.size());
      fmt::print("{:5}, 144 tiles, {:7}: {:6.0f} games/s, {:.0f}% played to the end\n", game_name(boards[0]),
                 name_of(player), total / seconds, 100 * wins / total);
    }
  }
}

}  // namespace tileproof
