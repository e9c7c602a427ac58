#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <memory>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "model/kinds.hpp"
#include "rules/link/chutes.hpp"
#include "rules/link/occupancy.hpp"

namespace tileproof {

struct TilePair {
  std::uint16_t a = 0;
  std::uint16_t b = 0;

  static TilePair of(int one, int other) {
    return {static_cast<std::uint16_t>(std::min(one, other)),
            static_cast<std::uint16_t>(std::max(one, other))};
  }
  auto operator<=>(const TilePair&) const = default;
};

// A link game in progress. It keeps its tiles listed by kind from move to move, so that looking for a move
// means looking only at pairs of a kind. Blank tiles count as one kind.
template <class Line>
class LinkState {
 public:
  explicit LinkState(const LinkBoard& board)
      : chutes_(std::make_shared<Chutes>(board)),
        occupancy_(board),
        turns_(board.rules.turns),
        row_length_(board.width + 2),
        tile_at_(row_length_ * (board.height + 2)),
        squares_(chutes_->start),
        slot_(squares_.size()),
        members_(squares_.size()),
        ice_bits_(64 * (size() / 64 + 1)),
        gone_((board.frozen.empty() ? 1 : 2) * static_cast<std::size_t>(ice_bits_ / 64)),
        left_(size()),
        has_ice_(!board.frozen.empty()),
        has_ice_or_stones_(has_ice_ || !board.stones.empty()) {
    for (const int tile : chutes_->frozen) flip(ice_bits_ + tile);
    std::vector<std::string> names = tile_kinds(board);
    std::ranges::replace(names, std::string(), std::string("?"));
    KindIndex index(names);
    kind_ = std::move(index.of_tile);
    int first = 0;
    lists_.reserve(index.kinds.size());
    for (const KindCount& kind : index.kinds) {
      lists_.push_back({first, 0});
      first += kind.count;
    }
    for (int tile = 0; tile < size(); ++tile) {
      List& list = lists_[kind_[tile]];
      slot_[tile] = list.first + list.size;
      ++list.size;
      members_[slot_[tile]] = tile;
      put(tile, squares_[tile]);
    }
  }

  [[nodiscard]] int size() const { return static_cast<int>(squares_.size()); }
  [[nodiscard]] int left() const { return left_; }
  [[nodiscard]] int kinds() const { return static_cast<int>(lists_.size()); }
  [[nodiscard]] int turns() const { return turns_; }
  [[nodiscard]] int rows() const { return static_cast<int>(tile_at_.size()) / row_length_; }  // with the ring
  [[nodiscard]] int columns() const { return row_length_; }
  [[nodiscard]] bool has_gravity() const { return !chutes_->chutes.empty(); }
  [[nodiscard]] bool has_ice() const { return has_ice_; }
  [[nodiscard]] int kind_of(int tile) const { return kind_[tile]; }
  [[nodiscard]] Square square_of(int tile) const { return squares_[tile]; }
  [[nodiscard]] bool is_gone(int tile) const { return has(tile); }
  [[nodiscard]] bool is_frozen(int tile) const { return has_ice_ && has(ice_bits_ + tile); }

  // The set of the tiles that are gone, and on a board with ice then the set of those that are frozen.
  [[nodiscard]] std::span<const std::uint64_t> key() const { return gone_; }
  [[nodiscard]] const Occupancy<Line>& occupancy() const { return occupancy_; }

  // The square must be in the grid or its ring.
  [[nodiscard]] std::optional<int> tile_on(Square square) const {
    const int tile = tile_at_[place_of(square)];
    return !is_gone(tile) && squares_[tile] == square ? std::optional(tile) : std::nullopt;
  }

  // The tiles of a kind that are left, in no particular order.
  [[nodiscard]] std::span<const int> tiles_of(int kind) const {
    return std::span(members_).subspan(lists_[kind].first, lists_[kind].size);
  }

  [[nodiscard]] bool links(int a, int b) const {
    if (has_ice_ && (is_frozen(a) || is_frozen(b))) [[unlikely]]
      return false;
    const Square from = squares_[a];
    const Square to = squares_[b];
    if (occupancy_.encloses(from) || occupancy_.encloses(to)) return distance(a, b) == 1;
    return occupancy_.links(from, to, turns_);
  }

  [[nodiscard]] int distance(int a, int b) const {
    return std::abs(squares_[a].row - squares_[b].row) + std::abs(squares_[a].col - squares_[b].col);
  }

  // Offers the kind's moves to `take` until it returns true, and says whether it did.
  template <class Take>
  bool offer_moves(int kind, const Take& take) const {
    const std::span<const int> tiles = tiles_of(kind);
    if (tiles.size() > many_copies) return offer_among_many(tiles, take);
    for (std::size_t i = 1; i < tiles.size(); ++i) {
      for (std::size_t j = 0; j < i; ++j) {
        if (links(tiles[i], tiles[j]) && take(TilePair::of(tiles[i], tiles[j]))) return true;
      }
    }
    return false;
  }

  [[nodiscard]] std::optional<TilePair> find_move(int kind) const {
    std::optional<TilePair> found;
    offer_moves(kind, [&](TilePair pair) {
      found = pair;
      return true;
    });
    return found;
  }

  // Nothing means a dead-lock, or an empty board.
  [[nodiscard]] std::optional<TilePair> find_move() const {
    for (int kind = 0; kind < kinds(); ++kind) {
      if (const auto move = find_move(kind)) return move;
    }
    return std::nullopt;
  }

  [[nodiscard]] std::vector<Cell> path(TilePair pair) const {
    return occupancy_.path(squares_[pair.a], squares_[pair.b]);
  }
  [[nodiscard]] std::string text(TilePair pair) const {
    return move_text(squares_[pair.a].cell(), squares_[pair.b].cell());
  }

  void remove(TilePair pair) {
    for (const int tile : {pair.a, pair.b}) {
      List& list = lists_[kind_[tile]];
      --list.size;
      exchange_slots(tile, members_[list.first + list.size]);
      flip(tile);
      occupancy_.clear(squares_[tile]);
    }
    left_ -= 2;
    if (has_ice_) thaw_round(pair);
    if (!has_gravity()) return;
    if (left_ + 2 == size()) {
      for (const Chutes::Chute& chute : chutes_->chutes) settle(chute);
    } else {
      settle_round(pair);
    }
  }

  // Takes back the last removal.
  void restore(TilePair pair) {
    for (const int tile : {pair.b, pair.a}) {
      ++lists_[kind_[tile]].size;
      flip(tile);
      if (!has_gravity()) occupancy_.fill(squares_[tile]);
    }
    if (has_ice_) freeze_again();
    left_ += 2;
    if (!has_gravity()) return;
    settle_round(pair);
    if (left_ < size()) return;
    for (const Chutes::Chute& chute : chutes_->chutes) {
      for (const Square square : chute.squares) occupancy_.clear(square);
    }
    for (const Square square : chutes_->stones) occupancy_.fill(square);
    for (int tile = 0; tile < size(); ++tile) put(tile, chutes_->start[tile]);
  }

  // Both tiles must be on the board.
  void swap_kinds(int a, int b) {
    std::swap(kind_[a], kind_[b]);
    exchange_slots(a, b);
  }

 private:
  struct List {
    int first;
    int size;
  };

  struct Thaw {
    int tile;
    int left;  // after the move
  };

  static constexpr std::size_t many_copies = 24;

  [[nodiscard]] bool has(int bit) const { return (gone_[bit >> 6] >> (bit & 63) & 1) != 0; }
  void flip(int bit) { gone_[bit >> 6] ^= std::uint64_t{1} << (bit & 63); }

  void thaw_round(TilePair pair) {
    const std::size_t before = thaws_.size();
    for (const int taken : {pair.a, pair.b}) {
      for (const Cell cell : cells_beside(squares_[taken].cell())) {
        const std::optional<int> tile = tile_on(Square::of(cell));
        if (!tile || !is_frozen(*tile)) continue;
        flip(ice_bits_ + *tile);
        thaws_.push_back({*tile, left_});
      }
    }
    for (const Thaw thaw : std::span(thaws_).subspan(before)) settle_chute_of(thaw.tile);
  }

  void freeze_again() {
    const auto first = std::ranges::find(thaws_, left_, &Thaw::left);
    for (const Thaw thaw : std::span(first, thaws_.end())) flip(ice_bits_ + thaw.tile);
    for (const Thaw thaw : std::span(first, thaws_.end())) settle_chute_of(thaw.tile);
    thaws_.erase(first, thaws_.end());
  }

  // Most tiles of a large board are enclosed and can join only a neighbour, which their places tell at once.
  template <class Take>
  bool offer_among_many(std::span<const int> tiles, const Take& take) const {
    std::vector<int> exposed;
    for (const int tile : tiles) {
      if (is_frozen(tile)) continue;
      const Square square = squares_[tile];
      for (const int place : {place_of(square) + 1, place_of(square) + row_length_}) {
        const int other = tile_at_[place];
        const bool is_there = !is_gone(other) && place_of(squares_[other]) == place;
        if (is_there && kind_[other] == kind_[tile] && !is_frozen(other) && take(TilePair::of(tile, other)))
          return true;
      }
      if (occupancy_.encloses(square)) continue;
      for (const int other : exposed) {
        if (distance(tile, other) > 1 && links(tile, other) && take(TilePair::of(tile, other))) return true;
      }
      exposed.push_back(tile);
    }
    return false;
  }

  [[nodiscard]] int place_of(Square square) const { return square.row * row_length_ + square.col; }

  void put(int tile, Square square) {
    squares_[tile] = square;
    tile_at_[place_of(square)] = static_cast<std::uint16_t>(tile);
    occupancy_.fill(square);
  }

  void exchange_slots(int a, int b) {
    std::swap(slot_[a], slot_[b]);
    members_[slot_[a]] = a;
    members_[slot_[b]] = b;
  }

  void settle_round(TilePair pair) {
    settle(chutes_->chutes[chutes_->of_tile[pair.a]]);
    settle(chutes_->chutes[chutes_->of_tile[pair.b]]);
  }

  void settle_chute_of(int tile) {
    if (has_gravity()) settle(chutes_->chutes[chutes_->of_tile[tile]]);
  }

  void settle_among_blockers(const Chutes::Chute& chute) {
    for (const Square square : chute.squares) occupancy_.clear(square);
    auto next = chute.squares.begin();
    for (const int piece : chute.pieces) {
      if (piece == Chutes::stone) {
        occupancy_.fill(*next++);
      } else if (!is_gone(piece)) {
        if (is_frozen(piece)) next = std::find(next, chute.squares.end(), chutes_->start[piece]);
        put(piece, *next++);
      }
    }
  }

  void settle(const Chutes::Chute& chute) {
    if (has_ice_or_stones_) {
      settle_among_blockers(chute);
      return;
    }
    std::size_t next = 0;
    for (const int tile : chute.tiles) {
      if (is_gone(tile)) continue;
      put(tile, chute.squares[next++]);
    }
    for (; next < chute.squares.size(); ++next) occupancy_.clear(chute.squares[next]);
  }

  std::shared_ptr<const Chutes> chutes_;
  Occupancy<Line> occupancy_;
  int turns_;
  int row_length_;
  std::vector<std::uint16_t> tile_at_;  // the tile last put on each square, which may have left it
  std::vector<Square> squares_;
  std::vector<int> kind_;
  std::vector<int> slot_;     // each tile's place in `members_`
  std::vector<int> members_;  // the tiles by kind, those that are left first
  std::vector<List> lists_;
  int ice_bits_;  // where they start in `gone_`
  std::vector<std::uint64_t> gone_;
  int left_;
  bool has_ice_;
  bool has_ice_or_stones_;
  std::vector<Thaw> thaws_;
};

// Turns pairs of tiles into moves, whose cells depend on what has fallen before.
template <class Line>
std::vector<std::string> moves_of(LinkState<Line> state, const std::vector<TilePair>& pairs) {
  std::vector<std::string> moves;
  moves.reserve(pairs.size());
  for (const TilePair pair : pairs) {
    moves.push_back(state.text(pair));
    state.remove(pair);
  }
  return moves;
}

}  // namespace tileproof
