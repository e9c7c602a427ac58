#include <fmt/format.h>

#include <fstream>
#include <numeric>

#include "formats/json.hpp"
#include "formats/level.hpp"
#include "solver/solve.hpp"
#include "system/threads.hpp"
#include "tools/bench/bench.hpp"

namespace tileproof {
namespace {

struct Family {
  std::string title;
  std::string spec;
};

// Towers under a wide top with side piles, like the real boards.
Family deep_stack(int tiles) {
  return {fmt::format("stack, {} tiles", tiles),
          fmt::format("{{game: stack, deck: 15, layout: {{tiles: {}, layers: {}, piles: 2, towers: 2, "
                      "shapes: [diamond, cross, pillars, triangle]}}}}",
                      tiles, tiles / 9)};
}

Family link_grid(int width, int height, const char* gravity = "none") {
  return {fmt::format("link {}x{}, gravity {}", width, height, gravity),
          fmt::format("{{game: link, rules: {{gravity: {}}}, deck: {}, layout: {{width: {}, height: {}}}}}",
                      gravity, width * height / 4, width, height)};
}

Family crowded_stack() {
  return {"stack, 240 tiles, 20 kinds", "{game: stack, deck: 20, layout: {tiles: 240, layers: 20}}"};
}

Family blocked_stack() {
  return {"stack, 144 tiles, blockers",
          "{game: stack, deck: 14, layout: {tiles: 144}, blockers: {ice: 4, bushes: 4, glue: 6, bombs: 2}}"};
}

Family blocked_link() {
  return {"link 14x7, blockers",
          "{game: link, deck: 24, layout: {width: 14, height: 7}, blockers: {ice: 8, stones: 8, zones: 2}}"};
}

Family match3_grid(int moves) {
  return {fmt::format("match3 9x9, {} moves", moves),
          fmt::format("{{game: match3, rules: {{moves: {}}}, deck: 6, goal: {{score: {}}}, layout: {{width: "
                      "9, height: 9}}}}",
                      moves, 16 * moves)};
}

Family edge_puzzle(int tiles) {
  return {fmt::format("edge, {} tiles", tiles),
          fmt::format("{{game: edge, deck: {{tiles: {}}}, goal: {{score: {}}}}}", tiles, 7 * tiles / 2)};
}

// The most memory that the process has held since the last call. Only Linux tells.
double peak_mebibytes() {
  std::ifstream status("/proc/self/status");
  double kibibytes = 0;
  for (std::string word; status >> word;) {
    if (word == "VmHWM:") status >> kibibytes;
  }
  std::ofstream("/proc/self/clear_refs") << 5;
  return kibibytes / 1024;
}

// A narrow column under a wide top, with piles beside it. The piles' help can be spent in millions of ways
// before the column turns out to be dead.
std::vector<Board> column_boards(int piles, bool is_upside_down, int count) {
  constexpr int column_layers = 22;
  constexpr int pile_tiles = 9;
  constexpr int kinds = 14;
  StackBoard board{.tile_width = 2, .tile_height = 2};
  const auto add_layer = [&](int layer, int across, int down) {
    for (int row = 0; row < down; ++row) {
      for (int col = 0; col < across; ++col)
        board.tiles.push_back({.x = 2.0 * col - across, .y = 2.0 * row - down, .layer = layer});
    }
  };
  for (int layer = 0; layer < column_layers; ++layer) add_layer(layer, 2, 1 + layer % 2);
  for (int side = 3; side <= 6; ++side) add_layer(column_layers + side, side, side);
  for (int i = 0; i < piles * pile_tiles || board.tiles.size() % 3 != 0; ++i)
    board.tiles.push_back({.x = 20 + 2.0 * (i % piles), .layer = i / piles});
  std::vector<Board> boards;
  std::vector<std::string> deck;
  for (StackTile& tile : board.tiles) {
    tile.layer *= is_upside_down ? -1 : 1;
    deck.push_back(std::to_string(deck.size() / 3 % kinds));
  }
  for (Random random{1}; std::ssize(boards) < count;) {
    random.shuffle(deck);
    set_tile_kinds(boards.emplace_back(board), deck);
  }
  return boards;
}

void measure(const std::string& title, const std::vector<Board>& boards, Engine engine) {
  std::vector<double> times;
  std::array<int, 3> verdicts{};
  double nodes = 0;
  peak_mebibytes();
  for (const Board& board : boards) {
    const Decision decision = solve(board, {.engine = engine, .seconds = 1});
    times.push_back(decision.seconds);
    ++verdicts.at(static_cast<std::size_t>(decision.verdict));
    nodes += static_cast<double>(decision.nodes);
  }
  const double total = std::accumulate(times.begin(), times.end(), 0.0);
  fmt::print(
      "{:26} {:5} decided {:4}/{:<4} ({:2} dead)  median {:7.2f} ms  99% {:6.1f} ms  total {:5.2f} s  "
      "{:5.0f}k nodes/s  {:3.0f} MiB\n",
      title, std::array{"auto", "dfs", "plain"}.at(static_cast<std::size_t>(engine)),
      verdicts[1] + verdicts[2], boards.size(), verdicts[2], 1e3 * quantile(times, 0.5),
      1e3 * quantile(times, 0.99), total, nodes / total / 1e3, peak_mebibytes());
}

void measure(const Family& family, int count, Engine engine) {
  measure(family.title, shuffled_boards(family.spec, count), engine);
}

void compare_threads(const std::string& title, const std::vector<Board>& boards, Engine engine) {
  const auto seconds_on = [&](int jobs) {
    return seconds_of([&] {
      with_threads(jobs, [&] {
        in_order(jobs, boards.size(), [&](std::size_t i) {
          solve(boards[i], {.engine = engine, .jobs = jobs, .seconds = 30});
          return [] {};
        });
      });
    });
  };
  const double one = seconds_on(1);
  fmt::print("{:50} {:5.2f} s on one thread", title, one);
  for (int jobs = 2; jobs <= std::max(2, core_count()); jobs *= 2)
    fmt::print(", {:.2f}x on {}", one / seconds_on(jobs), jobs);
  fmt::print("\n");
}

}  // namespace

void bench_solver() {
  for (const Family& family : {deep_stack(210), blocked_stack(), link_grid(16, 9), link_grid(16, 9, "down"),
                               blocked_link(), match3_grid(12), edge_puzzle(12)}) {
    for (const Engine engine : {Engine::automatic, Engine::plain}) measure(family, 50, engine);
  }
  measure({"edge, whole base deck", "{game: edge, deck: {tiles: 71}}"}, 1000, Engine::automatic);
}

// Each family is hard in a way of its own.
void bench_hard() {
  constexpr int count = 40;
  for (const Engine engine : {Engine::automatic, Engine::dfs}) {
    measure("stack, a column and piles", column_boards(6, false, count), engine);
    measure("the same upside down", column_boards(6, true, count), engine);
    measure(deep_stack(315), count, engine);
    measure(crowded_stack(), count, engine);
  }
}

void print_stack_boards() {
  constexpr int count = 30;
  const auto print = [](const std::string& title, const std::vector<Board>& boards) {
    for (const Board& board : boards)
      fmt::print("{}\n", json_line(level_tree({.name = title, .board = board})));
  };
  for (const Family& family : {deep_stack(210), deep_stack(315), crowded_stack(), blocked_stack()})
    print(family.title, shuffled_boards(family.spec, count));
  print("stack, a column and piles", column_boards(6, false, count));
}

void bench_growth() {
  for (const Family& family : {deep_stack(105), deep_stack(210), deep_stack(315), link_grid(12, 6),
                               link_grid(16, 9), link_grid(24, 12), match3_grid(12), match3_grid(24),
                               match3_grid(48), edge_puzzle(12), edge_puzzle(24), edge_puzzle(48)}) {
    measure(family, 30, Engine::automatic);
  }
}

// A dead level is the same work in any order. A solvable one is luck, so it counts only in a batch.
void bench_threads() {
  const Family dead_match3{
      "match3 9x9, 5 moves",
      "{game: match3, rules: {moves: 5}, deck: 6, goal: {score: 200}, layout: {width: 9, height: 9}}"};
  const Family still_link{"link 24x16, 6 of a kind",
                          "{game: link, deck: 64, layout: {width: 24, height: 16}}"};
  const Family dead_edge{"edge, 6 tiles",
                         "{game: edge, deck: {tiles: 6}, rules: {followers: 2}, goal: {score: 22}}"};
  for (const auto& [family, count] :
       {std::pair(deep_stack(210), 80), std::pair(link_grid(16, 9, "down"), 400), std::pair(still_link, 100),
        std::pair(dead_match3, 16), std::pair(dead_edge, 16)}) {
    std::vector<Board> decided;
    std::pair<double, Board> hardest;
    for (const Board& board : shuffled_boards(family.spec, count)) {
      const Decision quick = solve(board, {.seconds = 1.5});
      if (quick.verdict != Verdict::unknown) decided.push_back(board);
      if (quick.verdict == Verdict::unsolvable && quick.seconds > hardest.first)
        hardest = {quick.seconds, board};
    }
    compare_threads(fmt::format("{}, a batch of {}", family.title, decided.size()), decided,
                    Engine::automatic);
    if (hardest.first > 0.1)
      compare_threads(family.title + ", the hardest dead one", {hardest.second}, Engine::automatic);
  }
}

}  // namespace tileproof
