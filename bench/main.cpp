#include <fmt/core.h>

#include <algorithm>

#include "bench/bench.hpp"
#include "formats/spec.hpp"
#include "formats/yaml.hpp"
#include "gen/deal.hpp"
#include "gen/layout.hpp"

namespace tileproof {

const char* const deep_stack =
    "{game: stack, deck: 17, layout: {tiles: 210, layers: 24, piles: 2, towers: 2, shapes: [diamond, cross, "
    "pillars, "
    "triangle]}}";

std::vector<Board> shuffled_boards(const std::string& spec, int count) {
  const Spec read = read_spec(read_yaml(spec), "bench", {});
  std::vector<Board> boards;
  for (int number = 1; number <= count; ++number) {
    Random random{static_cast<std::uint64_t>(number)};
    auto [board, deck] = lay_out(read, number, random);
    set_tile_kinds(board, deal_at_random(board, deck, random).kinds);
    boards.push_back(std::move(board));
  }
  return boards;
}

double quantile(std::vector<double> values, double share) {
  std::ranges::sort(values);
  return values.at(static_cast<std::size_t>(share * static_cast<double>(values.size() - 1) + 0.499));
}

}  // namespace tileproof

int main(int argc, char** argv) {
  using namespace tileproof;
  const std::vector<std::pair<std::string, void (*)()>> parts{{"solver", bench_solver},
                                                              {"threads", bench_threads},
                                                              {"playouts", bench_playouts},
                                                              {"dead-lock", bench_dead_lock_test},
                                                              {"reshuffle", bench_reshuffle}};
  std::setvbuf(stdout, nullptr, _IOLBF, 0);
  int ran = 0;
  for (const auto& [name, run] : parts) {
    if (argc > 1 && std::count(argv + 1, argv + argc, name) == 0) continue;
    std::printf("\n## %s\n", name.c_str());
    run();
    ++ran;
  }
  if (ran >= argc - 1) return 0;
  std::fputs("The parts are solver, threads, playouts, dead-lock and reshuffle.\n", stderr);
  return 2;
}
