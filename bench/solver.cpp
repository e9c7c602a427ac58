#include <fmt/core.h>

#include <numeric>

#include "bench/bench.hpp"
#include "solver/solve.hpp"
#include "solver/threads.hpp"

namespace tileproof {
namespace {

void measure(const std::string& title, const std::vector<Board>& boards, Engine engine, double timeout) {
  std::vector<double> times;
  std::array<int, 3> verdicts{};
  double nodes = 0;
  for (const Board& board : boards) {
    const Decision decision = solve(board, {.engine = engine, .seconds = timeout});
    times.push_back(decision.seconds);
    ++verdicts.at(static_cast<std::size_t>(decision.verdict));
    nodes += static_cast<double>(decision.nodes);
  }
  const double total = std::accumulate(times.begin(), times.end(), 0.0);
  fmt::print(
      "{:24} {:5} decided {:3}/{} ({:2} dead)  median {:7.2f} ms  99% {:6.0f} ms  total {:5.2f} s  {:.2f}M "
      "nodes/s\n",
      title, engine == Engine::plain ? "plain" : "auto", verdicts[1] + verdicts[2], boards.size(),
      verdicts[2], 1e3 * quantile(times, 0.5), 1e3 * quantile(times, 0.99), total, nodes / total / 1e6);
}

double seconds_for(const std::vector<Board>& boards, int jobs, Engine engine) {
  return seconds_of([&] {
    with_threads(jobs, [&] {
      in_order(jobs, boards.size(), [&](std::size_t i) {
        solve(boards[i], {.engine = engine, .jobs = jobs, .nodes = 20'000'000});
        return [] {};
      });
    });
  });
}

}  // namespace

void bench_solver() {
  const std::vector<std::pair<std::string, std::string>> sets{
      {"stack, 210 tiles", deep_stack},
      {"link 16x9", "{game: link, deck: 36, layout: {width: 16, height: 9}}"},
      {"link 16x9, gravity down",
       "{game: link, rules: {gravity: down}, deck: 36, layout: {width: 16, height: 9}}"}};
  for (const auto& [title, spec] : sets) {
    for (const Engine engine : {Engine::automatic, Engine::plain})
      measure(title, shuffled_boards(spec, 100), engine, 1);
  }
}

void bench_threads() {
  const std::vector<Board> boards = shuffled_boards(deep_stack, 60);
  std::vector<Board> decided;
  int hard = 0;
  for (const Board& board : boards) {
    const Decision quick = solve(board, {.nodes = 5'000'000});
    if (quick.verdict != Verdict::unknown) decided.push_back(board);
    if (quick.verdict != Verdict::unsolvable || quick.nodes < 1'500'000 || ++hard > 3) continue;
    const double one = seconds_for({board}, 1, Engine::dfs);
    fmt::print("a dead deal, dfs: {:.2f} s on one thread, {:.2f}x as fast on two\n", one,
               one / seconds_for({board}, 2, Engine::dfs));
  }
  const double one = seconds_for(decided, 1, Engine::automatic);
  fmt::print("a batch of {}: {:.2f} s on one thread, {:.2f}x as fast on two\n", decided.size(), one,
             one / seconds_for(decided, 2, Engine::automatic));
}

}  // namespace tileproof
