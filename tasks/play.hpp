#pragma once

#include <functional>
#include <string>

#include "model/result.hpp"
#include "tasks/game.hpp"
#include "tasks/oracle.hpp"

namespace tileproof {

// A person playing a level by typing lines. It neither reads nor prints: it answers in text.
class PlaySession {
 public:
  // `verdict_ready` is called from another thread whenever `verdict` may have news.
  PlaySession(Board board, const SearchOptions& search, std::function<void()> verdict_ready);

  // Takes a move or a command. A hint that is not ready is waited for only with `patient`.
  void enter(const std::string& line, bool patient);

  [[nodiscard]] std::string board(bool colour) const;

  // What the last line did.
  [[nodiscard]] const std::string& message() const { return message_; }

  // Whether a win is still possible. Empty while that is being decided, unless `wait`.
  [[nodiscard]] std::string verdict(bool wait) const;

  [[nodiscard]] bool has_ended() const { return quit_ || game_.standing().outcome == Outcome::won; }
  [[nodiscard]] Status status(bool wait) const;

 private:
  void move(const std::vector<std::string>& parts);
  void changed(std::string message);
  std::string reshuffle();
  [[nodiscard]] std::string unless_reshuffled() const;
  [[nodiscard]] std::string hint(bool patient) const;
  [[nodiscard]] std::string help() const;

  Game game_;
  SearchOptions search_;
  std::string message_;
  std::uint64_t reshuffles_ = 0;
  bool quit_ = false;
  Oracle oracle_;
};

}  // namespace tileproof
