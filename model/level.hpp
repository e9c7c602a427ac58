#pragma once

#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "model/games.hpp"
#include "model/kinds.hpp"
#include "model/seeded_shuffle.hpp"
#include "model/tree.hpp"

namespace tileproof {

// For code that only a game won by clearing reaches.
template <class Work>
auto visit_group_board(const Work& work, const Board& board) {
  return std::visit(
      [&]<class B>(const B& b) -> std::invoke_result_t<Work, const std::variant_alternative_t<0, Board>&> {
        if constexpr (GroupBoard<B>) {
          return work(b);
        } else {
          throw std::logic_error("this game's tiles do not vanish in groups");
        }
      },
      board);
}

using Moves = std::vector<std::string>;

struct Level {
  std::string name;
  Board board;
  std::optional<Moves> solution;  // as the file claims it; not to be trusted
  Tree difficulty;                // likewise
  Tree meta;                      // the designer's own notes, carried along
  std::string mark;               // such as "hard", for its game to show
  Warnings warnings;              // about likely slips in its file

  std::vector<std::string> dropped;         // what its file holds and a level does not
  std::vector<std::string> ignored_layers;  // the names in the hint `ignore_layers` that its file has

  // Where a file in our own format has the board, and each tile.
  Place place;
  std::vector<Place> tile_places;

  // For a layout with blank tiles.
  std::vector<KindCount> deck;
  int window = 0;                    // within which its dealer mixes whole groups, or 0 for a uniform shuffle
  std::vector<DealSeed> deal_seeds;  // for its game to choose from
  std::optional<DealSeed> deal_seed;  // of the one deal that its file means
};

// Adds warnings that arose before the level's own.
void put_first(const Warnings& warnings, Level& level);

// One of each game, with its default rules.
std::vector<Board> empty_boards();
std::vector<std::string_view> game_names();

// An empty board of the game so named, with its default rules.
std::optional<Board> board_of_game(std::string_view name);

std::string_view game_name(const Board& board);
GameTraits traits_of(const Board& board);
std::string describe_rules(const Board& board);

// What a reader must know so as not to mistake a verdict on this board. Usually nothing.
std::string verdict_caveat(const Board& board);

// What is allowed in a board, but is more likely a slip than meant.
Warnings likely_slips(const Board& board);
std::vector<std::string> tile_kinds(const Board& board);
void set_tile_kinds(Board& board, const std::vector<std::string>& kinds);

// The tiles that are still to be dealt, in ascending order.
std::vector<int> blank_tiles(const Board& board);

// The number that a designer turns to set this board's difficulty, or null if that is done by changing the
// deal.
int* dial_of(Board& board);

bool is_group_board(const Board& board);

// Those of a game won by clearing. The pieces of the other games are no concern of these two.
bool has_blockers(const Board& board);
Board without_blockers(const Board& board);

// How many tiles of a kind vanish together. It is 1 in a game where any count will do.
int group_size(const Board& board);

// A SHA-256 of what the board means, however its file is formatted.
std::string digest(const Board& board);

// Its first 64 bits, which tell a million levels apart.
std::uint64_t digest_number(const Board& board);

}  // namespace tileproof
