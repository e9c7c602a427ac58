#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>

// docs/proofs.md describes the format, and why each method is a proof.
namespace tileproof {

enum class Method : std::uint8_t {
  counts,
  forward_states,
  backward_states,
  pairings,
  reachable,
  reachable_backward,
  blockers,
};

constexpr std::array<std::string_view, 7> method_names{
    "counts", "forward-states", "backward-states", "pairings", "reachable", "reachable-backward", "blockers"};

// A node in a tree of pairings. A branch has two subtrees, in the order that its name says.
enum class PairingNode : std::uint8_t { stuck, together_then_apart, apart_then_together };

struct Proof {
  Method method = Method::counts;
  std::string body;  // compressed
};

// Fills the buffer from a proof's body, or returns false if the body ends first.
using ProofSource = std::function<bool(std::span<std::uint8_t>)>;

}  // namespace tileproof
