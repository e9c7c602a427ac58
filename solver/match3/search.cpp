#include "solver/match3/search.hpp"

#include <fmt/format.h>

#include "check/match3/game.hpp"
#include "model/support/text.hpp"
#include "rules/match3/state.hpp"
#include "solver/scout_and_prove.hpp"
#include "solver/undoable.hpp"

namespace tileproof {
namespace {

struct SwapStep {
  int score = 0;
  Match3Move move;
  std::uint64_t hash = 0;

  auto operator<=>(const SwapStep&) const = default;
};

// How the lines of a search have ended, for the sake of its reason.
struct SwapDeadEnds {
  std::atomic<int> nearest = 0;
  std::atomic<int> endless = 0;  // 1 if any did
};

class Match3Scout {
 public:
  using Step = SwapStep;

  Match3Scout(const Match3State& state, Match3Shortcuts shortcuts, SwapDeadEnds& dead_ends)
      : state_(state), shortcuts_(shortcuts), dead_ends_(&dead_ends) {}

  // A cascade can clear a hundred boards, so no bound on the score cuts anything off. A kind that does not
  // drop does give one.
  template <class Emit>
  void steps(const Emit& emit) const {
    if (state_.moves_left() == 0 || state_.is_endless()) return;
    state_.for_each_move([&](Match3Move move) {
      Match3State after = state_;
      after.play(move);
      if (after.is_endless()) {
        raise_to(dead_ends_->endless, 1);
        return;
      }
      const bool won = after.won();
      raise_to(dead_ends_->nearest, after.progress());
      if (!won && after.moves_left() == 0) return;
      if (!won && shortcuts_.has(Match3Shortcut::spent_kinds) && after.lacks_a_kind()) return;
      std::uint64_t hash = 0;
      after.for_each_word(
          [&](std::uint64_t word) { hash = std::rotl((hash ^ word) * 0x9E3779B97F4A7C15, 29); });
      emit(Step{won ? std::numeric_limits<int>::max() : after.promise(), move, scramble(hash)});
    });
  }

  void play(const Step& step) { state_.play(step.move); }
  [[nodiscard]] bool won() const { return state_.won(); }

 protected:
  Match3State state_;

 private:
  Match3Shortcuts shortcuts_;
  SwapDeadEnds* dead_ends_;
};

class Match3Prover : public Undoable<Match3Scout> {
 public:
  using Undoable::Undoable;

  [[nodiscard]] std::span<const std::uint64_t> key() const {
    key_.clear();
    state_.for_each_word([&](std::uint64_t word) { key_.push_back(word); });
    return key_;
  }

 private:
  mutable std::vector<std::uint64_t> key_;
};

}  // namespace

Decision search(const Match3Board& board, const Moves& played, Meter& meter, Match3Shortcuts wanted) {
  const Match3Setup setup(board);
  Match3State state(setup, board.seed);
  Match3Game game(board);
  for (const std::string& text : played) {
    game.play(text);
    const std::string spelt = game.last_frame().move;
    Match3Move chosen;
    state.for_each_move([&](Match3Move move) { chosen = state.text(move) == spelt ? move : chosen; });
    state.play(chosen);
  }
  if (game.outcome() == Outcome::lost)
    return {.verdict = Verdict::unsolvable, .reason = "at the start, " + game.status()};
  const Match3Shortcuts shortcuts = usable_shortcuts(board, wanted, meter.options().engine);
  const bool bounded = shortcuts.has(Match3Shortcut::checker_bounds);
  if (const auto reason = bounded ? game.hopeless() : std::nullopt)
    return {.verdict = Verdict::unsolvable, .reason = *reason};

  SwapDeadEnds ends{state.progress()};
  const auto decide = [&](const Finding<SwapStep>& finding) {
    Decision decision{finding.verdict};
    for (const SwapStep& step : finding.steps) decision.solution.push_back(state.text(step.move));
    if (finding.verdict == Verdict::solvable) return decision;
    decision.reason = fmt::format("no game of {} meets the goal of {}; the nearest found gets {}% of the way",
                                  counted(state.moves_left(), played.empty() ? "move" : "more move"),
                                  describe_goal(board.goal), 100 * ends.nearest / Match3State::whole_goal);
    if (ends.endless != 0)
      decision.reason += ", and some are lost to a cascade that never ends, so vary the drops";
    return decision;
  };
  const Match3Scout scout(state, shortcuts, ends);
  return scout_and_prove(scout, Match3Prover(scout), state.moves_left(), sizeof(Match3Scout), meter, decide);
}

}  // namespace tileproof
