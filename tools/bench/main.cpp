#include <fmt/format.h>

#include <algorithm>

#include "formats/spec.hpp"
#include "formats/yaml.hpp"
#include "gen/deal.hpp"
#include "gen/layout.hpp"
#include "gen/match3/generator.hpp"
#include "model/dealing.hpp"
#include "tools/bench/bench.hpp"

namespace tileproof {

namespace {

template <class GamePlan>
Board shuffled(const GamePlan& /*plan*/, const Spec& spec, int number, Random& random) {
  Level layout = lay_out(spec.chapters[0], number, {}, random);
  set_tile_kinds(layout.board, deal_fairly(layout, random).kinds);
  return layout.board;
}

Board shuffled(const Match3Plan& plan, const Spec& spec, int number, Random& random) {
  return draft(plan, spec.chapters[0], number, {}, random).board_at(plan.rules.rules.moves, random);
}

Board shuffled(const EdgePlan& /*plan*/, const Spec& spec, int number, Random& random) {
  return dealt_board(lay_out(spec.chapters[0], number, {}, random),
                     {1, 2, 3, static_cast<std::uint32_t>(random.next())});
}

}  // namespace

std::vector<Board> shuffled_boards(const std::string& spec, int count) {
  const Spec read = read_spec(read_yaml(spec), "bench", {});
  std::vector<Board> boards;
  for (int number = 1; number <= count; ++number) {
    Random random{static_cast<std::uint64_t>(number)};
    boards.push_back(std::visit([&](const auto& plan) { return shuffled(plan, read, number, random); },
                                read.chapters[0].plan));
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
  if (argc == 2 && std::string_view(argv[1]) == "--stack-boards") {
    print_stack_boards();
    return 0;
  }
  const std::vector<std::pair<std::string, void (*)()>> parts{{"solver", bench_solver},
                                                              {"hard", bench_hard},
                                                              {"growth", bench_growth},
                                                              {"threads", bench_threads},
                                                              {"rules", bench_rules},
                                                              {"playouts", bench_playouts},
                                                              {"dead-lock", bench_dead_lock_test},
                                                              {"reshuffle", bench_reshuffle},
                                                              {"crowd", bench_crowd}};
  std::setvbuf(stdout, nullptr, _IOLBF, 0);
  int ran = 0;
  for (const auto& [name, run] : parts) {
    if (argc > 1 && std::count(argv + 1, argv + argc, name) == 0) continue;
    std::printf("\n## %s\n", name.c_str());
    run();
    ++ran;
  }
  if (ran >= argc - 1) return 0;
  std::fputs("The parts are:", stderr);
  for (const auto& part : parts) std::fprintf(stderr, " %s", part.first.c_str());
  std::fputs("; and, each alone, studio and web.\n", stderr);
  return 2;
}
