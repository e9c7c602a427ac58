#pragma once

#include <string>
#include <vector>

#include "rules/edge/table.hpp"

namespace tileproof {

// What never changes in an edge level.
struct EdgeSetup {
  explicit EdgeSetup(const EdgeBoard& level) : board(level), designs(level) {
    for (const std::string& id : level.deck) deck.push_back(designs.number_of(id));
  }

  EdgeBoard board;
  TileDesigns designs;
  std::vector<int> deck;
};

struct EdgeMove {
  Cell cell;
  std::int8_t turns = 0;
  std::int8_t segment = -1;  // for a follower

  auto operator<=>(const EdgeMove&) const = default;
};

// An edge game in progress: the table, the deck and the turn.
class EdgeState {
 public:
  static constexpr unsigned all_turns = 0b1111;

  struct Mark {
    EdgeTable::Mark table;
    int drawn;
  };

  explicit EdgeState(const EdgeSetup& setup) : setup_(&setup), table_(setup.board, setup.designs) {
    discard();
  }

  [[nodiscard]] const EdgeSetup& setup() const { return *setup_; }
  [[nodiscard]] const EdgeTable& table() const { return table_; }
  [[nodiscard]] int drawn() const { return drawn_; }
  [[nodiscard]] int tiles_left() const { return static_cast<int>(setup_->deck.size()) - drawn_; }
  [[nodiscard]] int player() const {
    return static_cast<int>(table_.tiles().size() - setup_->board.down.size()) % setup_->board.rules.players;
  }
  [[nodiscard]] const TileDesign& hand() const { return setup_->designs[setup_->deck[drawn_]]; }
  [[nodiscard]] int segments_in_hand() const { return static_cast<int>(hand().faces[0].segments.size()); }

  [[nodiscard]] bool is_jammed() const {
    return tiles_left() > 0 &&
           std::ranges::none_of(table_.sites(), [&](const auto& site) { return turns_at(site) != 0; });
  }

  [[nodiscard]] bool won() const {
    const EdgeGoal& goal = setup_->board.goal;
    return tiles_left() == 0 && (!goal.closed || table_.is_closed()) &&
           table_.final_scores()[0] >= goal.score;
  }

  // The moves without a follower, with only the turns whose bits are given. `visit` may play, if it rewinds.
  template <class Visit>
  void for_each_placement(unsigned turns, const Visit& visit) const {
    // NOLINTNEXTLINE(modernize-loop-convert): a move that `visit` plays may move the sites in memory
    for (std::size_t i = 0; i < table_.sites().size(); ++i) {
      const EdgeTable::Site site = table_.sites()[i];
      for (unsigned rest = turns_at(site) & turns; rest != 0; rest &= rest - 1) {
        visit(EdgeMove{site.cell, static_cast<std::int8_t>(std::countr_zero(rest))});
      }
    }
  }

  // Counting them, and finding one by its number in their order, is far quicker than listing them.
  [[nodiscard]] int count_placements() const {
    int count = 0;
    for (const EdgeTable::Site& site : table_.sites()) count += std::popcount(turns_at(site));
    return count;
  }

  [[nodiscard]] EdgeMove placement(int number) const {
    auto site = table_.sites().begin();
    for (; number >= std::popcount(turns_at(*site)); ++site) number -= std::popcount(turns_at(*site));
    unsigned turns = turns_at(*site);
    for (; number > 0; --number) turns &= turns - 1;
    return {site->cell, static_cast<std::int8_t>(std::countr_zero(turns))};
  }

  // Plays the placement alone, and if `with_followers` on each spot that is free too. `visit` sees the game
  // after each move, which is then taken back.
  template <class Visit>
  void try_placement(EdgeMove move, bool with_followers, const Visit& visit) {
    const Mark before = mark();
    const int mover = player();
    const int segments = with_followers ? segments_in_hand() : 0;
    table_.lay(move.cell, setup_->deck[drawn_], move.turns);
    const Mark laid = mark();
    for (int segment = -1; segment < segments; ++segment) {
      if (segment >= 0 && !table_.can_claim(segment, mover)) continue;
      move.segment = static_cast<std::int8_t>(segment);
      finish(segment, mover);
      visit(move);
      rewind(laid);
    }
    rewind(before);
  }

  // The placement must fit. Returns false, and changes nothing, if the spot is not free.
  bool play(EdgeMove move) {
    const Mark before = mark();
    const int mover = player();
    table_.lay(move.cell, setup_->deck[drawn_], move.turns);
    if (move.segment >= 0 && !table_.can_claim(move.segment, mover)) {
      rewind(before);
      return false;
    }
    finish(move.segment, mover);
    return true;
  }

  // Before it is played.
  [[nodiscard]] std::string text(EdgeMove move) const {
    const std::string spot =
        move.segment < 0 ? "" : "," + spot_name(hand().faces[move.turns].segments[move.segment]);
    return cell_text(move.cell) + "," + std::to_string(move.turns) + spot;
  }

  // The legal move that `text` spells so.
  [[nodiscard]] EdgeMove move_spelt(const std::string& spelling) const {
    EdgeMove chosen;
    for_each_placement(all_turns, [&](EdgeMove move) {
      for (int segment = -1; segment < segments_in_hand(); ++segment) {
        move.segment = static_cast<std::int8_t>(segment);
        if (text(move) == spelling) chosen = move;
      }
    });
    return chosen;
  }

  [[nodiscard]] Mark mark() const { return {table_.mark(), drawn_}; }
  void forget_history() { table_.forget_history(); }

  void rewind(const Mark& mark) {
    table_.rewind(mark.table);
    drawn_ = mark.drawn;
  }

 private:
  // A bit for each turn with which the tile in hand fits there.
  [[nodiscard]] unsigned turns_at(const EdgeTable::Site& site) const {
    // All ones or all zeros, which spares two branches.
    const unsigned if_empty = 0U - unsigned{site.tile < 0};
    const unsigned if_in_area = 0U - unsigned{site.in_area};
    return hand().fits[site.needs] & if_empty & if_in_area;
  }

  void finish(int segment, int mover) {
    table_.settle(segment, mover);
    ++drawn_;
    discard();
  }

  void discard() {
    while (setup_->board.rules.discard && is_jammed()) ++drawn_;
  }

  const EdgeSetup* setup_;
  EdgeTable table_;
  int drawn_ = 0;
};

}  // namespace tileproof
