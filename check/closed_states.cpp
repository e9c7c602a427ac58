#include "check/closed_states.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cstring>
#include <map>
#include <numeric>

#include "check/link/game.hpp"
#include "check/stack/game.hpp"
#include "model/error.hpp"
#include "model/limits.hpp"

namespace tileproof {
namespace {

// A set of tiles: bit `t % 8` of byte `t / 8`.
using State = std::span<const std::uint8_t>;

bool has(State state, int tile) { return (state[tile / 8] >> tile % 8 & 1) != 0; }

// The states after one number of moves, in ascending order.
class Layer {
 public:
  Layer(int tiles, const ProofSource& source) : width_((tiles + 7) / 8) {
    std::array<std::uint8_t, 4> number{};
    if (!source(number)) throw InputError("it is cut short");
    const std::size_t count = number[0] | number[1] << 8 | number[2] << 16 | std::size_t{number[3]} << 24;
    if (count * width_ > limits::proof_layer_bytes)
      throw InputError("a layer of states is past the size limit");
    for (; size_ < count; ++size_) {
      bytes_.resize(bytes_.size() + width_);
      const std::span<std::uint8_t> state = std::span(bytes_).last(width_);
      if (!source(state)) throw InputError("it is cut short");
      if (size_ == 0) continue;
      std::ranges::transform(state, at(size_ - 1), state.begin(), std::bit_xor());
      if (compare(size_ - 1, state) >= 0) throw InputError("its states are out of order");
    }
  }

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] State at(std::size_t index) const {
    return std::span(bytes_).subspan(index * width_, width_);
  }

  // Looks from `cursor` on, and leaves it where the state is.
  [[nodiscard]] bool finds(State state, std::size_t& cursor) const {
    for (std::size_t stride = 1; stride > 0;) {
      const bool before = cursor + stride <= size_ && compare(cursor + stride - 1, state) < 0;
      cursor += before ? stride : 0;
      stride = before ? stride * 2 : stride / 2;
    }
    return cursor < size_ && compare(cursor, state) == 0;
  }

 private:
  [[nodiscard]] int compare(std::size_t index, State state) const {
    return std::memcmp(at(index).data(), state.data(), width_);
  }

  std::size_t width_;
  std::size_t size_ = 0;
  std::vector<std::uint8_t> bytes_;
};

// A move takes one tile, given twice, or two.
using Move = std::pair<int, int>;

// `list_moves` gives the moves from a state that do not lose at once.
template <class ListMoves>
void check_layers(int tiles, const ProofSource& source, const ListMoves& list_moves) {
  if (tiles == 0) throw InputError("an empty board is won");
  Layer layer(tiles, source);
  if (layer.size() != 1 || std::ranges::any_of(layer.at(0), std::identity()))
    throw InputError("it lacks the start");
  std::vector<std::uint8_t> all(layer.at(0).size());
  for (int tile = 0; tile < tiles; ++tile) all[tile / 8] |= 1 << tile % 8;

  std::vector<Move> moves;
  std::vector<std::uint8_t> after;
  for (int depth = 0; layer.size() > 0; ++depth) {
    if (depth > tiles) throw InputError("it has more layers than a game has moves");
    Layer next(tiles, source);
    std::vector<std::size_t> cursors(tiles);  // taking one tile from ascending states gives ascending states
    for (std::size_t i = 0; i < layer.size(); ++i) {
      const State state = layer.at(i);
      if (std::ranges::equal(state, all)) throw InputError("it holds a won game");
      moves.clear();
      list_moves(state, moves);
      for (const auto& [a, b] : moves) {
        after.assign(state.begin(), state.end());
        after[a / 8] |= 1 << a % 8;
        after[b / 8] |= 1 << b % 8;
        if (a != b) cursors[a] = 0;
        if (next.finds(after, cursors[a])) continue;
        throw InputError(fmt::format("it leaves out where move {} leads if it takes tile {}", depth + 1, a));
      }
    }
    layer = std::move(next);
  }
}

// Backwards, a state is the set of tiles that are still on the board, and a move puts one back.
class StackMoves {
 public:
  StackMoves(const StackBoard& board, bool backwards) : rules_(board.rules), backwards_(backwards) {
    const int tiles = static_cast<int>(board.tiles.size());
    std::map<std::string, int> numbers;
    blockers_.resize(tiles);
    for (int a = 0; a < tiles; ++a) {
      kind_.push_back(numbers.emplace(board.tiles[a].kind, numbers.size()).first->second);
      for (int b = 0; b < tiles && board.covers.empty(); ++b) {
        if (lies_on(board, a, b)) add_cover({a, b});
      }
    }
    for (const Cover cover : board.covers) add_cover(cover);
    // The blocker that goes last is the likeliest to be still there.
    for (std::vector<int>& blockers : blockers_) {
      std::ranges::sort(blockers, {},
                        [&](int tile) { return board.tiles[tile].layer * (backwards ? -1 : 1); });
    }
    totals_.resize(numbers.size());
    for (const int kind : kind_) ++totals_[kind];
  }

  void operator()(State state, std::vector<Move>& moves) const {
    const int tiles = static_cast<int>(kind_.size());
    picked_.assign(totals_.size(), 0);
    if (backwards_) picked_ = totals_;
    for (int tile = 0; tile < tiles; ++tile) picked_[kind_[tile]] += has(state, tile) ? step() : 0;
    int held = 0;
    for (const int count : picked_) held += count % rules_.match;

    for (int tile = 0; tile < tiles; ++tile) {
      if (has(state, tile) ||
          !std::ranges::all_of(blockers_[tile], [&](int other) { return has(state, other); }))
        continue;
      const int count = picked_[kind_[tile]];
      if (held - count % rules_.match + (count + step()) % rules_.match < rules_.tray)
        moves.emplace_back(tile, tile);
    }
  }

 private:
  [[nodiscard]] int step() const { return backwards_ ? -1 : 1; }
  void add_cover(Cover cover) {
    blockers_[backwards_ ? cover.upper : cover.lower].push_back(backwards_ ? cover.lower : cover.upper);
  }

  StackRules rules_;
  bool backwards_;
  std::vector<int> kind_;
  std::vector<int> totals_;
  std::vector<std::vector<int>> blockers_;
  mutable std::vector<int> picked_;  // of each kind, in the game played forwards
};

}  // namespace

void check_closed_states(const StackBoard& board, bool backwards, const ProofSource& source) {
  check_layers(static_cast<int>(board.tiles.size()), source, StackMoves(board, backwards));
}

void check_closed_states(const LinkBoard& board, const ProofSource& source) {
  const int tiles = static_cast<int>(tile_cells(board).size());
  const LinkGame start(board);
  check_layers(tiles, source, [&](State state, std::vector<Move>& moves) {
    std::vector<int> gone;
    for (int tile = 0; tile < tiles; ++tile) {
      if (has(state, tile)) gone.push_back(tile);
    }
    moves = start.without(gone).open_pairs();
  });
}

}  // namespace tileproof
