#include "model/level.hpp"

#include <utility>

#include "model/support/sha256.hpp"

namespace tileproof {

void put_first(const Warnings& warnings, Level& level) {
  level.warnings.insert(level.warnings.begin(), warnings.begin(), warnings.end());
}

std::vector<Board> empty_boards() {
  return []<std::size_t... Games>(std::index_sequence<Games...>) {
    return std::vector<Board>{Board(std::in_place_index<Games>)...};
  }(std::make_index_sequence<std::variant_size_v<Board>>());
}

std::vector<std::string_view> game_names() {
  std::vector<std::string_view> names;
  for (const Board& board : empty_boards()) names.push_back(game_name(board));
  return names;
}

std::optional<Board> board_of_game(std::string_view name) {
  for (const Board& board : empty_boards()) {
    if (game_name(board) == name) return board;
  }
  return std::nullopt;
}

std::string_view game_name(const Board& board) {
  return std::visit([](const auto& b) { return b.game; }, board);
}

GameTraits traits_of(const Board& board) {
  return std::visit([]<class B>(const B& /*b*/) { return GameTraits::stated_in<typename B::Traits>(); },
                    board);
}

std::string verdict_caveat(const Board& board) {
  return std::visit([](const auto& b) { return verdict_caveat(b); }, board);
}

Warnings likely_slips(const Board& board) {
  return std::visit([](const auto& b) { return likely_slips(b); }, board);
}

std::string describe_rules(const Board& board) {
  return std::visit([](const auto& b) { return describe_rules(b); }, board);
}

std::vector<std::string> tile_kinds(const Board& board) {
  return std::visit([](const auto& b) { return tile_kinds(b); }, board);
}

void set_tile_kinds(Board& board, const std::vector<std::string>& kinds) {
  std::visit([&](auto& b) { set_tile_kinds(b, kinds); }, board);
}

std::vector<int> blank_tiles(const Board& board) {
  const std::vector<std::string> kinds = tile_kinds(board);
  std::vector<int> blanks;
  for (int tile = 0; tile < std::ssize(kinds); ++tile) {
    if (kinds[tile].empty()) blanks.push_back(tile);
  }
  return blanks;
}

int* dial_of(Board& board) {
  return std::visit([](auto& b) { return dial_of(b); }, board);
}

bool is_group_board(const Board& board) { return traits_of(board).win == Win::by_clearing; }

bool has_blockers(const Board& board) {
  return is_group_board(board) && visit_group_board([](const auto& b) { return has_blockers(b); }, board);
}

Board without_blockers(const Board& board) {
  return visit_group_board([](const auto& b) -> Board { return without_blockers(b); }, board);
}

int group_size(const Board& board) {
  return std::visit(
      []<class B>(const B& b) {
        if constexpr (GroupBoard<B>) {
          return b.group_size();
        } else {
          return 1;
        }
      },
      board);
}

std::string digest(const Board& board) {
  return sha256(std::visit([](const auto& b) { return canonical_text(b); }, board));
}

std::uint64_t digest_number(const Board& board) {
  return std::stoull(digest(board).substr(0, 16), nullptr, 16);
}

}  // namespace tileproof
