#include "model/stack/board.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/strong_components.hpp>
#include <cmath>
#include <set>

#include "model/slips.hpp"
#include "model/support/text.hpp"

namespace tileproof {

bool has_blockers(const StackBoard& board) {
  return board.rules.sides || !board.ties.empty() ||
         std::ranges::any_of(board.tiles, &StackTile::has_counter);
}

StackBoard without_blockers(StackBoard board) {
  board.rules.sides = false;
  board.ties.clear();
  for (StackTile& tile : board.tiles) {
    tile.lock = {};
    tile.fuse = 0;
  }
  return board;
}

std::vector<Blocker<StackBoard>> blockers_of(const StackBoard& board) {
  std::vector<Blocker<StackBoard>> blockers;
  for (int tile = 0; tile < std::ssize(board.tiles); ++tile) {
    if (board.tiles[tile].lock.hits > 0) {
      blockers.push_back(
          {"its locks", "the lock on " + describe_tile(board, tile), {tile}, [tile](StackBoard& other) {
             other.tiles[tile].lock = {};
           }});
    }
    if (board.tiles[tile].fuse > 0) {
      blockers.push_back(
          {"its fuses", "the fuse on " + describe_tile(board, tile), {tile}, [tile](StackBoard& other) {
             other.tiles[tile].fuse = 0;
           }});
    }
  }
  for (const Tie tie : board.ties) {
    blockers.push_back({"its ties",
                        fmt::format("the tie of {} to {}", describe_tile(board, tie.first),
                                    describe_tile(board, tie.second)),
                        {std::min(tie.first, tie.second), std::max(tie.first, tie.second)},
                        [tie](StackBoard& other) { std::erase(other.ties, tie); }});
  }
  if (board.rules.sides)
    blockers.push_back(
        {"its sides", "the rule 'sides'", {}, [](StackBoard& other) { other.rules.sides = false; }});
  return blockers;
}

std::vector<std::string> tile_kinds(const StackBoard& board) {
  std::vector<std::string> kinds;
  kinds.reserve(board.tiles.size());
  for (const StackTile& tile : board.tiles) kinds.push_back(tile.kind);
  return kinds;
}

void set_tile_kinds(StackBoard& board, const std::vector<std::string>& kinds) {
  for (std::size_t i = 0; i < kinds.size(); ++i) board.tiles[i].kind = kinds[i];
}

std::vector<int> cover_cycle(const StackBoard& board) {
  boost::adjacency_list<> graph(board.tiles.size());
  for (const Cover cover : board.covers) boost::add_edge(cover.upper, cover.lower, graph);
  std::vector<int> component(board.tiles.size());
  boost::strong_components(graph, component.data());

  // Within a strong component every tile covers another, so a walk along such covers comes round.
  std::vector<int> next(board.tiles.size(), -1);
  for (const Cover cover : board.covers) {
    if (component[cover.upper] == component[cover.lower]) next[cover.upper] = cover.lower;
  }
  const auto start = std::ranges::find_if(next, [](int tile) { return tile >= 0; });
  if (start == next.end()) return {};
  std::vector<int> walk;
  int tile = static_cast<int>(start - next.begin());
  for (; std::ranges::find(walk, tile) == walk.end(); tile = next[tile]) walk.push_back(tile);
  return {std::ranges::find(walk, tile), walk.end()};
}

std::string describe_tile(const StackBoard& board, int tile) {
  const StackTile& t = board.tiles[tile];
  const std::string kind = t.kind.empty() ? "blank" : in_quotes(t.kind);
  if (!t.id.empty()) return fmt::format("tile {} ({}, {})", tile, kind, printable(t.id));
  return fmt::format("tile {} ({} at x {}, y {}, layer {})", tile, kind, t.x, t.y, t.layer);
}

std::string describe_rules(const StackBoard& board) {
  return fmt::format("tray {}, match {}{}", board.rules.tray, board.rules.match,
                     board.rules.sides ? ", sides" : "");
}

std::string canonical_text(const StackBoard& board) {
  const auto exact = [](double length) { return std::llround(length / StackBoard::tolerance); };
  std::string text = fmt::format("stack {} {} {} {}\n", board.rules.tray, board.rules.match,
                                 exact(board.tile_width), exact(board.tile_height));
  for (const StackTile& t : board.tiles) {
    fmt::format_to(std::back_inserter(text), "{} {} {} {:d} {}:{}\n", exact(t.x), exact(t.y), t.layer,
                   t.hidden, t.kind.size(), t.kind);
  }
  for (const Cover cover : std::set(board.covers.begin(), board.covers.end())) {
    text += fmt::format("{}>{}\n", cover.upper, cover.lower);
  }
  if (board.rules.sides) text += "sides\n";
  for (int tile = 0; tile < std::ssize(board.tiles); ++tile) {
    const StackTile& t = board.tiles[tile];
    if (t.lock.hits > 0) text += fmt::format("lock {} {} {}\n", tile, t.lock.hits, t.lock.by_name());
    if (t.fuse > 0) text += fmt::format("fuse {} {}\n", tile, t.fuse);
  }
  for (const Tie tie : std::set(board.ties.begin(), board.ties.end()))
    text += fmt::format("tie {} {}\n", tie.first, tie.second);
  return text;
}

Warnings likely_slips(const StackBoard& board) {
  Warnings warnings = lookalike_kinds(tile_kinds(board));
  const std::size_t enough = warnings.size() + most_slips_of_a_sort;
  for (int i = 0; i < std::ssize(board.tiles) && board.covers.empty(); ++i) {
    for (int j = 0; j < i && warnings.size() < enough; ++j) {
      const StackTile& a = board.tiles[j];
      const StackTile& b = board.tiles[i];
      if (a.layer != b.layer || !board.overlap(a, b)) continue;
      warnings.push_back({{},
                          fmt::format("{} and {} {} in one layer, so neither covers the other",
                                      describe_tile(board, j), describe_tile(board, i),
                                      a.x == b.x && a.y == b.y ? "lie in the same place" : "overlap")});
    }
  }
  return warnings;
}

}  // namespace tileproof
