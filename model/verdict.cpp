#include "model/verdict.hpp"

#include <array>

namespace tileproof {

std::string_view name_of(Verdict verdict) {
  constexpr std::array names{"unknown", "solvable", "unsolvable"};
  return names.at(static_cast<std::size_t>(verdict));
}

std::string_view name_of(Outcome outcome) {
  constexpr std::array names{"unfinished", "won", "lost", "illegal"};
  return names.at(static_cast<std::size_t>(outcome));
}

}  // namespace tileproof
