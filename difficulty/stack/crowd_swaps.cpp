#include "difficulty/stack/crowd_swaps.hpp"

#include <algorithm>

namespace tileproof {
namespace {

// Each choice is the best of a few drawn at random, so that the same game can suggest many swaps.
constexpr int few = 3;
constexpr int several = 8;
constexpr int nearby_picks = 12;

template <class Draw, class Merit>
int best_of(int draws, const Draw& draw, const Merit& merit) {
  int best = draw();
  for (int i = 1; i < draws; ++i) best = std::ranges::max(best, draw(), {}, merit);
  return best;
}

}  // namespace

// A lonely tile in the tray becomes a kind that was nearly matched. The lonely kind goes deep down, where few
// kinds are left to crowd the tray.
std::optional<Swap> swap_to_rescue(const StackState& state, Random& random) {
  const std::vector<int> tray = state.tray_tiles();
  if (tray.empty()) return std::nullopt;
  const auto any_held = [&] { return random.choice(tray); };
  const auto company = [&](int tile) {
    return 2 * state.held()[state.kind_of(tile)] + state.free()[state.kind_of(tile)];
  };
  const int wanted = state.kind_of(best_of(few, any_held, company));
  std::vector<int> buried;
  for (int tile = 0; tile < state.size(); ++tile) {
    if (state.blockers_of(tile) > 0 && state.kind_of(tile) == wanted) buried.push_back(tile);
  }
  if (buried.empty()) return std::nullopt;
  const int lonely = best_of(
      few, any_held, [&](int tile) { return std::pair(state.kind_of(tile) != wanted, -company(tile)); });
  const int source = best_of(
      few, [&] { return random.choice(buried); }, [&](int tile) { return state.graph().depth[tile]; });
  if (state.kind_of(lonely) == wanted) return std::nullopt;
  return Swap{lonely, source};
}

// A tile that was picked with little room changes places with a much later one, of a kind that was scarce
// then.
std::optional<Swap> swap_to_thwart(const StackState& state, std::span<const CrowdPlayer::Pick> picks,
                                   Random& random) {
  const int count = static_cast<int>(picks.size());
  if (count <= nearby_picks) return std::nullopt;
  const auto kind_at = [&](int moment) { return state.kind_of(picks[moment].tile); };
  const auto tightness_if_matching = [&](int moment) {
    const bool matches = picks[moment + 1].room >= picks[moment].room;
    return std::pair(matches, -picks[moment].room);
  };
  const int tight =
      best_of(several, [&] { return random.below(count - nearby_picks); }, tightness_if_matching);
  const auto scarcity = [&](int moment) {
    int copies = 0;
    for (int near = std::max(0, tight - nearby_picks); near < tight + nearby_picks; ++near)
      copies += kind_at(near) == kind_at(moment) ? 1 : 0;
    return std::pair(kind_at(moment) != kind_at(tight), -copies);
  };
  const int later =
      best_of(several, [&] { return random.between(tight + nearby_picks, count - 1); }, scarcity);
  if (kind_at(later) == kind_at(tight)) return std::nullopt;
  return Swap{picks[tight].tile, picks[later].tile};
}

}  // namespace tileproof
