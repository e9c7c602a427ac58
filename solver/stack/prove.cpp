
#include "rules/stack/step_finder.hpp"
#include "solver/breadth_first.hpp"
#include "solver/stack/ranking.hpp"
#include "solver/stack/search.hpp"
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

}  // namespace

// The enumeration from the bottom up is nearly always the smaller, so the other gets a small share of the
// work.
std::optional<Proof> prove_dead(const StackBoard& board, const KindIndex& kinds, Meter& meter,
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

}  // namespace tileproof
