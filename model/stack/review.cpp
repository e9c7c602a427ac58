#include "model/stack/review.hpp"

#include <algorithm>
#include <map>

#include "model/stack/covers.hpp"
#include "model/stack/neighbours.hpp"

namespace tileproof {
namespace {

std::vector<bool> tiles_bound_to_their_places(const StackBoard& board) {
  const std::vector<Neighbours> neighbours = neighbours_of(board);
  std::vector<bool> is_bound(neighbours.size(), board.rules.sides);
  for (std::size_t tile = 0; tile < neighbours.size(); ++tile) {
    for (const int other : neighbours[tile].of_lock) is_bound[tile] = is_bound[other] = true;
  }
  return is_bound;
}

// Most face-down tiles lie in piles, where no corner would show even face up. So each is also moved to a
// place of its own beside the board, and a list of covers keeps it as deeply buried as it was. One whose
// place matters to a blocker is only turned over.
StackBoard with_face_down_in_view(const StackBoard& board) {
  const std::vector<bool> is_bound = tiles_bound_to_their_places(board);
  const std::shared_ptr<const CoverGraph> graph = cover_graph_of(board);
  StackBoard known = board;
  known.covers.clear();
  double beside = 0;
  for (const StackTile& tile : board.tiles) beside = std::max(beside, tile.x);
  for (int tile = 0; tile < graph->size(); ++tile) {
    for (const int upper : graph->above[tile]) known.covers.push_back({upper, tile});
    if (!board.tiles[tile].hidden || graph->above[tile].empty()) continue;
    known.tiles[tile].hidden = false;
    if (is_bound[tile]) continue;
    beside += 2 * board.tile_width;
    known.tiles[tile].x = beside;
  }
  return known;
}

// A mirror changes which tile of a tie is first, and so that is left out.
void mark_blockers(const StackBoard& board, std::vector<Mark>& marks) {
  for (std::size_t tile = 0; tile < marks.size(); ++tile) {
    const StackTile& t = board.tiles[tile];
    if (!t.has_counter()) continue;
    const auto counters = static_cast<std::uint64_t>(t.lock.hits) << 32 | static_cast<std::uint64_t>(t.fuse);
    marks[tile].state += hash_of({counters, t.lock.hits > 0 ? hash_of_text(t.lock.by_name()) : 0});
  }
  for (const Tie tie : board.ties) {
    Mark& one = marks[tie.first];
    Mark& other = marks[tie.second];
    one.state += hash_of_point({other.at->x - one.at->x, other.at->y - one.at->y});
    other.state += hash_of_point({one.at->x - other.at->x, one.at->y - other.at->y});
  }
}

}  // namespace

// A tile is told by what lies on it, and not by its layer, whose number is the designer's to choose.
std::vector<Mark> marks_of(const StackBoard& board, Reflection reflection) {
  const std::shared_ptr<const CoverGraph> graph = cover_graph_of(board);
  std::vector<Mark> marks;
  marks.reserve(board.tiles.size());
  for (const StackTile& tile : board.tiles)
    marks.push_back({reflection.of({tile.x / board.tile_width, tile.y / board.tile_height}), tile.kind});

  std::map<std::uint64_t, std::uint64_t> tiles_in_place;
  for (const int tile : graph->top_down) {
    Mark& mark = marks[tile];
    std::uint64_t load = 0;
    for (const int upper : graph->above[tile]) {
      const Point offset{marks[upper].at->x - mark.at->x, marks[upper].at->y - mark.at->y};
      load += hash_of({hash_of_point(offset), marks[upper].state});
    }
    const bool face_down = board.tiles[tile].hidden && !graph->above[tile].empty();
    // A list of covers may put several piles in one place, and then only their order tells them apart.
    const std::uint64_t rank =
        board.covers.empty() ? 0 : tiles_in_place[hash_of({hash_of_point(*mark.at), load})]++;
    mark.state = hash_of({load, face_down ? 1U : 0U, rank});
  }
  mark_blockers(board, marks);
  return marks;
}

int face_down_tiles(const StackBoard& board, const std::vector<int>& taken) {
  if (std::ranges::none_of(board.tiles, &StackTile::hidden)) return 0;
  std::vector<bool> gone(board.tiles.size());
  for (const int tile : taken) gone[tile] = true;
  const std::shared_ptr<const CoverGraph> graph = cover_graph_of(board);
  int count = 0;
  for (int tile = 0; tile < graph->size(); ++tile) {
    const bool covered = std::ranges::any_of(graph->above[tile], [&](int upper) { return !gone[upper]; });
    count += board.tiles[tile].hidden && covered ? 1 : 0;
  }
  return count;
}

std::vector<StackBoard> face_up_versions(const StackBoard& board) {
  StackBoard turned_over = board;
  for (StackTile& tile : turned_over.tiles) tile.hidden = false;
  return {turned_over, with_face_down_in_view(board)};
}

}  // namespace tileproof
