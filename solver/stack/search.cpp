#include "solver/stack/search.hpp"

#include <algorithm>
#include <utility>

#include "rules/stack/step_finder.hpp"
#include "solver/beam.hpp"
#include "solver/depth_first.hpp"
#include "solver/rounds.hpp"
#include "solver/stack/ranking.hpp"
#include "solver/stack/reasons.hpp"
#include "solver/stack/sizes.hpp"

namespace tileproof {
namespace {

// The engines of one direction. Each direction has a memo of its own, since a set of tiles means another
// position in each.
template <std::size_t Words, std::size_t Kinds>
class Attack {
 public:
  using Position = StackPosition<Words, Kinds>;

  Attack(const StackBoard& board, const Course& course, std::size_t memo_bytes, Meter& meter)
      : board_(board),
        course_(course),
        meter_(meter),
        tables_(course, rank_course(course), meter.options().engine != Engine::plain),
        start_(tables_),
        prover_(start_, memo_bytes) {}

  Decision prove(std::int64_t nodes) {
    return decision_of(prover_.run(nodes, meter_.options().jobs, meter_));
  }

  Decision scout(std::int64_t nodes, std::size_t bytes) {
    const std::size_t tiles = course_.tiles.size();
    const std::size_t steps =
        1 + tiles * (course_.direction == Direction::forwards ? 1 : course_.rules.match - 1) /
                course_.rules.match;
    const std::size_t width = std::min(1 + nodes / steps, Beam<Position>::widest(bytes, tiles));
    if (width == std::exchange(last_width_, width)) return {};
    return decision_of(Beam<Position>::search(start_, width, meter_));
  }

 private:
  [[nodiscard]] Decision decision_of(const Finding<StackStep>& finding) const {
    if (finding.verdict == Verdict::unsolvable) return explain_overflow(board_, course_, reached());
    if (finding.verdict == Verdict::unknown) return {};
    Decision decision{.verdict = Verdict::solvable};
    for (const StackStep& step : finding.steps) {
      for (int i = 0; i < step.size; ++i) {
        decision.solution.push_back(std::to_string(course_.tiles[step.tiles[i]].index));
      }
    }
    if (course_.direction == Direction::backwards) std::ranges::reverse(decision.solution);
    return decision;
  }

  [[nodiscard]] std::vector<bool> reached() const {
    Bits<Words> tiles;
    prover_.memo().for_each_key([&](std::span<const std::uint64_t> key) {
      for (std::size_t i = 0; i < Words; ++i) tiles.words[i] |= key[i];
    });
    std::vector<bool> marks(course_.tiles.size());
    tiles.for_each([&](int tile) { marks[tile] = true; });
    return marks;
  }

  const StackBoard& board_;
  const Course& course_;
  Meter& meter_;
  CourseTables<Words> tables_;
  Position start_;
  DepthFirst<Position> prover_;
  std::size_t last_width_ = 0;
};

template <std::size_t Words, std::size_t Kinds>
Decision search_sized(const StackBoard& board, const Course& down, const Course& up, Meter& meter) {
  constexpr std::int64_t first_effort = 512;
  const Engine engine = meter.options().engine;
  const std::size_t eighth = meter.options().memory_bytes / 8;
  if (engine == Engine::plain) {
    Attack<Words, Kinds> forwards(board, down, 8 * eighth, meter);
    return run_rounds({[&](std::int64_t effort) { return forwards.prove(effort); }}, first_effort, meter);
  }

  Attack<Words, Kinds> forwards(board, down, eighth, meter);
  Attack<Words, Kinds> backwards(board, up, (engine == Engine::dfs ? 7 : 3) * eighth, meter);
  std::vector<Strategy> strategies;
  // Scouts find most solutions at once, and nearly all dead deals die at the bottom. So the proof from the
  // bottom up gets most of the time.
  if (engine == Engine::automatic) {
    strategies.emplace_back([&](std::int64_t effort) { return forwards.scout(effort / 5, 2 * eighth); });
    strategies.emplace_back([&](std::int64_t effort) { return backwards.scout(effort / 5, 2 * eighth); });
  }
  strategies.emplace_back([&](std::int64_t effort) { return backwards.prove(effort); });
  strategies.emplace_back([&](std::int64_t effort) { return forwards.prove(effort / 32); });
  return run_rounds(strategies, first_effort, meter);
}

}  // namespace

Decision search(const StackBoard& board, const KindTable& kinds, const Moves& played, Meter& meter) {
  std::vector<bool> picked(board.tiles.size());
  for (const std::string& move : played) picked[std::stoi(move)] = true;
  const CoverGraph graph(board);
  const Course down(board.rules, graph, kinds, picked, Direction::forwards);
  const Course up(board.rules, graph, kinds, picked, Direction::backwards);

  return with_position_size(down, [&]<std::size_t Words, std::size_t Kinds>() {
    return search_sized<Words, Kinds>(board, down, up, meter);
  });
}

}  // namespace tileproof
