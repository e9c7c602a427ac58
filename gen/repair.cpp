// A quick attempt at a dead board says how far it got and where it stuck. Swaps are tried there, the one that
// gets furthest is kept, and so on until an attempt wins. Swaps that turn out not to be needed are then taken
// back, and the climb starts again in the hope of a shorter one.
#include "gen/repair.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "check/proof.hpp"
#include "gen/deal.hpp"
#include "gen/games.hpp"
#include "gen/relabel.hpp"
#include "model/support/text.hpp"
#include "solver/games.hpp"
#include "solver/solve.hpp"

namespace tileproof {
namespace {

using Kinds = std::vector<std::string>;

constexpr int small_board = 48;  // on which every single swap is searched
constexpr int swaps_per_step = 40;
constexpr std::size_t longest_climb = 24;
constexpr int attempts_to_find = 20'000;
constexpr int attempts_to_improve = 1200;
constexpr std::uint64_t quick_nodes = 20'000;

class Mender {
 public:
  Mender(Board board, const SearchOptions& options)
      : board_(std::move(board)), start_(tile_kinds(board_)), meter_(options) {}

  Repair run() {
    const Kinds original = start_;
    const int group = group_size(board_);
    if (const int over = size() % group; over != 0) {
      return failure(fmt::format("{} cannot be cleared {} at a time; add {} or remove {}",
                                 counted(size(), "tile"), group, group - over, over));
    }
    if (const auto flaw = visit_group_board([](const auto& b) { return flaw_in_rules(b); }, board_))
      return failure(*flaw);
    if (const std::optional<Decision> flaw = flaw_in_every_game(board_))
      return failure("no deal can be won: " + flaw->reason);
    choose_labels(original);
    if (!best_) swap_kinds();
    if (!best_)
      return failure(reason_.empty() ? "none was found" + (meter_.stopped() ? "; " + meter_.shortage() : "")
                                     : reason_);

    Repair repair{.board = with(best_->kinds), .swaps = swaps_between(start_, best_->kinds)};
    repair.decision = solve_with_hint(repair.board, meter_.options(), best_->solution);
    for (int tile = 0; tile < size(); ++tile) {
      if (start_[tile] != original[tile]) repair.relabels.emplace_back(tile, start_[tile]);
    }
    return repair;
  }

 private:
  struct Fix {
    Kinds kinds;
    Moves solution;
    std::size_t swaps;
  };

  [[nodiscard]] int size() const { return static_cast<int>(start_.size()); }
  [[nodiscard]] Repair failure(const std::string& reason) const {
    return {.decision = {.reason = reason}, .board = board_};
  }
  [[nodiscard]] bool can_improve() const { return !meter_.stopped() && (!best_ || best_->swaps > 1); }

  const Board& with(const Kinds& kinds) {
    set_tile_kinds(board_, kinds);
    return board_;
  }

  void keep(const Kinds& kinds, Moves solution) {
    const std::size_t swaps = swaps_between(start_, kinds).size();
    if (!best_ || swaps < best_->swaps) best_ = {kinds, std::move(solution), swaps};
  }

  Decision search(const Kinds& kinds, std::uint64_t nodes, const Moves& hint = {}) {
    SearchOptions options = meter_.half();
    options.nodes = std::min(options.nodes, nodes);
    Decision decision = solve_with_hint(with(kinds), options, hint);
    meter_.spend(decision.nodes);
    if (decision.verdict == Verdict::solvable) keep(kinds, decision.solution);
    return decision;
  }

  Attempt try_out(const Kinds& kinds) {
    ++attempts_;
    Attempt result =
        visit_group_board([&](const auto& board) { return attempt(board, meter_); }, with(kinds));
    if (!result.solution.empty()) keep(kinds, result.solution);
    return result;
  }

  // With the counts right, the board may need no swap at all.
  void choose_labels(const Kinds& original) {
    constexpr int choices = 100;
    for (int i = 0; i < choices && !best_ && meter_.spend(0); ++i) {
      start_ = relabel(original, group_size(board_), random_);
      const bool unchanged = start_ == original;
      faults_ = search(start_, unchanged ? meter_.options().nodes : quick_nodes).faults;
      if (unchanged) return;
    }
  }

  void swap_kinds() {
    const auto [fresh, impossible] = visit_group_board(
        [&](const auto& board) { return fresh_deal(board, meter_, random_); }, with(start_));
    reason_ = impossible;
    if (!impossible.empty()) return;
    if (size() <= small_board) search_single_swaps();
    for (int end = attempts_to_find; can_improve() && attempts_ < end;) {
      climb();
      if (best_) end = std::min(end, attempts_ + attempts_to_improve);
    }
    // The last resort is a whole new deal, brought back towards the old one.
    if (!best_ && fresh && search(fresh->kinds, 0, fresh->moves).verdict == Verdict::solvable)
      take_back(fresh->kinds);
  }

  void search_single_swaps() {
    Kinds kinds = start_;
    for (int a = 0; a < size(); ++a) {
      for (int b = 0; b < a && can_improve(); ++b) {
        if (kinds[a] == kinds[b]) continue;
        std::swap(kinds[a], kinds[b]);
        search(kinds, quick_nodes);
        std::swap(kinds[a], kinds[b]);
      }
    }
  }

  std::pair<int, int> propose(const Attempt& stuck) {
    const auto among = [&](const std::vector<int>& tiles) {
      return tiles.empty() ? random_.below(size()) : random_.choice(tiles);
    };
    const int a = among(random_.chance(0.7) ? stuck.trouble : faults_);
    const double draw = random_.unit();
    return {a, draw < 0.4 ? random_.below(size()) : among(draw < 0.7 ? stuck.trouble : faults_)};
  }

  void climb() {
    Kinds kinds = start_;
    Attempt now = try_out(kinds);
    for (std::size_t step = 1; step <= (best_ ? best_->swaps : longest_climb) && can_improve(); ++step) {
      std::optional<std::pair<int, int>> chosen;
      Attempt furthest{.progress = now.progress - 1};
      for (int i = 0; i < swaps_per_step && furthest.solution.empty() && !meter_.stopped(); ++i) {
        const auto [a, b] = propose(now);
        if (kinds[a] == kinds[b]) continue;
        std::swap(kinds[a], kinds[b]);
        if (Attempt trial = try_out(kinds); trial.progress > furthest.progress) {
          furthest = std::move(trial);
          chosen = {a, b};
        }
        std::swap(kinds[a], kinds[b]);
      }
      if (!chosen) continue;
      std::swap(kinds[chosen->first], kinds[chosen->second]);
      now = std::move(furthest);
      if (now.solution.empty()) continue;
      take_back(kinds);
      return;
    }
  }

  void take_back(Kinds kinds) {
    for (const auto& [a, b] : swaps_between(kinds, start_)) {
      if (!can_improve()) return;
      std::swap(kinds[a], kinds[b]);
      attempts_ += 10;
      if (search(kinds, quick_nodes).verdict != Verdict::solvable) std::swap(kinds[a], kinds[b]);
    }
  }

  Board board_;
  Kinds start_;  // with the counts mended
  Meter meter_;
  Random random_{0};
  std::vector<int> faults_;
  std::optional<Fix> best_;
  std::string reason_;
  int attempts_ = 0;
};

}  // namespace

Repair repair(const Board& board, const SearchOptions& options) {
  return std::visit(
      [&]<class B>(const B& b) {
        if constexpr (GroupBoard<B>) {
          return Mender(b, options).run();
        } else {
          return repair_level(b, options);
        }
      },
      board);
}

}  // namespace tileproof
