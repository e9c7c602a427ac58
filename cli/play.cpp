#include "tasks/play.hpp"

#include <utility>

#include "cli/keyboard.hpp"
#include "cli/options.hpp"
#include "model/support/text.hpp"
#include "system/process.hpp"

namespace tileproof {
namespace {

// The verdict has the line above the prompt, and is filled in there without disturbing what is being typed.
Status play_on_screen(PlaySession& session, Keyboard& keyboard, Console& console, bool colour) {
  reset_colour_on_interrupt();
  const auto verdict = [&] {
    return session.verdict(false).empty() ? "Thinking..." : session.verdict(false);
  };
  for (std::string line;; session.enter(line, false)) {
    console.write("\x1b[H\x1b[2J" + session.board(colour) + "\n" + session.message() + "\n");
    if (session.has_ended()) return session.status(false);
    console.write(verdict() + "\n> ");
    Keyboard::Event event = keyboard.wait(line);
    for (; event == Keyboard::Event::woken; event = keyboard.wait(line)) {
      console.write("\0337\x1b[A\r\x1b[K" + verdict() + "\0338");
    }
    if (event == Keyboard::Event::end) line = "quit";
  }
}

// A transcript. It waits for a verdict only when no move is waiting, and at the end.
Status play_in_lines(PlaySession& session, Keyboard& keyboard, Console& console, bool colour) {
  std::string shown;
  bool verdict_due = true;
  const auto show = [&] {
    const std::string board = session.board(colour);
    if (board != shown) console.write(board);
    verdict_due = verdict_due || board != shown;
    shown = board;
    if (!session.message().empty()) console.print(session.message());
  };
  show();
  for (std::string line; !session.has_ended();) {
    const Keyboard::Event event = keyboard.wait(line);
    if (event == Keyboard::Event::line) {
      if (words(line).empty()) continue;
      session.enter(line, true);
      show();
    } else if (const std::string verdict = session.verdict(event == Keyboard::Event::end); !verdict.empty()) {
      if (std::exchange(verdict_due, false)) console.print(verdict);
    }
    if (event == Keyboard::Event::end) break;
  }
  return session.status(true);
}

}  // namespace

void define_play(Command& command) {
  struct Options {
    std::string level;
    SearchOptions search;
    Reading reading;
  };
  const auto options = std::make_shared<Options>();
  command.describe("Play a level in the terminal, or from one move a line in a pipe",
                   "pack/levels/meadow-0001.json");
  add_text(command, "LEVEL", "", "A level file", options->level);
  add_search_options(command, options->search);
  add_reading_options(command, options->reading);

  command.action([options](Console& console) {
    Level level = open_level(options->level, options->reading, console.listener("playing"));
    const bool terminal = is_terminal(Stream::output) && environment("TERM") != "dumb";
    const bool colour = terminal && environment("NO_COLOR").empty();
    Keyboard keyboard;
    PlaySession session(std::move(level.board), options->search, [&] { keyboard.wake(); });
    return (terminal && is_terminal(Stream::input) ? play_on_screen : play_in_lines)(session, keyboard,
                                                                                     console, colour);
  });
}

}  // namespace tileproof
