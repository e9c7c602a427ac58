#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "model/kinds.hpp"
#include "model/random.hpp"
#include "rules/bits.hpp"
#include "rules/link/state.hpp"

namespace tileproof {

// The moves of a board with gravity, for a search that keeps millions of positions and takes them up in any
// order. A position is only the set of tiles that are left, and the board is laid out afresh from that, in
// loops that hardly branch. Every legal move is a step.
//
// Tiles are numbered here chute by chute, and so are the squares that they can fall to, called berths. The
// numbers after the last tile stand for the ice on the frozen ones.
template <std::size_t Words>
class FallingRules {
 public:
  using Tiles = Bits<Words>;

  struct State {
    Tiles left;

    [[nodiscard]] const Tiles& key() const { return left; }
  };

  struct Step {
    State after;
    Tiles tiles;
    int score = 0;
  };

  // The board must have gravity.
  static bool fit(const LinkBoard& board, const KindIndex& kinds) {
    return fits_short_lines(board) && kinds.of_tile.size() + board.frozen.size() <= most_tiles &&
           std::ranges::all_of(kinds.kinds, [](const KindCount& kind) { return kind.count <= most_copies; });
  }

  FallingRules(const LinkBoard& board, const KindIndex& kinds)
      : turns_(board.rules.turns),
        start_{Occupancy<ShortLine>(board)},
        packed_(start_),
        of_kind_(kinds.kinds.size()),
        chutes_(std::make_shared<Chutes>(board)),
        has_ice_or_stones_(!board.frozen.empty() || !board.stones.empty()),
        number_(kinds.of_tile.size()) {
    const Chutes& chutes = *chutes_;
    for (const Chutes::Chute& chute : chutes.chutes) {
      const int first = size();
      const int end = first + static_cast<int>(chute.tiles.size());
      // Boards open up from a pit in the middle of the side that the tiles fall away from.
      int worth = chute.inset;
      for (const int index : chute.tiles) {
        const int tile = size();
        for (int under = first; under < tile; ++under) tiles_[under].over.add(tile);
        tiles_.push_back({.index = index,
                          .kind = kinds.of_tile[index],
                          .line = board.zones.empty() ? chute.line : 0,
                          .first = first,
                          .end = end,
                          .worth = worth});
        ++worth;
        tiles_[tile].alone.add(tile);
        start_.put(tile, chutes.start[index]);
        packed_.put(tile, chute.squares[tile - first]);
        of_kind_[kinds.of_tile[index]].add(tile);
        all_.add(tile);
        number_[index] = tile;
      }
    }
    for (const Tiles& kin : of_kind_) shelve(kin);
    for (int ice = size(); const int index : chutes.frozen) {
      tiles_[number_[index]].ice.add(ice);
      start_.squares[number_[index]] = {};
      all_.add(ice);
      ice_.add(ice++);
    }
  }

  // The same steps, with scores that are partly chance.
  [[nodiscard]] FallingRules reranked(Random& random) const {
    constexpr int spread = 24;
    FallingRules other = *this;
    for (Tile& tile : other.tiles_) tile.worth += random.below(spread);
    return other;
  }

  [[nodiscard]] int size() const { return static_cast<int>(tiles_.size()); }
  [[nodiscard]] State start() const { return {all_}; }

  // The tiles of a step, as the board numbers them.
  [[nodiscard]] TilePair pair_of(const Tiles& step) const {
    std::vector<int> ends;
    step.for_each([&](int tile) { ends.push_back(tiles_[tile].index); });
    return TilePair::of(ends[0], ends[1]);
  }

  template <class Emit>
  void steps(const State& at, int score, const Emit& emit) const {
    // A kind that is down to one pair has one chance left, where four tiles have six.
    constexpr int last_pair_worth = 20;
    constexpr int thaw_worth = 12;
    const Layout layout = at.left == all_ ? start_ : settled(at.left);
    const bool has_ice = at.left.meets(ice_);
    const auto offer = [&](int a, int b) {
      const Tile& one = tiles_[a];
      const Tile& other = tiles_[b];
      const Tiles pair = one.alone | other.alone;
      Tiles left = at.left - pair;
      const int falling = (left & (one.over | other.over)).size();
      int bonus = left.meets(of_kind_[one.kind]) ? 0 : last_pair_worth;
      if (has_ice) bonus += thaw_worth * thaw(layout.squares[a], layout.squares[b], left);
      emit(Step{{left}, pair, score + 2 * (one.worth + other.worth) + bonus - falling});
    };
    // A tile with four filled neighbours can join only one of those. So a move is two neighbours, or two
    // tiles that are both exposed.
    offer_neighbours(layout, offer);
    offer_exposed(layout, offer);
  }

 private:
  static constexpr std::size_t most_tiles = 64 * Words;
  static constexpr int most_copies = 16;

  struct Tile {
    Tiles alone;
    Tiles over;     // those that fall when it goes
    Tiles ice;      // on it at the start, if any
    int index = 0;  // on the board
    int kind = 0;
    int line = 0;   // the same for all where there are zones, whose lines cannot be compared
    int first = 0;  // the berths of its chute
    int end = 0;
    int worth = 0;
  };

  // The tiles of a few kinds, kind by kind, as many as a word has bits for.
  struct Shelf {
    std::vector<int> tiles;
    std::uint64_t followed = 0;  // the places after which a tile of the same kind comes
  };

  // A tile that is gone or frozen lies in the ring's corner, where it has no neighbour and is not exposed.
  struct Layout {
    Occupancy<ShortLine> occupancy;
    std::array<Square, most_tiles> squares{};

    void put(int tile, Square square) {
      squares[tile] = square;
      occupancy.fill(square);
    }
    [[nodiscard]] bool touch(int a, int b) const { return are_beside(squares[a], squares[b]); }
  };

  static bool are_beside(Square a, Square b) {
    const int down = a.row - b.row;
    const int right = a.col - b.col;
    return down * down + right * right == 1;
  }

  // Takes the ice beside two squares out of `left`, and says how much there was.
  int thaw(Square a, Square b, Tiles& left) const {
    int thawed = 0;
    (left & ice_).for_each([&](int ice) {
      const Square square = chutes_->start[chutes_->frozen[ice - size()]];
      if (!are_beside(square, a) && !are_beside(square, b)) return;
      left.remove(ice);
      ++thawed;
    });
    return thawed;
  }

  void shelve(const Tiles& kin) {
    if (shelves_.empty() || shelves_.back().tiles.size() + kin.size() > 64) shelves_.emplace_back();
    Shelf& shelf = shelves_.back();
    const std::size_t first = shelf.tiles.size();
    kin.for_each([&](int tile) {
      for (const int other : std::span(shelf.tiles).subspan(first)) {
        if (tiles_[tile].line - tiles_[other].line <= 1) near_.push_back(TilePair::of(other, tile));
      }
      if (shelf.tiles.size() > first) shelf.followed |= std::uint64_t{1} << (shelf.tiles.size() - 1);
      shelf.tiles.push_back(tile);
    });
  }

  [[nodiscard]] Layout settled_among_blockers(const Tiles& left) const {
    Layout layout{start_.occupancy};
    const auto is_gone = [&](int index) { return !left.has(number_[index]); };
    const auto is_frozen = [&](int index) { return left.meets(tiles_[number_[index]].ice); };
    const auto put = [&](int piece, Square square) {
      layout.occupancy.fill(square);
      if (piece != Chutes::stone && !is_frozen(piece)) layout.squares[number_[piece]] = square;
    };
    for (const Chutes::Chute& chute : chutes_->chutes)
      chutes_->settle(chute, is_gone, is_frozen, put, [&](Square square) { layout.occupancy.clear(square); });
    return layout;
  }

  // Each tile that is gone empties the last berth of its chute, and the others close ranks.
  [[nodiscard]] Layout settled(const Tiles& left) const {
    if (has_ice_or_stones_) return settled_among_blockers(left);
    Layout layout{packed_.occupancy};
    int chute_end = 0;
    int emptied = 0;  // berths of that chute
    (all_ - left).for_each([&](int tile) {
      const bool same_chute = tiles_[tile].end == chute_end;
      emptied *= int{same_chute};  // a branch here would be mispredicted
      ++emptied;
      chute_end = tiles_[tile].end;
      layout.occupancy.clear(packed_.squares[chute_end - emptied]);
    });
    int berth = 0;
    left.for_each([&](int tile) {
      berth = std::max(berth, tiles_[tile].first);
      layout.squares[tile] = packed_.squares[berth++];
    });
    return layout;
  }

  template <class Offer>
  void offer_neighbours(const Layout& layout, const Offer& offer) const {
    for (std::size_t first = 0; first < near_.size(); first += 64) {
      std::uint64_t touching = 0;
      for (std::size_t i = std::min(first + 64, near_.size()); i-- > first;)
        touching = 2 * touching + std::uint64_t{layout.touch(near_[i].a, near_[i].b)};
      Bits<1>{touching}.for_each([&](int i) { offer(near_[first + i].a, near_[first + i].b); });
    }
  }

  template <class Offer>
  void offer_exposed(const Layout& layout, const Offer& offer) const {
    const auto rows = layout.occupancy.exposed();
    for (const Shelf& shelf : shelves_) {
      std::uint64_t exposed = 0;
      for (std::size_t i = shelf.tiles.size(); i-- > 0;) {
        const Square square = layout.squares[shelf.tiles[i]];
        const std::uint64_t is_exposed = (rows[square.row] >> square.col) & 1;
        exposed = 2 * exposed + is_exposed;
      }
      // `firsts` are the exposed tiles that have one of their kind `gap` places on:
      //   shelf           A A A B B
      //   followed        1 1 0 1 0    so with all exposed, those are the firsts for a gap of 1
      //   followed >> 1   1 0 1 0 0    and where both rows have a 1, for a gap of 2
      std::uint64_t firsts = exposed & shelf.followed;
      for (int gap = 1; firsts != 0; ++gap) {
        std::uint64_t facing = 0;
        Bits<1>{firsts & (exposed >> gap)}.for_each([&](int i) {
          const Square a = layout.squares[shelf.tiles[i]];
          const Square b = layout.squares[shelf.tiles[i + gap]];
          facing |= std::uint64_t{layout.occupancy.may_link(a, b, turns_)} << i;
        });
        Bits<1>{facing}.for_each([&](int i) {
          const int a = shelf.tiles[i];
          const int b = shelf.tiles[i + gap];
          if (layout.occupancy.links(layout.squares[a], layout.squares[b], turns_) && !layout.touch(a, b))
            offer(a, b);
        });
        firsts &= shelf.followed >> gap;
      }
    }
  }

  int turns_;
  Layout start_;   // before the first move, when nothing has fallen
  Layout packed_;  // with every tile in its own berth
  std::vector<Tile> tiles_;
  std::vector<Tiles> of_kind_;
  std::vector<Shelf> shelves_;
  std::vector<TilePair> near_;  // the pairs of a kind that may come to touch, since a tile keeps to its line
  Tiles all_;
  Tiles ice_;
  std::shared_ptr<const Chutes> chutes_;
  bool has_ice_or_stones_;
  std::vector<int> number_;  // of each of the board's tiles
};

}  // namespace tileproof
