#include "gen/link/reshuffle.hpp"

#include <algorithm>

#include "check/link/game.hpp"
#include "gen/link/generator.hpp"
#include "solver/meter.hpp"
#include "solver/solve.hpp"

namespace tileproof {
namespace {

constexpr int shuffles = 4;
constexpr int blank_games = 4;
constexpr std::uint64_t nodes_per_tile = 20;  // to prove a shuffle, before another is tried

class Reshuffler {
 public:
  Reshuffler(const LinkBoard& board, std::uint64_t seed, const SearchOptions& options)
      : board_(board),
        blank_(board),
        deck_(KindIndex(tile_kinds(board)).kinds),
        meter_(options),
        random_{seed} {
    set_tile_kinds(blank_, std::vector<std::string>(total_tiles(deck_)));
  }

  // A fair shuffle is what players expect, so that comes first.
  Reshuffled run() {
    if (!KindIndex(tile_kinds(board_)).clears_in(2)) return {solve(board_, meter_.options()), board_};
    for (int attempt = 0; attempt < shuffles + blank_games && meter_.spend(0); ++attempt) {
      const auto dealt =
          attempt < shuffles ? deal_at_random(blank_, deck_, random_) : deal_in_order(blank_, deck_, random_);
      if (!dealt) continue;
      const LinkBoard board = dealt_board(dealt->kinds);
      const Decision decision = decide(board, dealt->moves, nodes_per_tile * total_tiles(deck_));
      if (decision.verdict == Verdict::solvable) return finish(decision, board);
    }
    return search_all_arrangements();
  }

 private:
  [[nodiscard]] LinkBoard dealt_board(const std::vector<std::string>& kinds) const {
    LinkBoard board = board_;
    set_tile_kinds(board, kinds);
    return board;
  }

  Decision decide(const LinkBoard& board, const Moves& likely, std::uint64_t nodes) {
    Decision decision = solve_with_hint(board, meter_.part(nodes), likely);
    meter_.spend(decision.nodes);
    return decision;
  }

  // Some arrangement can be won exactly if the board can be with all its tiles of one kind.
  Reshuffled search_all_arrangements() {
    std::vector<std::string> kinds(total_tiles(deck_), "any");
    const LinkBoard alike = dealt_board(kinds);
    const Decision decision = decide(alike, {}, meter_.options().nodes);
    if (decision.verdict == Verdict::unknown) return finish({.reason = meter_.shortage()}, board_);
    if (decision.verdict == Verdict::unsolvable) {
      return finish({.verdict = Verdict::unsolvable,
                     .reason = "no arrangement can be won: these cells could not be cleared even if all "
                               "their tiles were alike"},
                    board_);
    }
    std::vector<std::string> pairs;
    for (const KindCount& kind : deck_) pairs.insert(pairs.end(), kind.count / 2, kind.kind);
    random_.shuffle(pairs);
    LinkGame game(alike);
    for (std::size_t i = 0; i < pairs.size(); ++i) {
      game.play(decision.solution[i]);
      for (const int tile : game.last_frame().taken) kinds[tile] = pairs[i];
    }
    const LinkBoard board = dealt_board(kinds);
    return finish(decide(board, decision.solution, 0), board);
  }

  [[nodiscard]] Reshuffled finish(Decision decision, const LinkBoard& board) const {
    decision.nodes = meter_.nodes();
    decision.seconds = meter_.seconds();
    return {std::move(decision), board};
  }

  const LinkBoard& board_;
  LinkBoard blank_;
  std::vector<KindCount> deck_;
  Meter meter_;
  Random random_;
};

}  // namespace

Reshuffled reshuffle(const LinkBoard& board, std::uint64_t seed, const SearchOptions& options) {
  return Reshuffler(board, seed, options).run();
}

FreshDeal fresh_deal(const LinkBoard& board, Meter& meter, Random& /*random*/) {
  const Reshuffled fresh = reshuffle(board, 0, meter.half());
  meter.spend(fresh.decision.nodes);
  if (fresh.decision.verdict == Verdict::unsolvable) return {.impossible = fresh.decision.reason};
  return {Dealt{tile_kinds(fresh.board), fresh.decision.solution}};
}

}  // namespace tileproof
