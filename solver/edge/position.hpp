#pragma once

#include <atomic>
#include <span>

#include "model/random.hpp"
#include "rules/edge/outlook.hpp"
#include "solver/edge/bounds.hpp"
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

  // Without `bounds` there is no shortcut at all.
  EdgeScout(EdgeState state, const EdgeBounds* bounds, EdgeDeadEnds& dead_ends)
      : state_(std::move(state)), bounds_(bounds), dead_ends_(&dead_ends) {
    state_.forget_history();
  }

  // Turns that give the same tile are one. Only the first player's score counts, and another's follower can
  // only keep them off a region or outnumber them, so the others place none; nor do they once they have their
  // points.
  template <class Emit>
  void steps(const Emit& emit) const {
    if (state_.tiles_left() == 0) return;
    const EdgeTable& table = state_.table();
    const bool with_followers =
        bounds_ == nullptr || (state_.player() == 0 && table.counts().scores[0] < goal().score);
    std::uint64_t before = 0;
    for (const EdgeTable::Tile& tile : table.tiles()) before += scramble(word_of(tile));
    state_.for_each_placement(
        bounds_ == nullptr ? 15 : state_.hand().distinct_turns, [&](EdgeMove placement) {
          state_.try_placement(placement, with_followers, [&](EdgeMove move) {
            if (is_dead_end()) return;
            std::uint64_t hash = before + scramble(word_of(table.tiles().back())) + scramble(~counts_word());
            for_each_follower(
                [&](int tile, std::uint64_t word) { hash += scramble(word_of(table.tiles()[tile]) | word); });
            emit(Step{state_.tiles_left() == 0 ? 100 * table.final_scores()[0] + won_score
                                               : outlook(table, 0, state_.tiles_left()),
                      move, hash});
          });
        });
  }

  void play(const Step& step) {
    state_.play(step.move);
    state_.forget_history();
  }

  [[nodiscard]] bool won() const { return state_.won(); }

 protected:
  [[nodiscard]] std::uint64_t word_of(const EdgeTable::Tile& tile) const {
    const Cell cell = state_.table().sites()[tile.site].cell;
    return std::uint64_t{1} << 63 |
           static_cast<std::uint64_t>((cell.row & 0xFFF) << 12 | (cell.col & 0xFFF)) << 32 |
           static_cast<std::uint64_t>(tile.design << 2 | tile.turns) << 8;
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

  [[nodiscard]] bool is_dead_end() const {
    const bool over = state_.tiles_left() == 0;
    const EdgeTable& table = state_.table();
    if (state_.is_jammed()) {
      raise_to(dead_ends_->furthest_jam, state_.drawn());
    } else if (goal().closed &&
               (over ? !table.is_closed() : bounds_ != nullptr && bounds_->cannot_close(state_))) {
      raise_to(dead_ends_->left_open, 1);
    } else if (table.counts().scores[0] < goal().score &&
               (over ? table.final_scores()[0] < goal().score
                     : bounds_ != nullptr && bounds_->most_score(state_) < goal().score)) {
      raise_to(dead_ends_->short_of_points, 1);
    } else {
      return false;
    }
    return true;
  }

  const EdgeBounds* bounds_;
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
