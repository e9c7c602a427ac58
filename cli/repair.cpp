#include "tasks/repair.hpp"

#include "cli/options.hpp"
#include "model/support/text.hpp"
#include "report/findings.hpp"
#include "report/verdicts.hpp"

namespace tileproof {

void define_repair(Command& command) {
  const auto request = std::make_shared<RepairRequest>();
  command.describe("Make a level solvable with as few changes as can be found",
                   "level.tmx --game stack --out mended.yaml");
  add_text(command, "LEVEL", "", "A level file", request->level);
  add_text(command, "--out", "FILE", "The repaired level: .json or .yaml", request->out);
  command.require("--out");
  command.flag("--force", "Replace --out if it exists", request->force);
  add_search_options(command, request->search);
  add_reading_options(command, request->reading);

  command.action([request](Console& console) {
    const Repaired result = repair_file(*request, console.listener("repairing"));
    if (result.repair.decision.verdict != Verdict::solvable) {
      console.print(printable(request->level + ": no repair: " + result.repair.decision.reason));
      return Status::failed;
    }
    console.write(changes_text(result.before, result.repair));
    console.print(printable(request->out) + ": solvable" + aside(verdict_caveat(result.before)) + "; " +
                  difficulty_text(result.difficulty));
    return Status::ok;
  });
}

}  // namespace tileproof
