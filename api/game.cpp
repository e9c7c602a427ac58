#include "tasks/game.hpp"

#include "api/call.hpp"
#include "check/replay.hpp"
#include "formats/json.hpp"
#include "formats/level.hpp"
#include "report/position.hpp"
#include "solver/solve.hpp"
#include "system/threads.hpp"

struct TileproofGame {
  tileproof::Game game;
  std::string name;
};

using namespace tileproof;

int tileproof_game_new(const TileproofLevel* level, TileproofGame** game) {
  return guarded([&] {
    *given(game, "game") = nullptr;
    const Level& start = given(level, "level")->level;
    *game = new TileproofGame{Game(start.board), start.name};
    return Reply{};
  });
}

void tileproof_game_free(TileproofGame* game) { delete game; }

int tileproof_game_play(TileproofGame* game, const char* move) {
  return guarded([&] {
    const std::optional<std::string> fault = given(game, "game")->game.play(given(move, "move"));
    return Reply{fault ? TILEPROOF_NO : TILEPROOF_OK, fault.value_or("")};
  });
}

int tileproof_game_undo(TileproofGame* game) {
  return guarded([&] {
    return given(game, "game")->game.undo() ? Reply{} : Reply{TILEPROOF_NO, "there is no move to undo"};
  });
}

int tileproof_game_state(const TileproofGame* game, int* state) {
  return guarded([&] {
    const Replay standing = given(game, "game")->game.standing();
    *given(state, "state") = standing.outcome == Outcome::unfinished ? TILEPROOF_PLAYING
                             : standing.outcome == Outcome::won      ? TILEPROOF_WON
                                                                     : TILEPROOF_LOST;
    return Reply{TILEPROOF_OK, standing.reason};
  });
}

int tileproof_game_board(const TileproofGame* game) {
  return guarded([&] {
    const Game& now = given(game, "game")->game;
    const Replay standing = now.standing();
    const bool is_playing = standing.outcome == Outcome::unfinished;
    Tree board = position_tree(now.board(), opening_frame(now.board()), now.frames());
    board.set("state", is_playing ? "playing" : name_of(standing.outcome)).set("status", standing.reason);
    if (!standing.scores.empty()) board.set("scores", standing.scores);
    if (const std::optional<int> left = now.reshuffles_left()) board.set("reshuffles_left", *left);
    return Reply{TILEPROOF_OK, json_line(board.set("legal", is_playing ? now.legal_moves() : Moves()))};
  });
}

int tileproof_game_hint(const TileproofGame* game, TileproofControl* control) {
  return guarded([&] {
    const Game& now = given(game, "game")->game;
    const SearchOptions search = begin_call(control);
    Decision decision;
    with_threads(search.jobs, [&] { decision = solve(now.board(), search, now.moves()); });
    return reply_to(now.board(), decision, decision.solution.empty() ? "" : decision.solution[0]);
  });
}

int tileproof_game_reshuffle(TileproofGame* game, std::uint64_t seed, TileproofControl* control) {
  return guarded([&] {
    Game& now = given(game, "game")->game;
    const SearchOptions search = begin_call(control);
    Decision decision;
    with_threads(search.jobs, [&] { decision = now.reshuffle(seed, search); });
    // A verdict's caveat, that it leaves reshuffles out, would make no sense here.
    if (decision.verdict == Verdict::unsolvable) return Reply{TILEPROOF_NO, decision.reason};
    return reply_to(
        now.board(), decision,
        json_document(level_tree({.name = game->name, .board = now.board(), .solution = decision.solution})));
  });
}
