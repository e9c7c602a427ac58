#include "check/closed_states.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cstring>
#include <numeric>

#include "model/error.hpp"
#include "model/limits.hpp"

namespace tileproof {
namespace {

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
  [[nodiscard]] TileSet at(std::size_t index) const {
    return std::span(bytes_).subspan(index * width_, width_);
  }

  // Looks from `cursor` on, and leaves it where the state is.
  [[nodiscard]] bool finds(TileSet state, std::size_t& cursor) const {
    for (std::size_t stride = 1; stride > 0;) {
      const bool before = cursor + stride <= size_ && compare(cursor + stride - 1, state) < 0;
      cursor += before ? stride : 0;
      stride = before ? stride * 2 : stride / 2;
    }
    return cursor < size_ && compare(cursor, state) == 0;
  }

 private:
  [[nodiscard]] int compare(std::size_t index, TileSet state) const {
    return std::memcmp(at(index).data(), state.data(), width_);
  }

  std::size_t width_;
  std::size_t size_ = 0;
  std::vector<std::uint8_t> bytes_;
};

}  // namespace

void check_closed_states(int tiles, const ProofSource& source, const TakingLister& list_moves) {
  if (tiles == 0) throw InputError("an empty board is won");
  Layer layer(tiles, source);
  if (layer.size() != 1 || std::ranges::any_of(layer.at(0), std::identity()))
    throw InputError("it lacks the start");
  std::vector<std::uint8_t> all(layer.at(0).size());
  for (int tile = 0; tile < tiles; ++tile) all[tile / 8] |= 1 << tile % 8;

  std::vector<Taking> moves;
  std::vector<std::uint8_t> after;
  for (int depth = 0; layer.size() > 0; ++depth) {
    if (depth > tiles) throw InputError("it has more layers than a game has moves");
    Layer next(tiles, source);
    std::vector<std::size_t> cursors(tiles);  // taking one tile from ascending states gives ascending states
    for (std::size_t i = 0; i < layer.size(); ++i) {
      const TileSet state = layer.at(i);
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

}  // namespace tileproof
