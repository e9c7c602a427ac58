#include "gen/blockers.hpp"

#include <fmt/format.h>

#include "difficulty/simulator.hpp"
#include "gen/games.hpp"
#include "solver/solve.hpp"

namespace tileproof {
namespace {

// With the tiles alike, only blockers can lose a game.
bool seldom_ends_a_game(const Board& alike, Random& random) {
  constexpr int games = 12;
  constexpr int most_losses = 1;
  constexpr Member decent_player{.skill = 0.7};
  const std::unique_ptr<Simulator> simulator = make_simulator(alike);
  int losses = 0;
  for (int game = 0; game < games && losses <= most_losses; ++game)
    losses += simulator->attempt(decent_player, random, nullptr).progress < 1 ? 1 : 0;
  return losses <= most_losses;
}

}  // namespace

Board with_tiles_alike(Board board) {
  set_tile_kinds(board, std::vector<std::string>(tile_kinds(board).size(), "any"));
  return board;
}

std::string add_ordered_blockers(Board& layout, const std::vector<BlockerOrder>& orders, double way,
                                 bool is_choosy, Random& random) {
  constexpr std::uint64_t nodes_a_tile = 200;
  for (BlockerOrder order : orders) {
    order.count.max = order.count.at(way);
    const int added = std::visit(
        [&]<class B>(B& board) {
          if constexpr (GroupBoard<B>) {
            return add_blockers(board, order, is_choosy, random);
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
  if (is_choosy)
    return seldom_ends_a_game(with_tiles_alike(layout), random) ? "" : "is often lost to its blockers alone";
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
