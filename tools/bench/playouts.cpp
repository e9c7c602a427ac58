#include <fmt/format.h>

#include "difficulty/simulator.hpp"
#include "rules/match3/state.hpp"
#include "tools/bench/bench.hpp"

namespace tileproof {

// Lost games end early, so stack gets a tray that never fills, match3 reshuffles, and edge discards.
void bench_playouts() {
  for (const char* spec : {"{game: stack, rules: {tray: 25}, deck: 12, layout: {tiles: 144, layers: 8}}",
                           "{game: link, deck: 18, layout: {width: 18, height: 8}}",
                           "{game: match3, rules: {moves: 20, specials: true, reshuffle: true}, deck: 5, "
                           "goal: {score: 200}, layout: {width: 9, height: 9}}",
                           "{game: edge, rules: {players: 2, discard: true}, deck: {tiles: 71}}"}) {
    const std::vector<Board> boards = shuffled_boards(spec, 20);
    for (const auto [player, weight] : make_simulator(boards[0])->players()) {
      Random random{1};
      int games = 0;
      int wins = 0;
      double seconds = 0;
      for (const Board& board : boards) {
        const auto simulator = make_simulator(board);
        const int plays = simulator->default_plays() / (player == Player::planner ? 10 : 1);
        games += plays;
        seconds += seconds_of([&, player = player] {
          for (int i = 0; i < plays; ++i) wins += simulator->play(player, {}, random, nullptr).won ? 1 : 0;
        });
      }
      fmt::print("{:6} {:7}: {:6.0f} games/s, {:.0f}% won\n", game_name(boards[0]), name_of(player),
                 games / seconds, 100.0 * wins / games);
    }
  }
}

// Each move is chosen from a list of all that are legal, and played to the end of its cascade.
void bench_rules() {
  for (const char* specials : {"false", "true"}) {
    const std::string spec = fmt::format(
        "{{game: match3, rules: {{moves: 30, specials: {}}}, deck: 5, goal: {{score: 99999}}, layout: "
        "{{width: 9, height: 9}}}}",
        specials);
    Random random{1};
    double moves = 0;
    double points = 0;
    double seconds = 0;
    std::vector<Match3Move> legal;
    for (const Board& board : shuffled_boards(spec, 50)) {
      const Match3Setup setup(std::get<Match3Board>(board));
      const Match3State start(setup, 1);
      seconds += seconds_of([&] {
        for (int game = 0; game < 1000; ++game) {
          Match3State state = start;
          for (; state.moves_left() > 0 && !state.is_endless(); ++moves) {
            legal.clear();
            state.for_each_move([&](Match3Move move) { legal.push_back(move); });
            if (legal.empty()) break;
            state.play(random.choice(legal));
          }
          points += state.score();
        }
      });
    }
    fmt::print("match3 9x9, 5 kinds, specials {:5}: {:.2f}M moves/s, {:.1f} tiles a move\n", specials,
               moves / seconds / 1e6, points / moves);
  }
}

}  // namespace tileproof
