#include "tasks/edit.hpp"

#include <memory>

#include "cli/options.hpp"
#include "formats/fields.hpp"
#include "model/support/text.hpp"
#include "report/findings.hpp"
#include "report/verdicts.hpp"

namespace tileproof {
namespace {

// `timed` is the grading that a --timeout bounds, if any.
void add_edit_options(Command& command, EditRequest& request, Grading* timed) {
  add_text(command, "LEVEL", "", "A level file", request.level);
  add_text(command, "--out", "FILE", "The new level: .json or .yaml", request.out);
  command.require("--out");
  command.flag("--force", "Replace --out if it exists", request.force);
  add_crowd(command, [&](const FoundCrowd& found) { request.grading.use(found); });
  add_search_options(command, request.search, timed);
  add_reading_options(command, request.reading);
}

Status print_edit(const EditRequest& request, const Edited& edited, const std::string& failure,
                  Console& console) {
  if (edited.old_rate) console.print(printable(request.level) + ": " + pass_rate_text(*edited.old_rate));
  if (edited.change.decision.verdict != Verdict::solvable) {
    console.print(printable(request.level + ": " + failure + ": " + edited.change.decision.reason));
    return Status::failed;
  }
  console.write(changes_text(edited.before, edited.change));
  console.print(printable(request.out) + ": solvable" + aside(verdict_caveat(edited.change.board)) + "; " +
                difficulty_text(edited.difficulty));
  if (!edited.shortfall.empty()) {
    console.print("It is outside its band: " + edited.shortfall +
                  ". `tileproof tune` brings a level to a pass rate.");
  }
  return Status::ok;
}

}  // namespace

void define_repair(Command& command) {
  const auto request = std::make_shared<EditRequest>();
  command.describe("Make a level solvable with as few changes as can be found",
                   "level.tmx --game stack --out mended.yaml");
  add_edit_options(command, *request, &request->grading);
  command.action([request](Console& console) {
    return print_edit(*request, repair_file(*request, console.listener("repairing")), "no repair", console);
  });
}

void define_tune(Command& command) {
  struct Options {
    EditRequest request;
    double pass_rate = 0;
  };
  const auto options = std::make_shared<Options>();
  command.describe("Bring a level to a pass rate with as few changes as can be found",
                   "level.json --pass-rate 60% --out easier.json");
  add_edit_options(command, options->request, nullptr);
  command.option("--pass-rate", "SHARE", "To come within 3 points of, as in 0.6 or 60%",
                 [options](const std::string& text) {
                   options->pass_rate = as_share(option_value("--pass-rate", text));
                 });
  command.require("--pass-rate");
  add_unsigned(command, "--seed", "For the search and the simulated players (default: 1)",
               [options](std::uint64_t seed) { options->request.grading.seed = seed; });
  command.action([options](Console& console) {
    const Edited edited = tune_file(options->request, options->pass_rate, console.listener("tuning"));
    return print_edit(options->request, edited, "not tuned", console);
  });
}

}  // namespace tileproof
