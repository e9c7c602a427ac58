#include "model/slips.hpp"

#include <fmt/format.h>
#include <utf8proc.h>

#include <cstdlib>
#include <map>
#include <memory>

#include "model/kinds.hpp"
#include "model/support/text.hpp"

namespace tileproof {

std::string loose_spelling(const std::string& kind) {
  const std::unique_ptr<std::uint8_t, void (*)(void*)> folded(
      utf8proc_NFKC_Casefold(reinterpret_cast<const std::uint8_t*>(kind.c_str())), std::free);
  std::string loose = joined(words(folded ? reinterpret_cast<const char*>(folded.get()) : kind.c_str()), "");
  std::erase(loose, '_');
  return loose;
}

Warnings lookalike_kinds(const std::vector<std::string>& kinds) {
  Warnings warnings;
  std::map<std::string, std::string> spellings;
  for (const KindCount& entry : KindIndex(kinds).kinds) {
    const auto [first, is_new] = spellings.emplace(loose_spelling(entry.kind), entry.kind);
    if (is_new || warnings.size() == most_slips_of_a_sort) continue;
    warnings.push_back(
        {{},
         fmt::format("{} and {} differ only in case, spaces or Unicode form, and are two kinds",
                     in_quotes(first->second), in_quotes(entry.kind))});
  }
  return warnings;
}

void note_lone_column(int width, const std::string& first_cell, Warnings& warnings) {
  if (width != 1 || characters(first_cell).size() <= 1) return;
  warnings.push_back({{}, "the grid is one column wide; in a list of rows, put spaces between the cells"});
}

}  // namespace tileproof
