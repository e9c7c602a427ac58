#include "check/stack/backward_game.hpp"
#include "check/stack/blockers.hpp"
#include "rules/stack/step_finder.hpp"
#include "solver/breadth_first.hpp"
#include "solver/reachable.hpp"
#include "solver/stack/blocked_search.hpp"
#include "solver/stack/ranking.hpp"
#include "solver/stack/sizes.hpp"

namespace tileproof {
namespace {

template <std::size_t Words, std::size_t Kinds>
struct Way {
  using Position = StackPosition<Words, Kinds>;

  Way(const Course& course, std::size_t memory)
      : masks(course, rank_course(course), StepPruning{}),
        positions(Position(masks), indices(course), sizeof(Position), memory) {}

  static std::vector<int> indices(const Course& course) {
    std::vector<int> result;
    result.reserve(course.tiles.size());
    for (const Course::Tile& tile : course.tiles) result.push_back(tile.index);
    return result;
  }

  CourseMasks<Words> masks;
  BreadthFirst<Position> positions;
  bool possible = true;
};

// The enumeration from the bottom up is nearly always the smaller, so the other gets a small share of the
// work.
std::optional<Proof> prove_by_states(const StackBoard& board, const KindIndex& kinds, Meter& meter,
                                     StackShortcuts wanted) {
  constexpr std::size_t backward_share = 64;
  const bool both_ways = usable_shortcuts(board, wanted).has(StackShortcut::backward);
  const std::shared_ptr<const CoverGraph> graph = cover_graph_of(board);
  const std::vector<bool> none(board.tiles.size());
  const Course down(board.rules, *graph, kinds, none, Direction::forwards);
  const Course up(board.rules, *graph, kinds, none, Direction::backwards);
  return with_position_size(down, [&]<std::size_t Words, std::size_t Kinds>() -> std::optional<Proof> {
    const std::size_t eighth = meter.options().memory_bytes / 8;
    Way<Words, Kinds> forwards(down, both_ways ? eighth : 8 * eighth);
    Way<Words, Kinds> backwards(up, 7 * eighth);
    backwards.possible = both_ways;
    while ((forwards.possible || backwards.possible) && meter.spend(0)) {
      const bool behind = forwards.positions.size() * backward_share < backwards.positions.size();
      const bool forward = forwards.possible && (behind || !backwards.possible);
      auto& way = forward ? forwards : backwards;
      way.possible = way.positions.advance(meter);
      if (way.positions.is_complete())
        return Proof{forward ? Method::forward_states : Method::backward_states, way.positions.finish()};
    }
    return std::nullopt;
  });
}

// The plain games are slow and keep nothing from one try to the next, so each try is far longer than the
// last.
std::optional<Proof> prove_by_games(const StackBoard& board, StackShortcuts shortcuts, Meter& meter) {
  constexpr std::uint64_t growth = 4;
  const std::size_t game_bytes = sizeof(StackGame) + 8 * board.tiles.size() + 256;
  const bool bounded = shortcuts.has(StackShortcut::starvation);
  bool lacks_memory = false;
  const auto try_with = [&](const auto& start, std::uint64_t nodes) {
    Meter own(meter.part(nodes));
    std::optional<Proof> proof = prove_by_reachable_games(start, game_bytes, bounded, own);
    meter.spend(own.nodes());
    lacks_memory = lacks_memory && !own.stopped();
    return proof;
  };
  for (std::uint64_t nodes = 1024; !lacks_memory && meter.spend(0); nodes *= growth) {
    lacks_memory = true;
    if (shortcuts.has(StackShortcut::backward)) {
      if (const std::optional<Proof> proof = try_with(BackwardStackGame(board), nodes))
        return Proof{Method::reachable_backward, proof->body};
    }
    if (std::optional<Proof> proof = try_with(StackGame(board), nodes / growth)) return proof;
  }
  return std::nullopt;
}

}  // namespace

std::optional<Proof> prove_dead(const StackBoard& board, const KindIndex& kinds, Meter& meter,
                                StackShortcuts wanted) {
  constexpr std::int64_t lenient_nodes = 2'000'000;
  if (!has_blockers(board)) return prove_by_states(board, kinds, meter, wanted);
  const StackShortcuts shortcuts = usable_shortcuts(board, wanted);
  if (shortcuts.has(StackShortcut::leniency) &&
      search_leniently({board, {}}, kinds, lenient_nodes, meter).verdict == Verdict::unsolvable) {
    Meter own(meter.half());
    std::optional<Proof> proof = prove_by_states(lenient_board(board), kinds, own, wanted);
    meter.spend(own.nodes());
    if (proof) return proof;
  }
  return prove_by_games(board, shortcuts, meter);
}

}  // namespace tileproof
