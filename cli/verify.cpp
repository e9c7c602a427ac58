#include "tasks/verify.hpp"

#include "cli/options.hpp"
#include "formats/json.hpp"
#include "report/verdicts.hpp"

namespace tileproof {

void define_verify(Command& command) {
  struct Options {
    VerifyRequest request;
    std::string format;
  };
  const auto options = std::make_shared<Options>();
  command.describe("Decide whether each level can be won", "levels/ --timeout 10 --format json");
  command.paths("PATH", "Level files, folders or packs", options->request.paths);
  add_format(command, {"text", "json"}, options->format);
  add_text(command, "--proofs", "DIR", "Write a proof for each unsolvable level", options->request.proofs);
  add_search_options(command, options->request.search);
  add_reading_options(command, options->request.reading);

  command.action([options](Console& console) {
    Listener listener = console.listener("verifying");
    listener.result = [&](const LevelResult& result) {
      console.print(options->format == "json" ? json_line(verdict_tree(result)) : verdict_text(result));
    };
    const Tally tally = verify(options->request, listener);
    if (tally.levels() + tally.errors + tally.skipped > 1) console.note(tally_text(tally));
    return tally.status();
  });
}

}  // namespace tileproof
