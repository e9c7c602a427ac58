#include "solver/link/pairings.hpp"

#include <algorithm>
#include <utility>

namespace tileproof {
namespace {

bool share_a_tile(TilePair p, TilePair q) { return p.a == q.a || p.a == q.b || p.b == q.a || p.b == q.b; }

}  // namespace

Pairings::Pairings(const SameKindGraph& graph, int tiles)
    : pairs_(graph.pairs), first_(graph.first), partners_(tiles) {
  for (std::size_t kind = 0; kind + 1 < first_.size(); ++kind)
    allowed_.push_back(first_[kind + 1] - first_[kind]);
  for (const TilePair pair : pairs_) {
    ++partners_[pair.a];
    ++partners_[pair.b];
  }
}

template <class Doomed>
void Pairings::drop_if(int kind, const Doomed& doomed) {
  for (int i = first_[kind] + allowed_[kind] - 1; i >= first_[kind]; --i) {
    const TilePair pair = pairs_[i];
    if (!doomed(pair)) continue;
    --allowed_[kind];
    std::swap(pairs_[i], pairs_[first_[kind] + allowed_[kind]]);
    trail_.push_back(kind);
    --partners_[pair.a];
    --partners_[pair.b];
    stranded_ = stranded_ || partners_[pair.a] == 0 || partners_[pair.b] == 0;
  }
}

bool Pairings::propagate(int kind) {
  while (!stranded_) {
    // A tile with one partner left claims it.
    const std::span<const TilePair> pairs = of_kind(kind);
    const auto claim = std::ranges::find_if(
        pairs, [&](TilePair p) { return (partners_[p.a] == 1) != (partners_[p.b] == 1); });
    if (claim != pairs.end()) {
      note(PairingNode::apart_then_together, *claim);
      note(PairingNode::stuck);
      drop_if(kind, [kept = *claim](TilePair p) { return p != kept && share_a_tile(p, kept); });
      continue;
    }
    // A pair that touches every other undecided pair would leave the rest of the undecided tiles alone.
    const auto undecided = [&](TilePair p) { return partners_[p.a] > 1; };
    const auto isolating = std::ranges::find_if(pairs, [&](TilePair p) {
      return undecided(p) &&
             std::ranges::none_of(pairs, [&](TilePair q) { return undecided(q) && !share_a_tile(p, q); });
    });
    if (isolating == pairs.end()) break;
    note(PairingNode::together_then_apart, *isolating);
    note(PairingNode::stuck);
    drop_if(kind, [doomed = *isolating](TilePair p) { return p == doomed; });
  }
  return !std::exchange(stranded_, false);
}

bool Pairings::require(int kind, TilePair pair) {
  note(PairingNode::together_then_apart, pair);
  drop_if(kind, [&](TilePair other) { return other != pair && share_a_tile(other, pair); });
  return propagate(kind);
}

bool Pairings::forbid(int kind, TilePair pair) {
  drop_if(kind, [&](TilePair other) { return other == pair; });
  return propagate(kind);
}

void Pairings::back_to(std::size_t mark) {
  for (; trail_.size() > mark; trail_.pop_back()) {
    const int kind = trail_.back();
    const TilePair pair = pairs_[first_[kind] + allowed_[kind]];
    ++allowed_[kind];
    ++partners_[pair.a];
    ++partners_[pair.b];
  }
}

}  // namespace tileproof
