#include "solver/link/bit_sliced.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace tileproof {

void BitSlicedRelaxation::allow(Square a, Square b) {
  if (a.row > b.row) std::swap(a, b);
  pairs_.push_back({Runs::full(), place_of(a), place_of(b), b.row - a.row, b.col - a.col});
}

// Any order ends alike. But one batch of runs is much like the last, and in that one's order a pass gets far.
void BitSlicedRelaxation::open_in_known_order() {
  order_.clear();  // each entry is a time in its upper half, and the pair's number in its lower
  for (const Pair& pair : pairs_) {
    const auto time = static_cast<std::uint64_t>(std::max(emptied_at_[pair.a], emptied_at_[pair.b]));
    order_.push_back(time << 32 | order_.size());
  }
  std::ranges::sort(order_);
  open_.clear();
  for (const std::uint64_t entry : order_) open_.push_back(pairs_[entry & 0xFFFF'FFFF]);
}

BitSlicedRelaxation::Runs BitSlicedRelaxation::stuck(Meter& meter) {
  open_in_known_order();
  int time = 0;
  // A run in which a whole pass has removed nothing has ended.
  for (Runs moving = Runs::full(); !moving.empty();) {
    if (!meter.spend(0)) return {};
    const Runs running = std::exchange(moving, {});
    std::size_t kept = 0;
    for (const Pair& pair : open_) {
      const Runs wanted = (pair.allowed & running) - (empty_[pair.a] & empty_[pair.b]);
      const Runs going = linked(pair, wanted);
      if (!going.empty()) {
        ++time;
        for (const int place : {pair.a, pair.b}) {
          if (empty_[place].empty()) emptied_at_[place] = time;
          empty_[place] = empty_[place] | going;
        }
        moving = moving | going;
      }
      open_[kept] = pair;
      kept += going == wanted ? 0 : 1;
    }
    open_.resize(kept);
  }
  Runs cleared = Runs::full();
  for (const Pair& pair : pairs_) cleared = cleared & empty_[pair.a] & empty_[pair.b];
  return Runs::full() - cleared;
}

inline BitSlicedRelaxation::Runs BitSlicedRelaxation::exposed(int place) const {
  return empty_[place - 1] | empty_[place + 1] | empty_[place - stride_] | empty_[place + stride_];
}

inline BitSlicedRelaxation::Runs BitSlicedRelaxation::linked(const Pair& pair, Runs wanted) const {
  const int width = std::abs(pair.right);
  if (pair.down + width == 1) return wanted;
  wanted = wanted & exposed(pair.a) & exposed(pair.b);
  if (wanted.empty()) return wanted;
  const int sideways = pair.right < 0 ? -1 : 1;
  const Runs found = crossing(pair.a, stride_, pair.down, sideways, width, wanted);
  return found | crossing(pair.a, sideways, width, stride_, pair.down, wanted - found);
}

// The runs in which a path leads from `from` along its line, `distance` squares across, and along that line
// to the square `offset` further on than `from`.
BitSlicedRelaxation::Runs BitSlicedRelaxation::crossing(int from, int along, int offset, int across,
                                                        int distance, Runs wanted) const {
  if (distance == 0 || wanted.empty()) return {};
  const int over = across * distance;
  Runs found;
  const auto cross_at = [&](int place, Runs runs) {
    for (int i = 1; i < distance && !runs.empty(); ++i) runs = runs & empty_[place + i * across];
    found = found | runs;
  };
  const auto cross_beyond = [&](int place, int step, Runs runs) {
    for (;;) {
      place += step;
      runs = (runs & empty_[place] & empty_[place + over]) - found;
      if (runs.empty()) return;
      cross_at(place, runs);
    }
  };

  Runs near = wanted;  // the runs still without a path in which the first leg gets this far
  for (int i = 0; i <= offset; ++i) {
    if (i > 0) near = (near & empty_[from + i * along]) - found;
    if (near.empty()) break;
    Runs both = near;
    for (int j = offset - 1; j >= i && !both.empty(); --j) both = both & empty_[from + over + j * along];
    if (both.empty()) continue;
    cross_at(from + i * along, both);
    if (i == 0) cross_beyond(from, -along, both);
    if (i == offset) cross_beyond(from + i * along, along, both);
  }
  return found;
}

}  // namespace tileproof
