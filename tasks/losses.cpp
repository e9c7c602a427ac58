#include "tasks/losses.hpp"

#include <algorithm>
#include <map>
#include <stdexcept>

#include "check/replay.hpp"
#include "difficulty/simulator.hpp"
#include "model/reviewed_games.hpp"
#include "solver/solve.hpp"

namespace tileproof {
namespace {

constexpr std::uint64_t losses_stream = 201;  // apart from those that rate the level
constexpr int plays_a_lost_game = 50;
constexpr int fewest_lost_games = 4;
constexpr int most_lost_games = 200;
constexpr int attempts_a_lost_game = 20;    // at most
constexpr std::uint64_t nodes_a_play = 20;  // for each lost game, so fewer on a board whose games are slow
constexpr std::uint64_t glance_nodes = 1000;
constexpr std::size_t search_bytes = std::size_t{32} << 20;
constexpr std::size_t most_traps = 3;

// Closes in on the losing move, between a position that is known to be alive and one that is dead.
class LosingMoveSearch {
 public:
  LosingMoveSearch(const Board& board, const Moves& moves, std::uint64_t nodes)
      : board_(board), moves_(moves), nodes_(nodes), dead_(static_cast<int>(moves.size())) {}

  // Most games are lost shortly before they end, where searches are small too. So it steps back from the end
  // in growing strides, until halving is quicker.
  std::optional<LostGame> run(const Moves& solution) {
    follow(solution, 0);
    for (int stride = 1; alive_ + 1 < dead_; stride = std::min(2 * stride, dead_)) {
      const int played = std::max(dead_ - stride, (alive_ + dead_ + 1) / 2);
      const Decision decision = decide_after(played);
      if (decision.verdict == Verdict::unknown) return std::nullopt;
      if (decision.verdict == Verdict::solvable) {
        follow(decision.solution, played);
      } else {
        dead_ = played;
      }
    }
    return LostGame{.moves = moves_, .losing_move = dead_, .rescue = rescue_};
  }

 private:
  // The game stays alive for as long as it follows a win.
  void follow(const Moves& win, int played) {
    const auto [own, winning] = std::mismatch(moves_.begin() + played, moves_.end(), win.begin(), win.end());
    alive_ = static_cast<int>(own - moves_.begin());
    rescue_ = winning == win.end() ? "" : *winning;
  }

  // Just before a loss so few moves are left that trying them all is quicker than any clever search.
  Decision decide_after(int played) {
    const Moves so_far(moves_.begin(), moves_.begin() + played);
    const Decision glance = spend_on(so_far, Engine::plain, std::min(nodes_, glance_nodes));
    return glance.verdict == Verdict::unknown ? spend_on(so_far, Engine::automatic, nodes_) : glance;
  }

  Decision spend_on(const Moves& played, Engine engine, std::uint64_t nodes) {
    Decision decision =
        solve(board_, {.engine = engine, .nodes = nodes, .memory_bytes = search_bytes}, played);
    nodes_ -= std::min(nodes_, decision.nodes);
    return decision;
  }

  const Board& board_;
  const Moves& moves_;
  std::uint64_t nodes_;
  int alive_ = 0;  // after so many moves
  int dead_;
  std::string rescue_;
};

std::vector<Frame> frames_until_lost(const Board& board, const LostGame& game) {
  return frames_of(board, {game.moves.begin(), game.moves.begin() + game.losing_move});
}

// Among twenty games on a hundred tiles, two often end on the same one by chance. So a trap must catch three,
// and one game in twenty.
std::vector<Trap> traps_in(const std::vector<LostGame>& games) {
  std::map<std::vector<int>, int> caught;
  for (const LostGame& game : games) ++caught[game.tiles];
  const int enough = std::max(3, static_cast<int>(games.size()) / 20);
  std::vector<Trap> traps;
  for (const auto& [tiles, count] : caught) {
    if (!tiles.empty() && count >= enough) traps.push_back({tiles, count});
  }
  std::ranges::stable_sort(traps, std::greater(), &Trap::games);
  traps.resize(std::min(traps.size(), most_traps));
  return traps;
}

// The middle one of the games that the worst trap caught, or else of all.
std::size_t typical_among(const Losses& losses) {
  std::vector<std::size_t> games;
  for (std::size_t i = 0; i < losses.decided.size(); ++i) {
    if (losses.traps.empty() || losses.decided[i].tiles == losses.traps[0].tiles) games.push_back(i);
  }
  return games[games.size() / 2];
}

}  // namespace

std::optional<LostGame> find_losing_move(const Board& board, const Moves& solution, const Moves& moves,
                                         std::uint64_t nodes) {
  std::optional<LostGame> game = LosingMoveSearch(board, moves, nodes).run(solution);
  if (!game) return game;
  game->tiles = frames_until_lost(board, *game).back().taken;
  std::ranges::sort(game->tiles);
  return game;
}

std::optional<Losses> find_losses(const Level& level, const Moves& solution, const Grading& grading) {
  const Board& board = level.board;
  if (std::visit([](const auto& b) { return has_second_chances(b); }, board)) return std::nullopt;
  const Conditions conditions = conditions_at(level, grading.conditions).as_far_as_in(board);
  const std::unique_ptr<Simulator> simulator = make_simulator(board);
  const int plays = grading.plays > 0 ? grading.plays : simulator->default_plays();
  const int wanted = std::clamp(plays / plays_a_lost_game, fewest_lost_games, most_lost_games);
  const std::uint64_t nodes = nodes_a_play * simulator->default_plays();

  Losses losses;
  Random random{grading.seed, digest_number(board), losses_stream};
  Moves moves;
  while (losses.games() < wanted && losses.attempts < attempts_a_lost_game * wanted) {
    const Member member = conditions.crowd.member(losses.attempts++);
    if (simulator->attempt(member, random, &moves).won_within(conditions.time_limit)) continue;
    const Replay game_over = replay(board, moves);
    if (game_over.outcome == Outcome::illegal)
      throw std::logic_error("a game of the crowd did not replay: " + game_over.reason);
    if (game_over.outcome != Outcome::lost) {
      ++losses.to_the_clock;
    } else if (std::optional<LostGame> game = find_losing_move(board, solution, moves, nodes)) {
      losses.decided.push_back(std::move(*game));
    } else {
      ++losses.undecided;
    }
  }
  if (losses.decided.empty()) return losses;
  std::ranges::stable_sort(losses.decided, {}, &LostGame::losing_move);
  losses.traps = traps_in(losses.decided);
  losses.typical = typical_among(losses);
  losses.frames = frames_until_lost(board, losses.decided[losses.typical]);
  return losses;
}

}  // namespace tileproof
