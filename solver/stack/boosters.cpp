// A slot does no harm if it is bought early, so slots are searched as a larger tray, and their words are put
// in afterwards. Move-outs are refuted by a tray with room for all that they set aside, and their wins are
// found by a scout. What neither settles is left to a plain search of every game.
#include <fmt/format.h>

#include <algorithm>
#include <unordered_set>

#include "check/stack/blockers.hpp"
#include "model/random.hpp"
#include "solver/rounds.hpp"
#include "solver/stack/blocked_search.hpp"

namespace tileproof {
namespace {

constexpr std::int64_t first_boosted_effort = 4096;

// Tiles that are set aside wait for as long as needed, so an early move-out is nearly always as good as a
// late one, and what matters is which kinds it takes. After it the rest is an ordinary search. So the scout
// plays many short openings that end with the last move-out, ranks them by how far a quick try then gets, and
// searches the best.
class MoveOutScout {
 public:
  MoveOutScout(const StackGame& start, int move_outs, const KindIndex& kinds, Meter& meter)
      : start_(start), move_outs_(move_outs), kinds_(kinds), meter_(meter) {}

  Decision run(std::int64_t effort) {
    constexpr std::int64_t nodes_an_opening = 2048;
    constexpr std::size_t finalists = 4;
    for (std::int64_t left = effort; left > 0 && meter_.spend(1); left -= nodes_an_opening) add_opening();
    std::ranges::stable_sort(openings_, {}, &Opening::tiles_short);
    for (std::size_t i = 0, searched = 0; i < openings_.size() && searched < finalists && !meter_.stopped();
         ++searched) {
      Decision decision = search_after(openings_[i].moves, effort / 2);
      if (decision.verdict == Verdict::solvable) return decision;
      if (decision.verdict == Verdict::unknown) {
        ++i;
      } else {
        openings_.erase(openings_.begin() + static_cast<std::ptrdiff_t>(i));
      }
    }
    return {};
  }

 private:
  struct Opening {
    Moves moves;
    std::ptrdiff_t tiles_short = 0;  // of a win, in its quick try
  };

  void add_opening() {
    constexpr double eagerness = 0.4;
    StackGame game = start_;
    Opening opening;
    for (int used = 0; used < move_outs_ && game.outcome() == Outcome::unfinished;) {
      const auto held = std::ssize(game.tray());
      const bool is_cornered = held > 0 && held + 2 > game.board().rules.tray;
      const bool moves_out = is_cornered || (held >= StackGame::tiles_moved_out && random_.chance(eagerness));
      const std::string& move = opening.moves.emplace_back(moves_out ? std::string(StackGame::move_out)
                                                                     : random_.choice(game.legal_moves()));
      game.play(move);
      used += move == StackGame::move_out ? 1 : 0;
    }
    if (game.outcome() == Outcome::lost || !seen_.insert(game.state()).second) return;
    const StackStanding standing(game);
    opening.tiles_short =
        std::ranges::count(standing.picked, false) - attempt_from(standing, kinds_, meter_).progress;
    openings_.push_back(std::move(opening));
  }

  Decision search_after(const Moves& opening, std::int64_t nodes) {
    constexpr std::size_t memory_parts = 4;
    StackGame game = start_;
    for (const std::string& move : opening) game.play(move);
    if (game.outcome() == Outcome::won) return {Verdict::solvable, opening};
    Decision decision = search_aside(StackStanding(game), kinds_, nodes, memory_parts, meter_);
    decision.solution.insert(decision.solution.begin(), opening.begin(), opening.end());
    return decision;
  }

  const StackGame& start_;
  int move_outs_;
  const KindIndex& kinds_;
  Meter& meter_;
  Random random_{0};
  std::vector<Opening> openings_;
  std::unordered_set<std::string> seen_;
};

// Depth first, by the plain rules. It gives up for good when its memory is full.
class EveryGame {
 public:
  EveryGame(const StackGame& start, std::size_t bytes)
      : bytes_left_(bytes), path_{{start, start.legal_moves()}} {}

  Decision run(std::int64_t nodes, Meter& meter) {
    constexpr std::size_t bytes_of_an_entry = 96;
    while (!path_.empty() && nodes-- > 0 && bytes_left_ > 0 && meter.spend(1)) {
      Turn& turn = path_.back();
      if (turn.tried == turn.moves.size()) {
        path_.pop_back();
        continue;
      }
      StackGame game = turn.game;
      game.play(turn.moves[turn.tried++]);
      if (game.outcome() == Outcome::won) return win();
      const auto [state, is_new] = seen_.insert(game.state());
      if (!is_new) continue;
      bytes_left_ -= std::min(bytes_left_, state->size() + bytes_of_an_entry);
      if (!game.hopeless()) path_.push_back({game, game.legal_moves()});
    }
    if (!path_.empty()) return {};
    return {.verdict = Verdict::unsolvable, .reason = "every game is lost, whenever they are used"};
  }

 private:
  struct Turn {
    StackGame game;
    Moves moves;
    std::size_t tried = 0;
  };

  [[nodiscard]] Decision win() const {
    Decision decision{.verdict = Verdict::solvable};
    for (const Turn& turn : path_) decision.solution.push_back(turn.moves[turn.tried - 1]);
    return decision;
  }

  std::size_t bytes_left_;
  std::vector<Turn> path_;
  std::unordered_set<std::string> seen_;
};

// A tile that is picked a second time can hit a lock that counts picks or matches, but no other.
std::optional<Decision> flaw_despite_move_outs(StackBoard board) {
  for (StackTile& tile : board.tiles) {
    if (!tile.lock.counts_neighbours()) tile.lock = {};
  }
  return flaw_in_blockers(board);
}

// Played without move-outs, the same picks from the board leave no more in the tray than they leave there and
// aside together.
Decision search_with_move_outs(const StackBoard& board, const KindIndex& kinds, int move_outs, Meter& meter) {
  constexpr std::int64_t slowness_of_plain_games = 64;
  const StackGame start(board, {.move_out = move_outs});
  EveryGame every_game(start, meter.options().memory_bytes / 2);
  const Strategy exhaust = [&](std::int64_t effort) {
    return every_game.run(effort / slowness_of_plain_games, meter);
  };
  if (meter.options().engine == Engine::plain) return run_rounds({exhaust}, first_boosted_effort, meter);
  if (std::optional<Decision> flaw = flaw_despite_move_outs(board)) return std::move(*flaw);

  StackStanding roomy(board, {});
  roomy.board.rules.tray += StackGame::tiles_moved_out * move_outs;
  const Strategy refute_roomy = lenient_refuter(roomy, kinds, meter);
  const Strategy refute = [&](std::int64_t effort) -> Decision {
    const Verdict verdict = refute_roomy(effort).verdict;
    if (verdict != Verdict::unsolvable) return {};
    return {.verdict = verdict,
            .reason = fmt::format("even a tray of {} would fill up", roomy.board.rules.tray)};
  };
  MoveOutScout openings(start, move_outs, kinds, meter);
  const Strategy scout = [&](std::int64_t effort) { return openings.run(effort); };
  if (meter.options().engine == Engine::dfs)
    return run_rounds({refute, exhaust}, first_boosted_effort, meter);
  return run_rounds({refute, scout, exhaust}, first_boosted_effort, meter);
}

// Buys each slot just before the move that needs it.
Moves with_slot_words(StackGame game, const Moves& moves) {
  Moves worded;
  for (const std::string& move : moves) {
    const auto loses = [&](StackGame trial) { return trial.play(move) || trial.outcome() == Outcome::lost; };
    while (loses(game) && !game.play(std::string(StackGame::slot))) worded.emplace_back(StackGame::slot);
    game.play(move);
    worded.push_back(move);
  }
  return worded;
}

}  // namespace

Decision search_with_boosters(const StackBoard& board, const KindIndex& kinds, TrayBoosters boosters,
                              Meter& meter) {
  StackBoard wider = board;
  wider.rules.tray += boosters.slot;
  Decision decision;
  if (boosters.move_out > 0) {
    decision = search_with_move_outs(wider, kinds, boosters.move_out, meter);
  } else {
    std::optional<Decision> flaw = flaw_in_blockers(wider);
    decision = flaw ? std::move(*flaw) : search(wider, kinds, {}, meter);
  }
  decision.solution = with_slot_words(StackGame(board, boosters), decision.solution);
  return decision;
}

}  // namespace tileproof
