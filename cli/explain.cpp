#include "tasks/explain.hpp"

#include "cli/options.hpp"
#include "formats/json.hpp"
#include "model/support/text.hpp"
#include "report/verdicts.hpp"

namespace tileproof {

void define_explain(Command& command) {
  struct Options {
    std::string level;
    Moves moves;
    std::string format;
    SearchOptions search;
    Reading reading;
  };
  const auto options = std::make_shared<Options>();
  command.describe("Say whether a game in progress can still be won, or which move lost it",
                   "level.json --moves \"4 0 2\"");
  add_text(command, "LEVEL", "", "A level file", options->level);
  command.option("--moves", "\"M M ...\"", "The moves so far",
                 [options](const std::string& text) { options->moves = words(text); });
  add_format(command, {"text", "json"}, options->format);
  add_search_options(command, options->search);
  add_reading_options(command, options->reading);

  command.action([options](Console& console) {
    const Listener listener = console.listener("explaining");
    const Level level = open_level(options->level, options->reading, listener);
    listener.progress(0, 1);
    const Explanation explanation =
        within_file(options->level, [&] { return explain(level.board, options->moves, options->search); });
    console.print(options->format == "json" ? json_line(explanation_tree(explanation))
                                            : explanation_text(explanation, options->moves));
    return status_of(explanation.decision.verdict);
  });
}

}  // namespace tileproof
