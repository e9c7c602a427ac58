#pragma once

#include <cstdint>
#include <vector>

#include "rules/bits.hpp"
#include "rules/link/occupancy.hpp"
#include "solver/meter.hpp"

namespace tileproof {

// Many runs of the `Relaxation` side by side, for paths of two turns. They are bit-sliced: each run has one
// bit of every square's mask, and of every pair's. The runs start from one board and differ in the pairs that
// they allow, so they ask nearly the same questions, and one walk along a path answers for all.
class BitSlicedRelaxation {
 public:
  static constexpr int count = 128;
  using Runs = Bits<count / 64>;

  // Starts afresh with no pairs, on a grid whose size includes the ring.
  template <class Line>
  void reset(const Occupancy<Line>& occupancy, int rows, int columns) {
    stride_ = columns + 2;
    empty_.assign(static_cast<std::size_t>(stride_) * (rows + 2), {});
    emptied_at_.resize(empty_.size());
    pairs_.clear();
    for (int row = 0; row < rows; ++row) {
      for (int col = 0; col < columns; ++col) {
        const Square square = Square::of({row - 1, col - 1});
        empty_[place_of(square)] = Runs::full().only_if(!occupancy.is_filled(square));
      }
    }
  }

  // Allows a pair in every run. Pairs are numbered as they come.
  void allow(Square a, Square b);
  void forbid(std::size_t pair, int run) { pairs_[pair].allowed.remove(run); }

  // The runs in which a tile of some pair is left for good. None, if the budget runs out first.
  Runs stuck(Meter& meter);

 private:
  struct Pair {
    Runs allowed;
    int a = 0;  // the place of the upper end
    int b = 0;
    int down = 0;  // from `a` to `b`
    int right = 0;
  };

  // A frame of filled squares lies round the ring, so that no walk need look where the grid ends.
  [[nodiscard]] int place_of(Square square) const { return (square.row + 1) * stride_ + square.col + 1; }

  void open_in_known_order();
  [[nodiscard]] Runs exposed(int place) const;
  [[nodiscard]] Runs linked(const Pair& pair, Runs wanted) const;
  [[nodiscard]] Runs crossing(int from, int along, int offset, int across, int distance, Runs wanted) const;

  int stride_ = 0;
  std::vector<Runs> empty_;
  std::vector<int> emptied_at_;  // for each place, in which order the last runs first emptied it
  std::vector<std::uint64_t> order_;
  std::vector<Pair> pairs_;
  std::vector<Pair> open_;
};

}  // namespace tileproof
