#pragma once

#include <algorithm>
#include <cstring>
#include <string>
#include <vector>

#include "model/support/compression.hpp"
#include "rules/bits.hpp"
#include "solver/memo.hpp"
#include "solver/meter.hpp"
#include "solver/puzzle.hpp"

namespace tileproof {

// A breadth-first enumeration. It writes down every position that can be reached, a ply (one depth) at a
// time, as the body of a proof. The position's steps must be single moves with no shortcut, and its key the
// set of tiles taken.
template <Puzzle Position>
class BreadthFirst {
 public:
  // `tile_of` turns the bits of a key into the board's tile numbers. A position takes about `position_bytes`.
  BreadthFirst(const Position& start, std::vector<int> tile_of, std::size_t position_bytes,
               std::size_t memory)
      : ply_{start},
        tile_of_(std::move(tile_of)),
        memory_(memory),
        each_(position_bytes + 8 * start.key().size() + 16) {}

  // Writes one ply and finds the next. Returns false if that would pass the budget, or meets a win.
  bool advance(Meter& meter) {
    write_ply();
    std::vector<Position> next;
    const std::size_t room = room_for_next_ply();
    Memo seen(ply_[0].key().size(), memory_);
    Memo::Lease lease;
    for (Position& position : ply_) {
      steps_.clear();
      position.steps([&](const auto& step) {
        seen.prefetch(step.hash);
        steps_.push_back(step);
      });
      for (const auto& step : steps_) {
        position.play(step);
        if (is_new(step.hash, position, seen, lease)) next.push_back(position);
        if (position.won() || next.size() > room) return false;
        position.undo(step);
      }
      ++counted_;
      if (counted_ % Meter::lot == 0 && !meter.spend(Meter::lot)) return false;
    }
    ply_ = std::move(next);
    return true;
  }

  [[nodiscard]] bool is_complete() const { return ply_.empty(); }

  // The positions so far, with the ply that is still to be written.
  [[nodiscard]] std::size_t size() const { return counted_ + ply_.size(); }

  std::string finish() {
    body_.write_number(0, 4);
    return body_.finish();
  }

 private:
  // How many positions fit. A vector that grows may hold three times its members for a moment.
  [[nodiscard]] std::size_t room_for_next_ply() const {
    const std::size_t used = body_.size() + ply_.capacity() * each_;
    const std::size_t left = memory_ - std::min(memory_, used);
    return left / (3 * each_);
  }

  static bool is_new(std::uint64_t hash, const Position& position, Memo& seen, Memo::Lease& lease) {
    for (;;) {
      const Memo::Claim claim = seen.claim(hash, position.key(), lease);
      if (claim != Memo::Claim::full) return claim == Memo::Claim::fresh;
      seen.make_room();
      lease = {};
    }
  }

  // Sorted neighbours differ in few tiles, so their differences compress to about two bytes each.
  void write_ply() {
    const std::size_t width = (tile_of_.size() + 7) / 8;
    std::vector<std::uint8_t> bytes(width * ply_.size());
    std::vector<const std::uint8_t*> states;
    for (const Position& position : ply_) {
      std::uint8_t* state = &bytes[width * states.size()];
      for (std::size_t word = 0; word < position.key().size(); ++word) {
        Bits<1>{position.key()[word]}.for_each([&](int bit) {
          const int tile = tile_of_[64 * word + bit];
          state[tile / 8] |= 1 << (tile % 8);
        });
      }
      states.push_back(state);
    }
    std::ranges::sort(states, [&](const auto* a, const auto* b) { return std::memcmp(a, b, width) < 0; });
    body_.write_number(states.size(), 4);
    std::vector<std::uint8_t> change(width);
    for (std::size_t i = 0; i < states.size(); ++i) {
      for (std::size_t byte = 0; byte < width; ++byte)
        change[byte] = states[i][byte] ^ (i == 0 ? 0 : states[i - 1][byte]);
      body_.write(change);
    }
  }

  std::vector<Position> ply_;
  std::vector<typename Position::Step> steps_;
  std::vector<int> tile_of_;
  std::size_t memory_;
  std::size_t each_;
  std::size_t counted_ = 0;
  Compressor body_;
};

}  // namespace tileproof
