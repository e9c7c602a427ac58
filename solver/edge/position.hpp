#pragma once

#include <atomic>
#include <span>

#include "model/random.hpp"
#include "rules/edge/outlook.hpp"
#include "solver/edge/bounds.hpp"
#include "solver/edge/shortcuts.hpp"
#include "solver/scout_and_prove.hpp"

namespace tileproof {

struct EdgeStep {
  int score = 0;
  EdgeMove move;
  std::uint64_t hash = 0;

  auto operator<=>(const EdgeStep&) const = default;
};

// Why the lines of a search have ended, for the sake of its reason.
struct EdgeDeadEnds {
  std::atomic<int> furthest_jam = -1;  // a place in the deck
  std::atomic<int> left_open = 0;      // 1 if any did
  std::atomic<int> short_of_points = 0;
};

class EdgeScout {
 public:
  using Step = EdgeStep;

  EdgeScout(EdgeState state, const EdgeBounds& bounds, EdgeShortcuts shortcuts, EdgeDeadEnds& dead_ends)
      : state_(std::move(state)), bounds_(&bounds), shortcuts_(shortcuts), dead_ends_(&dead_ends) {
    state_.forget_history();
  }

  template <class Emit>
  void steps(const Emit& emit) const {
    if (state_.tiles_left() == 0) return;
    const EdgeTable& table = state_.table();
    const bool needs_points = state_.player() == 0 && table.counts().scores[0] < goal().score;
    const bool with_followers = needs_points || !shortcuts_.has(EdgeShortcut::needed_followers);
    const unsigned turns =
        shortcuts_.has(EdgeShortcut::distinct_turns) ? state_.hand().distinct_turns : EdgeState::all_turns;
    std::uint64_t before = 0;
    for (const EdgeTable::Tile& tile : table.tiles()) before += scramble(word_of(tile));
    state_.for_each_placement(turns, [&](EdgeMove placement) {
      state_.try_placement(placement, with_followers, [&](EdgeMove move) {
        if (is_dead_end()) return;
        std::uint64_t hash = before + scramble(word_of(table.tiles().back())) + scramble(~counts_word());
        for_each_follower(
            [&](int tile, std::uint64_t word) { hash += scramble(word_of(table.tiles()[tile]) | word); });
        emit(Step{promise(), move, hash});
      });
    });
  }

  void play(const Step& step) {
    state_.play(step.move);
    state_.forget_history();
  }

  [[nodiscard]] bool won() const { return state_.won(); }

 protected:
  //   bit   63   55..44   43..32   31..10   9..8    7..0
  //          1   row      column   design   turns   left for a follower
  [[nodiscard]] std::uint64_t word_of(const EdgeTable::Tile& tile) const {
    constexpr std::uint64_t is_laid = std::uint64_t{1} << 63;
    constexpr int twelve_bits = 0xFFF;
    const Cell cell = state_.table().sites()[tile.site].cell;
    const auto row = static_cast<std::uint64_t>(cell.row & twelve_bits);
    const auto col = static_cast<std::uint64_t>(cell.col & twelve_bits);
    const auto design = static_cast<std::uint64_t>(tile.design);
    const auto turns = static_cast<std::uint64_t>(tile.turns);
    return is_laid | row << 44 | col << 32 | design << 10 | turns << 8;
  }

  [[nodiscard]] std::uint64_t counts_word() const {
    return static_cast<std::uint64_t>(state_.drawn()) << 32 |
           static_cast<std::uint64_t>(std::min(state_.table().counts().scores[0], goal().score));
  }

  // Those still on the table, each with the low byte of its tile's word.
  template <class Visit>
  void for_each_follower(const Visit& visit) const {
    for (const EdgeTable::Claim& claim : state_.table().claims()) {
      if (state_.table().region_of(claim).most_followers() > 0)
        visit(claim.tile, static_cast<std::uint64_t>((claim.player + 1) << 4 | claim.segment));
    }
  }

  mutable EdgeState state_;  // `steps` plays each move and takes it back

 private:
  static constexpr int won_score = 1 << 28;

  [[nodiscard]] const EdgeGoal& goal() const { return state_.setup().board.goal; }

  [[nodiscard]] int promise() const {
    if (state_.tiles_left() == 0) return won_score + 100 * state_.table().final_scores()[0];
    return outlook(state_.table(), 0, state_.tiles_left());
  }

  [[nodiscard]] bool stays_open() const {
    if (state_.tiles_left() == 0) return !state_.table().is_closed();
    return shortcuts_.has(EdgeShortcut::closing_bound) && bounds_->cannot_close(state_);
  }

  [[nodiscard]] bool stays_short() const {
    if (state_.table().counts().scores[0] >= goal().score) return false;
    if (state_.tiles_left() == 0) return state_.table().final_scores()[0] < goal().score;
    return shortcuts_.has(EdgeShortcut::score_bound) && bounds_->most_score(state_) < goal().score;
  }

  [[nodiscard]] bool is_dead_end() const {
    if (state_.is_jammed()) {
      raise_to(dead_ends_->furthest_jam, state_.drawn());
    } else if (goal().closed && stays_open()) {
      raise_to(dead_ends_->left_open, 1);
    } else if (stays_short()) {
      raise_to(dead_ends_->short_of_points, 1);
    } else {
      return false;
    }
    return true;
  }

  const EdgeBounds* bounds_;
  EdgeShortcuts shortcuts_;
  EdgeDeadEnds* dead_ends_;
};

class EdgeProver : public EdgeScout {
 public:
  using EdgeScout::EdgeScout;

  void play(const Step& step) {
    marks_.push_back(state_.mark());
    state_.play(step.move);
  }

  void undo(const Step& /*step*/) {
    state_.rewind(marks_.back());
    marks_.pop_back();
  }

  // Sorted, since equal tiles may have come in either order.
  [[nodiscard]] std::span<const std::uint64_t> key() const {
    const EdgeBoard& board = state_.setup().board;
    const std::vector<EdgeTable::Tile>& tiles = state_.table().tiles();
    const std::size_t down = board.down.size();
    key_.assign(board.deck.size() + 1, 0);
    for (std::size_t tile = down; tile < tiles.size(); ++tile) key_[tile - down] = word_of(tiles[tile]);
    for_each_follower([&](int tile, std::uint64_t word) { key_[tile - down] |= word; });
    std::sort(key_.begin(), key_.end() - 1);
    key_.back() = counts_word();
    return key_;
  }

 private:
  std::vector<EdgeState::Mark> marks_;
  mutable std::vector<std::uint64_t> key_;
};

}  // namespace tileproof
