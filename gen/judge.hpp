#pragma once

#include <limits>
#include <optional>
#include <string>

#include "gen/commission.hpp"

namespace tileproof {

// Proves and grades the candidates for one level by fresh games, and keeps the best.
class Judge {
 public:
  explicit Judge(const Commission& commission) : commission_(commission) {}

  // Each says whether the candidate is accepted. `likely` are moves that may win.
  bool accepts(Board board, const Moves& likely, const std::optional<Push>& push = {});
  bool accepts_layout(Level layout);

  // Whether some candidate can be won.
  [[nodiscard]] bool has_solvable() const { return has_solvable_; }
  [[nodiscard]] double least_miss() const { return least_miss_; }

  // How many were too hard even with no time limit.
  [[nodiscard]] int locking_candidates() const { return locking_candidates_; }

  // What to loosen, if the best misses its target, starting with "; ".
  [[nodiscard]] std::string advice() const;

  // The best candidate, to whose shortfall a caller may add.
  Made& best() { return best_; }
  Made finish();

 private:
  Difficulty grade(const Level& level);
  void set_clock(Level& level);
  [[nodiscard]] Deals sample(const Level& layout) const;
  [[nodiscard]] std::string flaw_in_deals(Level& layout, const Deals& deals) const;
  [[nodiscard]] double miss_of(const Difficulty& difficulty) const;
  [[nodiscard]] std::string describe_miss(const Difficulty& difficulty) const;

  const Commission& commission_;
  Made best_;
  double least_miss_ = std::numeric_limits<double>::infinity();
  bool has_solvable_ = false;
  bool is_dead_ = false;  // the last candidate that was not proved solvable
  int locking_candidates_ = 0;
  int ratings_ = 0;
};

}  // namespace tileproof
