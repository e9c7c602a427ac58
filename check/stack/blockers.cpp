#include "check/stack/blockers.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <numeric>

#include "check/stack/places.hpp"
#include "model/support/text.hpp"

namespace tileproof {
namespace {

// A game with no kinds, tray or fuses, in which a lock counts every move that need not come before its tile
// is uncovered. Taking a tile never hinders another here, so the order does not matter, and it takes all that
// any real game does.
class Dismantling {
 public:
  explicit Dismantling(const StackBoard& board) : board_(board), gone_(board.tiles.size()) {
    std::vector<int> waiting(board.tiles.size());
    std::iota(waiting.begin(), waiting.end(), 0);
    for (const int tile : waiting) {
      over_.push_back(tiles_over(board, tile));
      together_.push_back(taken_together(board, tile));
    }
    std::ranges::stable_sort(waiting, std::greater(), [&](int tile) { return board.tiles[tile].layer; });
    for (const int tile : waiting) {
      if (board.tiles[tile].lock.hits > 0) too_early_[tile] = gone_before_uncovering(tile);
    }
    do {
      for (const int tile : waiting) take_if_free(tile);
    } while (std::erase_if(waiting, [&](int tile) { return gone_[tile]; }) > 0);
    std::erase_if(waiting, [&](int tile) { return !is_uncovered(tile); });
    stuck_ = waiting;
  }

  // One stuck tile may hold up others, so a cause that needs no other comes first.
  [[nodiscard]] std::optional<Decision> flaw() const {
    if (stuck_.empty()) return std::nullopt;
    for (const int tile : stuck_) {
      if (lock_of(tile).counts_neighbours() && neighbours_of(tile) < lock_of(tile).hits)
        return lock_flaw(
            tile, neighbours_of(tile) == 0 ? "has none" : fmt::format("has only {}", neighbours_of(tile)));
    }
    for (const int tile : stuck_) {
      for (const int partner : together_[tile]) {
        if (partner != tile && gone_before_uncovering(partner)[tile]) return tie_flaw(tile, partner);
      }
    }
    for (const int tile : stuck_) {
      if (const int hits = possible_hits(tile); hits < lock_of(tile).hits)
        return lock_flaw(tile, fmt::format("can have {} while it lies uncovered",
                                           hits == 0 ? "none" : "only " + std::to_string(hits)));
    }
    for (const int tile : stuck_) {
      if (together_[tile].size() > 1 && is_free(tile))
        return tie_flaw(tile, together_[tile][0] + together_[tile][1] - tile);
    }
    return Decision{.verdict = Verdict::unsolvable,
                    .reason = describe_tile(board_, stuck_[0]) + " always has tiles against both its sides",
                    .faults = {stuck_[0]}};
  }

 private:
  [[nodiscard]] Lock lock_of(int tile) const { return board_.tiles[tile].lock; }

  // Its covers, their partners, and so on.
  [[nodiscard]] std::vector<bool> gone_before_uncovering(int tile) const {
    std::vector<bool> before(gone_.size());
    for (std::vector<int> open{tile}; !open.empty();) {
      const int lower = open.back();
      open.pop_back();
      for (const int upper : over_[lower]) {
        for (const int taken : together_[upper]) {
          if (!before[taken]) open.push_back(taken);
          before[taken] = true;
        }
      }
    }
    return before;
  }

  [[nodiscard]] int neighbours_of(int tile) const {
    int count = 0;
    for (int other = 0; other < std::ssize(gone_); ++other)
      count += is_neighbour_of_lock(board_, tile, other) ? 1 : 0;
    return count;
  }

  [[nodiscard]] int possible_hits(int tile) const {
    if (lock_of(tile).hits == 0) return 0;
    const std::vector<bool>& too_early = too_early_.at(tile);
    int tiles = 0;
    int hits = 0;
    for (int other = 0; other < std::ssize(gone_); ++other) {
      if (!gone_[other]) continue;
      ++tiles;
      if (!too_early[other] && together_[other][0] == other &&
          hits_lock(board_, tile, together_[other], true))
        ++hits;
    }
    return lock_of(tile).by == Lock::By::match ? std::min(hits, tiles / board_.rules.match) : hits;
  }

  [[nodiscard]] bool is_uncovered(int tile) const {
    return std::ranges::all_of(over_[tile], [&](int upper) { return gone_[upper]; });
  }

  [[nodiscard]] bool is_free(int tile) const {
    return is_uncovered(tile) && possible_hits(tile) >= lock_of(tile).hits &&
           !is_hemmed_in(board_, tile, gone_);
  }

  void take_if_free(int tile) {
    if (!std::ranges::all_of(together_[tile], [&](int taken) { return is_free(taken); })) return;
    for (const int taken : together_[tile]) gone_[taken] = true;
  }

  [[nodiscard]] Decision lock_flaw(int tile, const std::string& lack) const {
    return {.verdict = Verdict::unsolvable,
            .reason = fmt::format("the lock on {} needs {}, and {}", describe_tile(board_, tile),
                                  needs_of(lock_of(tile)), lack),
            .faults = {tile}};
  }

  [[nodiscard]] Decision tie_flaw(int tile, int partner) const {
    return {.verdict = Verdict::unsolvable,
            .reason = fmt::format("the tie joins {} to {}, and the two are never free together",
                                  describe_tile(board_, tile), describe_tile(board_, partner)),
            .faults = {std::min(tile, partner), std::max(tile, partner)}};
  }

  const StackBoard& board_;
  std::vector<bool> gone_;
  std::vector<std::vector<int>> over_;
  std::vector<std::vector<int>> together_;
  std::map<int, std::vector<bool>> too_early_;  // for each lock
  std::vector<int> stuck_;                      // uncovered, and never taken
};

}  // namespace

std::optional<Decision> flaw_in_blockers(const StackBoard& board) {
  if (!has_blockers(board)) return std::nullopt;
  for (int tile = 0; tile < std::ssize(board.tiles); ++tile) {
    const StackTile& t = board.tiles[tile];
    if (t.fuse == 0 || t.lock.hits < t.fuse) continue;
    return Decision{
        .verdict = Verdict::unsolvable,
        .reason = fmt::format("the fuse on {} burns down in {}, before its lock has had {}",
                              describe_tile(board, tile), counted(t.fuse, "move"), needs_of(t.lock)),
        .faults = {tile}};
  }
  return Dismantling(board).flaw();
}

// Locks, fuses and `sides` only forbid moves. A tie does more: the tray is judged after both its tiles. Of
// two kinds, the one that makes a match can go first. Two of one kind pass through a tray that is one fuller.
StackBoard lenient_board(const StackBoard& board) {
  StackBoard lenient = without_blockers(board);
  const auto is_of_one_kind = [&](Tie tie) {
    return board.tiles[tie.first].kind == board.tiles[tie.second].kind;
  };
  if (std::ranges::any_of(board.ties, is_of_one_kind)) ++lenient.rules.tray;
  return lenient;
}

std::string needs_of(Lock lock) {
  if (lock.by == Lock::By::pick) return counted(lock.hits, "pick");
  if (lock.by == Lock::By::match)
    return fmt::format("{} {}", lock.hits, lock.hits == 1 ? "match" : "matches");
  return counted(lock.hits, lock.by == Lock::By::side ? "side neighbour" : "neighbour") + " taken";
}

bool lacks_neighbours(const StackBoard& board, const std::vector<Counter>& counters,
                      const std::vector<bool>& moved) {
  return std::ranges::any_of(counters, [&](const Counter& counter) {
    if (counter.hits == 0 || !board.tiles[counter.tile].lock.counts_neighbours()) return false;
    int neighbours = 0;
    for (int other = 0; other < std::ssize(moved); ++other)
      neighbours += !moved[other] && is_neighbour_of_lock(board, counter.tile, other) ? 1 : 0;
    return neighbours < counter.hits;
  });
}

std::string state_text(const std::vector<bool>& moved, const std::vector<Counter>& counters) {
  std::string text;
  for (const bool is_moved : moved) text += is_moved ? '1' : '0';
  for (const Counter& counter : counters) text += fmt::format(" {},{}", counter.hits, counter.fuse);
  return text + ';';
}

}  // namespace tileproof
