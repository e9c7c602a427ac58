#include "difficulty/stack/blocker_sense.hpp"

#include <algorithm>
#include <optional>

namespace tileproof {
namespace {

constexpr int spare_moves = 1;  // that a player leaves on each fuse

class Sense {
 public:
  explicit Sense(const StackState& state) : state_(state), blockers_(*state.blockers()) {}

  [[nodiscard]] int partner_of(int tile) const {
    return state_.on_board(tile) ? blockers_.neighbours(tile).partner : Neighbours::none;
  }

  [[nodiscard]] bool overflows(int tile) const {
    const int partner = partner_of(tile);
    if (partner == Neighbours::none) return false;
    const int match = state_.rules().match;
    const auto growth = [&](int kind, int tiles) {
      return (state_.held()[kind] + tiles) % match - state_.held()[kind];
    };
    const int one = state_.kind_of(tile);
    const int other = state_.kind_of(partner);
    return (one == other ? growth(one, 2) : growth(one, 1) + growth(other, 1)) >= state_.room();
  }

  [[nodiscard]] bool starves_a_lock(int tile) const {
    return std::ranges::any_of(blockers_.locked_at_first(), [&](int lock) {
      int lost = 0;
      int left = 0;
      for (const int other : blockers_.neighbours(lock).of_lock) {
        if (!blockers_.is_gone(other)) ++(takes(tile, other) ? lost : left);
      }
      const int hit = blockers_.covers_on(lock) == 0 ? 1 : 0;
      return lost > 0 && left < blockers_.hits_on(lock) - hit;
    });
  }

  // The shortest fuse, if the moves that the fuses need are about to run out.
  [[nodiscard]] std::optional<int> urgent_fuse() const {
    std::vector<int> fuses;
    std::ranges::copy_if(blockers_.uncovered(), std::back_inserter(fuses),
                         [&](int tile) { return blockers_.fuse_on(tile) > 0; });
    std::ranges::sort(fuses, {}, [&](int tile) { return std::pair(blockers_.fuse_on(tile), tile); });
    int needed = 0;
    for (const int tile : fuses) {
      needed += 1 + (blockers_.can_take(tile) ? 0 : std::max(1, blockers_.hits_on(tile)));
      if (blockers_.fuse_on(tile) <= needed + spare_moves) return fuses[0];
    }
    return std::nullopt;
  }

  // Whether the move takes the wanted tile, or something that keeps it or its partner from being free.
  [[nodiscard]] bool works_towards(int tile, int wanted) const {
    if (blockers_.can_take(wanted)) return takes(tile, wanted);
    const auto takes_any = [&](const std::vector<int>& tiles) {
      return std::ranges::any_of(tiles, [&](int other) { return takes(tile, other); });
    };
    const auto frees = [&](int held) {
      const Neighbours& near = blockers_.neighbours(held);
      return (blockers_.hits_on(held) > 0 && takes_any(near.of_lock)) || takes_any(near.left) ||
             takes_any(near.right) || takes_any(state_.graph().above[held]);
    };
    return frees(wanted) || (partner_of(wanted) != Neighbours::none && frees(partner_of(wanted)));
  }

 private:
  [[nodiscard]] bool takes(int tile, int other) const { return other == tile || other == partner_of(tile); }

  const StackState& state_;
  const BlockersInPlay& blockers_;
};

// Unless that would leave none.
template <class Wanted>
void keep_only(std::vector<int>& tiles, const Wanted& wanted) {
  const auto rest = std::ranges::partition(tiles, wanted);
  if (rest.size() < tiles.size()) tiles.erase(rest.begin(), rest.end());
}

}  // namespace

void heed_blockers(StackState& state, double overlook, Random& random) {
  const Sense sense(state);
  std::vector<int> tiles = state.free_tiles();
  for (std::size_t i = 0, firsts = tiles.size(); i < firsts; ++i) {
    if (const int partner = sense.partner_of(tiles[i]); partner != Neighbours::none) tiles.push_back(partner);
  }
  if (!random.chance(overlook)) {
    keep_only(tiles, [&](int tile) { return !sense.overflows(tile); });
    keep_only(tiles, [&](int tile) { return !sense.starves_a_lock(tile); });
    if (const std::optional<int> fuse = sense.urgent_fuse())
      keep_only(tiles, [&](int tile) { return sense.works_towards(tile, *fuse); });
  }
  std::ranges::sort(tiles);
  state.offer_only(tiles);
}

}  // namespace tileproof
