// A slot does no harm if it is bought early, so slots are searched as a larger tray, and their words are put
// in afterwards. Move-outs are refuted by a tray with room for all that they set aside. Their wins are found
// by following a win with a larger tray, and moving out before the real one overflows. What neither settles
// is left to a plain search of every game.
#include <fmt/format.h>

#include <algorithm>
#include <unordered_set>

#include "check/stack/blockers.hpp"
#include "model/support/text.hpp"
#include "solver/rounds.hpp"
#include "solver/stack/blocked_search.hpp"

namespace tileproof {
namespace {

constexpr std::int64_t first_boosted_effort = 4096;

Moves joined_moves(Moves first, const Moves& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

class MoveOutScout {
 public:
  MoveOutScout(const KindIndex& kinds, Meter& meter, std::int64_t nodes_a_search)
      : kinds_(kinds), meter_(meter), nodes_a_search_(nodes_a_search) {}

  // The rest of a win, with so many move-outs at most.
  std::optional<Moves> finish(const StackGame& game, int move_outs) {
    StackStanding standing(game);
    for (int extra = 0; extra <= StackGame::tiles_moved_out * move_outs && searches_left_ > 0; ++extra) {
      --searches_left_;
      SearchOptions options = meter_.part(nodes_a_search_);
      options.jobs = 1;
      options.memory_bytes /= 4;
      Meter own(options);
      const Decision decision = search_from(standing, kinds_, own);
      if (!meter_.spend(own.nodes())) searches_left_ = 0;
      ++standing.board.rules.tray;
      if (decision.verdict != Verdict::solvable) continue;
      if (extra == 0) return decision.solution;
      if (std::optional<Moves> win = follow(game, decision.solution, move_outs)) return win;
    }
    return std::nullopt;
  }

 private:
  // Tries a move-out at the last moment before the guide loses, and then ever earlier.
  std::optional<Moves> follow(const StackGame& start, const Moves& guide, int move_outs) {
    constexpr int tries = 8;
    std::vector<StackGame> games{start};
    for (const std::string& move : guide) {
      StackGame next = games.back();
      if (next.play(move) || next.outcome() == Outcome::lost) break;
      if (next.outcome() == Outcome::won) return guide;
      games.push_back(std::move(next));
    }
    for (int tried = 0; tried < tries && !games.empty(); games.pop_back()) {
      if (games.back().play(std::string(StackGame::move_out))) continue;
      ++tried;
      const std::optional<Moves> rest = finish(games.back(), move_outs - 1);
      if (!rest) continue;
      Moves moves(guide.begin(), guide.begin() + std::ssize(games) - 1);
      moves.emplace_back(StackGame::move_out);
      return joined_moves(std::move(moves), *rest);
    }
    return std::nullopt;
  }

  const KindIndex& kinds_;
  Meter& meter_;
  std::int64_t nodes_a_search_;
  int searches_left_ = 64;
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
  constexpr std::int64_t slowness_of_plain_games = 8;
  const StackGame start(board, {.move_out = move_outs});
  EveryGame every_game(start, meter.options().memory_bytes / 2);
  const Strategy exhaust = [&](std::int64_t effort) {
    return every_game.run(effort / slowness_of_plain_games, meter);
  };
  if (meter.options().engine == Engine::plain) return run_rounds({exhaust}, first_boosted_effort, meter);
  if (std::optional<Decision> flaw = flaw_despite_move_outs(board)) return std::move(*flaw);

  StackStanding roomy(board, {});
  roomy.board.rules.tray += StackGame::tiles_moved_out * move_outs;
  bool is_roomy_won = false;
  const Strategy refute = [&](std::int64_t effort) -> Decision {
    const Verdict verdict =
        is_roomy_won ? Verdict::solvable : search_leniently(roomy, kinds, effort, meter).verdict;
    is_roomy_won = verdict == Verdict::solvable;
    if (verdict != Verdict::unsolvable) return {};
    return {.verdict = verdict,
            .reason = fmt::format("even a tray of {} would overflow", roomy.board.rules.tray)};
  };
  const Strategy scout = [&](std::int64_t effort) {
    const std::optional<Moves> win = MoveOutScout(kinds, meter, effort).finish(start, move_outs);
    return win ? Decision{Verdict::solvable, *win} : Decision{};
  };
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
