#include "model/slips.hpp"

#include <fmt/format.h>
#include <utf8proc.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <map>
#include <memory>

#include "model/support/text.hpp"

namespace tileproof {
namespace {

constexpr std::size_t most_of_a_sort = 3;

void add_overlaps(const StackBoard& board, Warnings& warnings) {
  const std::size_t enough = warnings.size() + most_of_a_sort;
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
}

}  // namespace

std::string loose_spelling(const std::string& kind) {
  const std::unique_ptr<std::uint8_t, void (*)(void*)> folded(
      utf8proc_NFKC_Casefold(reinterpret_cast<const std::uint8_t*>(kind.c_str())), std::free);
  std::string loose = joined(words(folded ? reinterpret_cast<const char*>(folded.get()) : kind.c_str()), "");
  std::erase(loose, '_');
  return loose;
}

Warnings likely_slips(const Board& board) {
  Warnings warnings;
  std::map<std::string, std::string> spellings;
  const auto* match3 = std::get_if<Match3Board>(&board);
  for (const KindCount& entry : KindIndex(match3 != nullptr ? all_kinds(*match3) : tile_kinds(board)).kinds) {
    const auto [first, is_new] = spellings.emplace(loose_spelling(entry.kind), entry.kind);
    if (is_new || warnings.size() == most_of_a_sort) continue;
    warnings.push_back(
        {{},
         fmt::format("{} and {} differ only in case, spaces or Unicode form, and are two kinds",
                     in_quotes(first->second), in_quotes(entry.kind))});
  }
  if (const auto* stack = std::get_if<StackBoard>(&board)) add_overlaps(*stack, warnings);
  const auto* link = std::get_if<LinkBoard>(&board);

  if ((link != nullptr && link->width == 1 && characters(link->cells[0]).size() > 1) ||
      (match3 != nullptr && match3->width == 1 && characters(match3->cells[0].kind).size() > 1)) {
    warnings.push_back({{}, "the grid is one column wide; in a list of rows, put spaces between the cells"});
  }
  return warnings;
}

}  // namespace tileproof
