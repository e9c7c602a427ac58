#include "check/stack/blockers.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/dynamic_bitset.hpp>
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
  explicit Dismantling(const StackBoard& board) : board_(board), flanks_(board), tiles_(board.tiles.size()) {
    std::vector<int> waiting(tiles_.size());
    std::iota(waiting.begin(), waiting.end(), 0);
    for (const int tile : waiting) {
      tiles_[tile].over = tiles_over(board, tile);
      tiles_[tile].covers_left = tiles_[tile].over.size();
      tiles_[tile].together = taken_together(board, tile);
      tiles_[tile].too_early.resize(tiles_.size());
      for (const int upper : tiles_[tile].over) tiles_[upper].under.push_back(tile);
    }
    do {
      for (const int tile : waiting) take_if_free(tile);
    } while (std::erase_if(waiting, [&](int tile) { return tiles_[tile].is_gone; }) > 0);
    std::erase_if(waiting, [&](int tile) { return tiles_[tile].covers_left > 0; });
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
      for (const int partner : tiles_[tile].together) {
        if (std::ranges::count(tiles_[partner].over, tile) > 0) return tie_flaw(tile, partner);
      }
    }
    for (const int tile : stuck_) {
      if (const int hits = possible_hits(tile); hits < lock_of(tile).hits)
        return lock_flaw(tile, fmt::format("can have {} while it lies uncovered",
                                           hits == 0 ? "none" : "only " + std::to_string(hits)));
    }
    for (const int tile : stuck_) {
      const std::vector<int>& tied = tiles_[tile].together;
      if (tied.size() > 1 && is_free(tile)) return tie_flaw(tile, tied[0] + tied[1] - tile);
    }
    return Decision{.verdict = Verdict::unsolvable,
                    .reason = describe_tile(board_, stuck_[0]) + " always has tiles against both its sides",
                    .faults = {stuck_[0]}};
  }

 private:
  struct Tile {
    std::vector<int> over;
    std::vector<int> under;
    std::vector<int> together;
    std::size_t covers_left = 0;
    bool is_gone = false;

    // Once it is uncovered: its covers, their partners, and so on; and the other moves that would hit its
    // lock.
    boost::dynamic_bitset<> too_early;
    int hits = 0;
  };

  [[nodiscard]] Lock lock_of(int tile) const { return board_.tiles[tile].lock; }

  [[nodiscard]] int neighbours_of(int tile) const {
    int count = 0;
    for (int other = 0; other < std::ssize(tiles_); ++other)
      count += is_neighbour_of_lock(board_, tile, other) ? 1 : 0;
    return count;
  }

  [[nodiscard]] int possible_hits(int tile) const {
    const int hits = tiles_[tile].hits;
    return lock_of(tile).by == Lock::By::match ? std::min(hits, gone_ / board_.rules.match) : hits;
  }

  [[nodiscard]] bool is_free(int tile) const {
    return tiles_[tile].covers_left == 0 && possible_hits(tile) >= lock_of(tile).hits &&
           !flanks_.hem_in(tile);
  }

  // A move is known by its first tile.
  void count_move(int move, int tile) {
    if (lock_of(tile).hits == 0 || tiles_[tile].too_early[move]) return;
    tiles_[tile].hits += hits_lock(board_, tile, tiles_[move].together, true) ? 1 : 0;
  }

  void uncover(int tile) {
    boost::dynamic_bitset<>& too_early = tiles_[tile].too_early;
    for (const int upper : tiles_[tile].over) {
      if (too_early[upper]) continue;
      for (const int taken : tiles_[upper].together) (too_early |= tiles_[taken].too_early).set(taken);
    }
    for (const int move : moves_) count_move(move, tile);
  }

  void take_if_free(int first) {
    const std::vector<int>& together = tiles_[first].together;
    if (together[0] != first || !std::ranges::all_of(together, [&](int tile) { return is_free(tile); }))
      return;
    moves_.push_back(first);
    for (int tile = 0; tile < std::ssize(tiles_); ++tile) {
      if (!tiles_[tile].is_gone && tiles_[tile].covers_left == 0) count_move(first, tile);
    }
    for (const int tile : together) {
      tiles_[tile].is_gone = true;
      ++gone_;
      flanks_.lift(board_, tile);
      for (const int lower : tiles_[tile].under) {
        if (--tiles_[lower].covers_left == 0) uncover(lower);
      }
    }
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
  Flanks flanks_;
  std::vector<Tile> tiles_;
  std::vector<int> moves_;
  int gone_ = 0;
  std::vector<int> stuck_;  // uncovered, and never taken
};

// A fuse cannot wait for a lock that is uncovered no sooner, on its own tile or on its partner.
std::optional<Decision> flaw_in_fuse(const StackBoard& board, int tile) {
  const int fuse = board.tiles[tile].fuse;
  for (const int locked : taken_together(board, tile)) {
    const Lock lock = board.tiles[locked].lock;
    if (lock.hits < fuse) continue;
    const std::vector<int> over = tiles_over(board, locked);
    if (!std::ranges::all_of(tiles_over(board, tile),
                             [&](int upper) { return std::ranges::count(over, upper) > 0; }))
      continue;
    return Decision{
        .verdict = Verdict::unsolvable,
        .reason = fmt::format("the fuse on {} burns down in {}, before {} has had {}",
                              describe_tile(board, tile), counted(fuse, "move"),
                              locked == tile ? "its lock" : "the lock on its partner", needs_of(lock)),
        .faults = {tile}};
  }
  return std::nullopt;
}

}  // namespace

std::optional<Decision> flaw_in_blockers(const StackBoard& board) {
  if (!has_blockers(board)) return std::nullopt;
  for (int tile = 0; tile < std::ssize(board.tiles); ++tile) {
    if (board.tiles[tile].fuse == 0) continue;
    if (std::optional<Decision> flaw = flaw_in_fuse(board, tile)) return flaw;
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
