#include "check/proof.hpp"

#include <algorithm>
#include <map>

#include "check/games.hpp"
#include "check/reachable.hpp"
#include "model/error.hpp"
#include "model/support/compression.hpp"

namespace tileproof {
namespace {

void check_counts(const Board& board) {
  std::map<std::string, int> counts;
  for (const std::string& kind : tile_kinds(board)) ++counts[kind];
  if (std::ranges::all_of(counts, [&](const auto& entry) { return entry.second % group_size(board) == 0; })) {
    throw InputError("every kind's count can be cleared");
  }
}

// Returns false if the method does not hold for the board.
template <class B>
bool check_by(Method method, const B& board, const ProofSource& source) {
  if constexpr (GroupBoard<B>) {
    return check_body(board, method, source);
  } else {
    if (method == Method::reachable)
      ReachableCheck<decltype(start_game(board))>(source).run(start_game(board));
    return method == Method::reachable;
  }
}

}  // namespace

std::optional<Decision> flaw_in_every_game(const Board& board) {
  if (!has_blockers(board)) return std::nullopt;
  return visit_group_board([](const auto& b) { return flaw_in_blockers(b); }, board);
}

std::optional<std::string> flaw_in_proof(const Board& board, const Proof& proof) {
  try {
    Decompressor body(proof.body);
    const ProofSource source = [&](std::span<std::uint8_t> buffer) { return body.read(buffer); };
    if (proof.method == Method::counts) {
      check_counts(board);
    } else if (proof.method == Method::blockers) {
      if (!flaw_in_every_game(board)) return "it has no blocker that can never work";
    } else if (!std::visit([&](const auto& b) { return check_by(proof.method, b, source); }, board)) {
      return "its method does not hold under these rules";
    }
    std::array<std::uint8_t, 1> more{};
    if (body.read(more)) return "it goes on after its end";
  } catch (const InputError& error) {
    return error.what();
  }
  return std::nullopt;
}

}  // namespace tileproof
