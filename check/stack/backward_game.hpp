#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "model/frame.hpp"
#include "model/stack/board.hpp"
#include "model/verdict.hpp"

namespace tileproof {

// A stack game read from its end, for proofs. It starts with the empty board, and a move puts back what the
// move before took. Any won game, so read, is a win of this one.
//
// A lock that is put back is owed its hits, and a fuse starts to burn. Earlier moves count for both, until
// one puts back a cover. By then the lock must have had all its hits.
class BackwardStackGame {
 public:
  explicit BackwardStackGame(StackBoard board);

  // Plays a move, or changes nothing and says that it is illegal.
  std::optional<std::string> play(const std::string& move);

  [[nodiscard]] Outcome outcome() const;
  [[nodiscard]] Moves legal_moves() const;
  [[nodiscard]] std::string state() const;

  // A lock lacks neighbours to put back, or the rule `sides` shuts a tile out.
  [[nodiscard]] bool hopeless() const;

 private:
  [[nodiscard]] bool can_put_back(int first) const;
  [[nodiscard]] std::vector<bool> gone() const;

  // In the game played forwards: of one kind, and of all.
  [[nodiscard]] int held(const std::string& kind) const;
  [[nodiscard]] int held() const;

  void count_move(const std::vector<int>& tiles, bool made_match);

  std::shared_ptr<const StackBoard> board_;
  std::shared_ptr<const std::vector<std::vector<int>>> under_;
  std::vector<bool> back_;
  std::vector<Counter> counters_;
  bool lost_ = false;
};

}  // namespace tileproof
