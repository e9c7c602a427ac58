#include "difficulty/stack/blocker_sense.hpp"

#include <algorithm>
#include <functional>

namespace tileproof {
namespace {

constexpr int spare_moves = 1;  // that a player leaves on each fuse

}  // namespace

// Unless that would leave none.
template <class Wanted>
void BlockerSense::keep_only(const Wanted& wanted) {
  if (std::ranges::none_of(offered_, wanted)) return;
  if (std::erase_if(offered_, std::not_fn(wanted)) > 0) has_changed_ = true;
}

void BlockerSense::narrow() {
  offered_.clear();
  has_changed_ = false;
  for (int kind = 0; kind < state_.kinds(); ++kind) {
    for (const int tile : state_.free_of(kind)) {
      offered_.push_back(tile);
      if (taken_with(tile) == Neighbours::none) continue;
      offered_.push_back(taken_with(tile));
      has_changed_ = true;
    }
  }
  if (heeds_) {
    const bool offers_a_tie = has_changed_;
    if (offers_a_tie) keep_only([&](int tile) { return !overflows(tile); });
    for (const int lock : blockers().locked_at_first()) spare_neighbours_of(lock);
    if (const std::optional<int> fuse = urgent_fuse())
      keep_only([&](int tile) { return works_towards(tile, *fuse); });
  }
  if (has_changed_) state_.offer_only(offered_);
}

bool BlockerSense::overflows(int tile) const {
  const int partner = taken_with(tile);
  if (partner == Neighbours::none) return false;
  const int match = state_.rules().match;
  const auto growth = [&](int kind, int tiles) {
    return (state_.held()[kind] + tiles) % match - state_.held()[kind];
  };
  const int one = state_.kind_of(tile);
  const int other = state_.kind_of(partner);
  return (one == other ? growth(one, 2) : growth(one, 1) + growth(other, 1)) >= state_.room();
}

// A move that takes any of them is a hit, if the lock is uncovered.
void BlockerSense::spare_neighbours_of(int lock) {
  const std::vector<int>& neighbours = blockers().neighbours(lock).of_lock;
  const int needed = blockers().hits_on(lock) - (blockers().covers_on(lock) == 0 ? 1 : 0);
  const auto is_within_reach = [&](int other) {
    return !blockers().is_gone(other) && blockers().covers_on(other) == 0;
  };
  if (needed <= 0 || std::ranges::none_of(neighbours, is_within_reach)) return;
  const auto left = std::ranges::count_if(neighbours, [&](int other) { return !blockers().is_gone(other); });
  keep_only([&](int tile) {
    const auto lost = std::ranges::count_if(
        neighbours, [&](int other) { return !blockers().is_gone(other) && takes(tile, other); });
    return lost == 0 || left - lost >= needed;
  });
}

// The shortest fuse, if the moves that the fuses need are about to run out.
std::optional<int> BlockerSense::urgent_fuse() {
  fuses_.clear();
  std::ranges::copy_if(blockers().uncovered(), std::back_inserter(fuses_),
                       [&](int tile) { return blockers().fuse_on(tile) > 0; });
  std::ranges::sort(fuses_, {}, [&](int tile) { return std::pair(blockers().fuse_on(tile), tile); });
  int needed = 0;
  for (const int tile : fuses_) {
    needed += 1 + (blockers().can_take(tile) ? 0 : std::max(1, blockers().hits_on(tile)));
    if (blockers().fuse_on(tile) <= needed + spare_moves) return fuses_[0];
  }
  return std::nullopt;
}

// Whether the move takes the wanted tile, or something that keeps it or its partner from being free.
bool BlockerSense::works_towards(int tile, int wanted) const {
  if (blockers().can_take(wanted)) return takes(tile, wanted);
  const auto takes_any = [&](const std::vector<int>& tiles) {
    return std::ranges::any_of(tiles, [&](int other) { return takes(tile, other); });
  };
  const auto frees = [&](int held) {
    const Neighbours& near = blockers().neighbours(held);
    return (blockers().hits_on(held) > 0 && takes_any(near.of_lock)) || takes_any(near.left) ||
           takes_any(near.right) || takes_any(state_.graph().above[held]);
  };
  return frees(wanted) || (partner_of(wanted) != Neighbours::none && frees(partner_of(wanted)));
}

}  // namespace tileproof
