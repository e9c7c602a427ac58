// Where tiles lie, and fall, does not depend on their kinds. So a game that is played with blank tiles,
// naming each pair as it goes, is a solution of the board so named, under any gravity.
#include <algorithm>
#include <numeric>

#include "gen/link/generator.hpp"
#include "rules/link/state.hpp"

namespace tileproof {
namespace {

template <class Line>
class BlankGame {
 public:
  BlankGame(const LinkBoard& layout, const std::vector<KindCount>& deck, Random& random)
      : start_(layout),
        state_(start_),
        pool_(spread_out(deck)),
        dealt_{.kinds = tile_kinds(layout)},
        random_(random),
        alive_(state_.size()) {
    std::iota(alive_.begin(), alive_.end(), 0);
    random.shuffle(pool_);
    random.shuffle(alive_);
  }

  std::optional<Dealt> run() {
    while (!alive_.empty()) {
      std::optional<TilePair> move = find_move(false);
      if (!move) move = find_move(true);
      if (!move || !name(*move)) return std::nullopt;
      dealt_.moves.push_back(state_.text(*move));
      state_.remove(*move);
      std::erase_if(alive_, [&](int tile) { return state_.is_gone(tile); });
    }
    return std::move(dealt_);
  }

 private:
  [[nodiscard]] bool can_match(int a, int b) const {
    const std::string& one = dealt_.kinds[a];
    const std::string& other = dealt_.kinds[b];
    if (one.empty() == other.empty()) return one == other;
    return std::ranges::find(pool_, one.empty() ? other : one) != pool_.end();
  }

  // Neighbours always link, so left to chance they would make up far more pairs than in a fair shuffle.
  std::optional<TilePair> find_move(bool neighbours) {
    const std::size_t size = alive_.size();
    const std::size_t first = random_.below(size);
    for (std::size_t i = 0; i < size; ++i) {
      const int a = alive_[(first + i) % size];
      if (!neighbours && state_.occupancy().encloses(state_.square_of(a))) continue;
      const std::size_t second = random_.below(size);
      for (std::size_t j = 0; j < size; ++j) {
        const int b = alive_[(second + j) % size];
        if (start_.distance(a, b) > (neighbours ? 0 : 1) && state_.links(a, b) && can_match(a, b))
          return TilePair::of(a, b);
      }
    }
    return std::nullopt;
  }

  bool name(TilePair move) {
    std::string kind = dealt_.kinds[move.a].empty() ? dealt_.kinds[move.b] : dealt_.kinds[move.a];
    for (std::size_t i = 0; kind.empty() && i < pool_.size(); ++i) {
      const auto rest = pool_.begin() + static_cast<std::ptrdiff_t>(i) + 1;
      if (std::find(rest, pool_.end(), pool_[i]) != pool_.end()) kind = pool_[i];
    }
    if (kind.empty()) return false;
    for (const int tile : {move.a, move.b}) {
      if (!dealt_.kinds[tile].empty()) continue;
      dealt_.kinds[tile] = kind;
      std::iter_swap(std::ranges::find(pool_, kind), pool_.end() - 1);
      pool_.pop_back();
    }
    return true;
  }

  const LinkState<Line> start_;
  LinkState<Line> state_;
  std::vector<std::string> pool_;
  Dealt dealt_;
  Random& random_;
  std::vector<int> alive_;
};

}  // namespace

std::optional<Dealt> deal_in_order(const LinkBoard& layout, const std::vector<KindCount>& deck,
                                   Random& random) {
  return with_line_type(layout,
                        [&]<class Line>(Line) { return BlankGame<Line>(layout, deck, random).run(); });
}

}  // namespace tileproof
