#include "tasks/play.hpp"

#include <fmt/format.h>

#include "check/replay.hpp"
#include "model/support/text.hpp"
#include "report/terminal/boards.hpp"

namespace tileproof {

namespace {

// People type spaces in place of a move's signs, or round them: "0,0 0,3", "0 0 0 3" or "-1, 0, 2".
std::string tidy_move(const std::vector<std::string>& parts, const GameTraits& traits) {
  if (!traits.moves_join_two_cells) return joined(words(joined(split(joined(parts, " "), ','), " ")), ",");
  std::string move = joined(parts, "");
  if (move.find('-') != std::string::npos) return move;
  if (parts.size() != 4 || move.find(',') != std::string::npos) return joined(parts, "-");
  return fmt::format("{},{}-{},{}", parts[0], parts[1], parts[2], parts[3]);
}

// Several people at one keyboard play against each other, whatever the goal.
std::string game_over(const std::vector<int>& scores) {
  std::vector<std::string> winners;
  for (std::size_t player = 0; player < scores.size(); ++player) {
    if (scores[player] == std::ranges::max(scores)) winners.push_back(std::to_string(player + 1));
  }
  return fmt::format("The game is over, and player{} {} the most points.", winners.size() > 1 ? "s" : "",
                     listed(winners) + (winners.size() > 1 ? " have" : " has"));
}

}  // namespace

PlaySession::PlaySession(Board board, const SearchOptions& search, std::function<void()> verdict_ready)
    : game_(std::move(board)), search_(search), oracle_(search, std::move(verdict_ready)) {
  changed(help());
}

std::string PlaySession::help() const {
  return fmt::format("Type {}, or hint, undo, restart or quit.", traits_of(game_.board()).how_to_move);
}

void PlaySession::changed(std::string message) {
  message_ = std::move(message);
  const Replay standing = game_.standing();
  if (standing.outcome == Outcome::won)
    message_ = standing.scores.size() > 1 ? game_over(standing.scores) : "You have won.";
  if (standing.outcome == Outcome::lost && traits_of(game_.board()).can_be_reshuffled) {
    message_ = reshuffle();
  } else if (standing.outcome == Outcome::lost) {
    message_ = fmt::format("You have lost: {}. Undo, restart or quit.", standing.reason);
  }
  oracle_.ask(game_.board(), game_.moves());
}

std::string PlaySession::reshuffle() {
  if (game_.reshuffles_left() == 0)
    return "You have lost: this is a dead-lock, and no reshuffle is left. Undo, restart or quit.";
  const Decision decision = game_.reshuffle(++reshuffles_, search_);
  if (decision.verdict != Verdict::solvable)
    return fmt::format("Dead-lock, and no reshuffle helps: {}. Undo, restart or quit.", decision.reason);
  std::string text = "Dead-lock: no move was left, so the tiles have been reshuffled.";
  if (const std::optional<int> left = game_.reshuffles_left())
    text += fmt::format(" Reshuffles left: {}.", *left);
  return text;
}

// Verdicts are for play without reshuffles, which matters while the level's rules still allow one.
std::string PlaySession::unless_reshuffled() const {
  const bool is_open = std::visit(
      [&]<class B>(const B& b) {
        if constexpr (B::Traits::can_be_reshuffled) {
          return b.rules.reshuffles != 0 && game_.reshuffles_left() != 0;
        } else {
          return false;
        }
      },
      game_.board());
  return is_open ? " without a reshuffle" : "";
}

std::string PlaySession::hint(bool patient) const {
  const std::optional<Decision> decision = oracle_.answer(patient);
  if (decision && decision->verdict == Verdict::solvable) return "Hint: " + decision->solution.at(0);
  const Moves legal = game_.legal_moves();
  if (legal.empty()) return "There is no move. Undo, restart or quit.";
  const bool dead = decision && decision->verdict == Verdict::unsolvable;
  const std::string outlook =
      dead ? "No move wins from here" + unless_reshuffled() : "No winning move is known yet";
  return fmt::format("{}, but {} is legal.", outlook, legal[0]);
}

void PlaySession::move(const std::vector<std::string>& parts) {
  const std::string move = tidy_move(parts, traits_of(game_.board()));
  if (const auto fault = game_.play(move)) {
    message_ = fmt::format("Cannot play {}: {}.", in_quotes(joined(parts, " ")), *fault);
  } else {
    changed(fmt::format("Played {}.", game_.frames().back().move));
  }
}

void PlaySession::enter(const std::string& line, bool patient) {
  const std::vector<std::string> parts = words(lower_case(line));
  const auto is = [&](const std::string& command) {
    return parts.size() == 1 && (parts[0] == command || parts[0] == command.substr(0, 1));
  };
  if (parts.empty() || parts[0] == "help" || parts[0] == "?") {
    message_ = help();
  } else if (is("quit") || parts[0] == "exit") {
    quit_ = true;
    message_.clear();
  } else if (is("hint")) {
    message_ = hint(patient);
  } else if (is("undo")) {
    message_ = "There is no move to undo.";
    if (game_.undo()) changed("Undone.");
  } else if (is("restart")) {
    game_.restart();
    changed("Restarted.");
  } else {
    move(parts);
  }
}

std::string PlaySession::board(bool colour) const {
  return draw_board(game_.board(), opening_frame(game_.board()), game_.frames(), colour);
}

std::string PlaySession::verdict(bool wait) const {
  const std::optional<Decision> decision = oracle_.answer(wait);
  if (!decision) return "";
  if (decision->verdict == Verdict::unknown) return "Whether a win is still possible is not known.";
  if (decision->verdict == Verdict::solvable) return "A win is still possible.";
  return "No win is possible from here" + unless_reshuffled() + ".";
}

Status PlaySession::status(bool wait) const {
  const std::optional<Decision> decision =
      oracle_.answer(wait || game_.standing().outcome != Outcome::unfinished);
  return decision ? status_of(decision->verdict) : Status::ok;
}

}  // namespace tileproof
