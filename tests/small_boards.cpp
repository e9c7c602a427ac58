// Random boards for the property tests.
#include "model/support/text.hpp"
#include "tests/support.hpp"

namespace tileproof {

Board small_stack(Random& random) {
  const int match = random.choice<int>({2, 3, 3, 3, 4, 5});
  StackBoard board{.rules = {random.between(match, 2 * match + 2), match}, .tile_width = 2, .tile_height = 2};
  std::vector<std::string> kinds;
  for (int group = random.between(10, 22) / match; group > 0; --group) {
    kinds.insert(kinds.end(), match, std::to_string(random.below(7)));
  }
  random.shuffle(kinds);
  const int spread = random.between(2, 7);
  for (const std::string& kind : kinds) {
    board.tiles.push_back(
        {1.0 * random.below(spread), 1.0 * random.below(spread), random.below(12), kind, random.chance(0.2)});
  }
  return board;
}

Board small_link(Random& random) {
  const Gravity gravity = random.chance(0.6) ? Gravity::none : static_cast<Gravity>(random.between(1, 8));
  LinkBoard board{.rules = {random.choice<int>({0, 1, 2, 2, 2, 2, 3, 5}), random.chance(0.6), gravity},
                  .width = random.between(3, 6),
                  .height = random.between(2, 5)};
  board.cells.assign(random.below(3), "#");
  const int pairs = (board.width * board.height - static_cast<int>(board.cells.size()) - random.below(3)) / 2;
  const int kinds = random.between(pairs / 4 + 1, pairs / 2 + 1);
  for (int pair = 0; pair < pairs; ++pair)
    board.cells.insert(board.cells.end(), 2, std::to_string(pair % kinds));
  board.cells.resize(board.width * board.height, ".");
  random.shuffle(board.cells);
  return board;
}

// Short rows, so that tiles have neighbours. A tie may join any two tiles, and a tile may have every blocker.
Board small_blocked_stack(Random& random) {
  const int match = random.choice<int>({2, 3, 3, 4});
  StackBoard board{.rules = {random.between(match, 2 * match + 1), match, random.chance(0.3)},
                   .tile_width = 2,
                   .tile_height = 2};
  std::vector<std::string> kinds;
  for (int group = random.between(9, 14) / match; group > 0; --group)
    kinds.insert(kinds.end(), match, std::to_string(random.below(4)));
  random.shuffle(kinds);
  const int across = random.between(2, 4);
  const int a_layer = across * random.between(1, 2);
  for (int i = 0; i < std::ssize(kinds); ++i) {
    const int layer = i / a_layer;
    const int row = i % a_layer / across;
    StackTile& tile =
        board.tiles.emplace_back(StackTile{2.0 * (i % across) + layer % 2, 2.0 * row, layer, kinds[i]});
    if (random.chance(0.14))
      tile.lock = {random.choice<int>({1, 1, 2, 3}), static_cast<Lock::By>(random.below(4))};
    if (random.chance(0.07)) tile.fuse = random.between(1, 5);
  }
  for (int first = 0; first + 1 < std::ssize(kinds); ++first) {
    if (!random.chance(0.1)) continue;
    const int second =
        std::min(first + random.choice<int>({1, 1, 1, 2, 4}), static_cast<int>(kinds.size()) - 1);
    board.ties.push_back(random.chance(0.5) ? Tie{first, second} : Tie{second, first});
    first = second;
  }
  return board;
}

// Zones may leave cells out, stones among them.
Board small_blocked_link(Random& random) {
  LinkBoard board = std::get<LinkBoard>(small_link(random));
  if (random.chance(0.4)) board.rules.gravity = static_cast<Gravity>(random.between(1, 8));
  const double ice = random.choice<double>({0, 0.15, 0.3});
  for (int i = 0; i < std::ssize(board.cells); ++i) {
    const Cell cell{i / board.width, i % board.width};
    if (board.at(cell) == LinkBoard::wall && random.chance(0.7)) board.stones.push_back(cell);
    if (LinkBoard::is_tile(board.at(cell)) && random.chance(ice)) board.frozen.push_back(cell);
  }
  if (random.chance(0.6)) return board;
  const auto any_gravity = [&] { return static_cast<Gravity>(random.below(9)); };
  const int cut = random.between(1, board.width - 2);
  board.zones.push_back({random.below(2), 0, board.height - 1, cut - 1, any_gravity()});
  board.zones.push_back({0, cut + random.below(2), board.height - 1, board.width - 1, any_gravity()});
  return board;
}

Match3Board cluttered_match3(Random& random, int width, int height) {
  Match3Board board{.rules = {30, random.chance(0.25) ? Refill::in_place : Refill::fall, random.chance(0.6),
                              random.chance(0.4)},
                    .goal = {.score = 1'000'000},
                    .width = width,
                    .height = height};
  if (board.rules.reshuffle) board.seed = random.next();
  const int kinds = random.between(3, width > 8 ? 15 : 5);
  const auto any_kind = [&] { return std::to_string(random.below(kinds)); };
  const double clutter = random.choice<double>({0, 0, 0.04, 0.1});
  for (int i = 0; i < width * height; ++i) {
    Match3Cell& cell = board.cells.emplace_back(Match3Cell{.hole = random.chance(0.04)});
    if (cell.hole) continue;
    if (random.chance(3 * clutter)) cell.obstacles[jelly] = random.between(1, 2);
    if (random.chance(clutter)) cell.obstacles[blocker] = random.between(1, 3);
    if (cell.holds_tile() && random.chance(clutter)) cell.obstacles[lock] = 1;
    if (cell.holds_tile() && random.chance(clutter))
      cell.special = static_cast<Special>(random.between(1, 4));
    if (cell.holds_kind()) cell.kind = any_kind();
  }
  for (int col = 0; col < width; ++col) {
    std::ranges::generate(board.drops.emplace_back(random.between(4, 12)), any_kind);
  }
  return board;
}

Board small_match3(Random& random) {
  const int width = random.between(4, 5);
  Match3Board board = cluttered_match3(random, width, random.between(3, 5));
  board.rules.moves = random.between(2, 4);
  board.goal = {.score = random.between(8, 45)};
  if (random.chance(0.5)) board.goal.collect = {{"0", random.between(3, 9)}};
  for (int col = 0; col < width && board.goal.score % 4 == 0; ++col) std::erase(board.drops[col], "0");
  for (std::vector<std::string>& queue : board.drops) queue.emplace_back("1");
  for (const Obstacle obstacle : all_obstacles)
    board.goal.clear[obstacle] = random.between(0, board.cells_with(obstacle));
  return board;
}

Board small_edge(Random& random) {
  EdgeBoard board{.rules = {random.choice<int>({1, 1, 2, 3}), random.choice<int>({0, 1, 2, 7}),
                            random.chance(0.5), random.chance(0.6), random.chance(0.3)},
                  .goal = {.closed = random.chance(0.3)},
                  .width = 3,
                  .height = random.between(2, 3)};
  const std::vector<std::string> ids =
      board.goal.closed ? words("A A B E E E H I V") : spread_out(base_bag());
  board.down = {{{board.height - 2, 1}, random.choice(ids), random.below(4)}};
  board.holes.assign(board.width * board.height, false);
  board.holes.back() = random.chance(0.5);
  for (int left = random.between(2, 4); left > 0; --left) board.deck.push_back(random.choice(ids));
  if (board.rules.followers > 0) board.goal.score = random.below(board.goal.closed ? 8 : 14);
  return board;
}

}  // namespace tileproof
