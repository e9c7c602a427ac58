#include "check/proof.hpp"

#include <algorithm>
#include <map>

#include "check/closed_states.hpp"
#include "check/pairing_tree.hpp"
#include "model/compression.hpp"
#include "model/error.hpp"

namespace tileproof {
namespace {

void check_counts(const Board& board) {
  std::map<std::string, int> counts;
  for (const std::string& kind : tile_kinds(board)) ++counts[kind];
  if (std::ranges::all_of(counts, [&](const auto& entry) { return entry.second % group_size(board) == 0; })) {
    throw InputError("every kind's count can be cleared");
  }
}

void check_body(const Board& board, Method method, const ProofSource& source) {
  const auto* stack = std::get_if<StackBoard>(&board);
  const auto* link = std::get_if<LinkBoard>(&board);
  if (method == Method::counts) {
    check_counts(board);
  } else if (stack != nullptr && method != Method::pairings) {
    check_closed_states(*stack, method == Method::backward_states, source);
  } else if (link != nullptr && method == Method::forward_states) {
    check_closed_states(*link, source);
  } else if (link != nullptr && method == Method::pairings && link->rules.gravity == Gravity::none) {
    check_pairing_tree(*link, source);
  } else {
    throw InputError("its method does not hold under these rules");
  }
}

}  // namespace

std::optional<std::string> flaw_in_proof(const Board& board, const Proof& proof) {
  try {
    Decompressor body(proof.body);
    check_body(board, proof.method, [&](std::span<std::uint8_t> buffer) { return body.read(buffer); });
    std::array<std::uint8_t, 1> more{};
    if (body.read(more)) return "it goes on after its end";
  } catch (const InputError& error) {
    return error.what();
  }
  return std::nullopt;
}

}  // namespace tileproof
