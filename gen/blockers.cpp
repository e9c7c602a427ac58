#include "gen/blockers.hpp"

#include <fmt/format.h>

#include "gen/games.hpp"
#include "solver/solve.hpp"

namespace tileproof {

Board with_tiles_alike(Board board) {
  set_tile_kinds(board, std::vector<std::string>(tile_kinds(board).size(), "any"));
  return board;
}

std::string add_ordered_blockers(Board& layout, const std::vector<BlockerOrder>& orders, double way,
                                 Random& random) {
  constexpr std::uint64_t nodes_a_tile = 200;
  for (BlockerOrder order : orders) {
    order.count.max = order.count.at(way);
    const int added = std::visit(
        [&]<class B>(B& board) {
          if constexpr (GroupBoard<B>) {
            return add_blockers(board, order, random);
          } else {
            return 0;
          }
        },
        layout);
    if (added < order.count.min)
      return fmt::format("has room for {} of the {} '{}' asked for",
                         added <= 0 ? "none" : fmt::format("only {}", added), order.count.min,
                         order.sort.name);
  }
  const SearchOptions budget{.nodes = nodes_a_tile * (tile_kinds(layout).size() + 1),
                             .memory_bytes = std::size_t{32} << 20};
  if (solve(with_tiles_alike(layout), budget).verdict == Verdict::solvable) return "";
  return "could not be cleared with its blockers, even if all its tiles were alike";
}

std::set<BlockerSite> images_of(const BlockerSite& site, const Mirrors& mirrors, int used) {
  std::set<BlockerSite> images{site};
  for (int mirror = 0; mirror < used; ++mirror) {
    for (BlockerSite image : std::set(images)) {
      for (int& place : image) place = (mirror == 0 ? mirrors.across : mirrors.down)[place];
      std::ranges::sort(image);
      if (image[0] < 0) return {};
      images.insert(std::move(image));
    }
  }
  return images;
}

}  // namespace tileproof
