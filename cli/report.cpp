#include "tasks/report.hpp"

#include "cli/file_options.hpp"
#include "cli/options.hpp"
#include "formats/difficulty.hpp"
#include "model/support/text.hpp"
#include "report/verdicts.hpp"
#include "system/process.hpp"

namespace tileproof {
namespace {

// Beside the tool, as in the zip for Windows; in an installed tree; or beside the folder that it was built
// in.
Path find_player() {
  if (const std::string named = environment("TILEPROOF_STUDIO"); !named.empty()) return named;
  for (const char* folder : {".", "../share/tileproof", "../build-web"}) {
    if (Path file = own_folder() / folder / "studio.html"; path_exists(file)) return file;
  }
  throw InputError(
      "--playable needs studio.html, which `scripts/web` builds; put it beside the tool, or its path in "
      "TILEPROOF_STUDIO");
}

}  // namespace

void define_report(Command& command) {
  struct Options {
    ReportRequest request;
    bool fail_on_drift = false;
    bool is_playable = false;
  };
  const auto options = std::make_shared<Options>();
  ReportRequest& request = options->request;
  command.describe("Write a difficulty report", "levels/ --out report.html --boosters undo=1,revive=1");
  command.paths("PATH", "Level files, folders or packs", request.paths);
  add_text(command, "--out", "FILE", "The report: .html, .csv or .json", request.out);
  command.require("--out");
  add_integer(command, "--plays", "Games for each simulated player (default: 1000, or fewer on a huge board)",
              1, limits::plays, [&](int plays) { request.grading.plays = plays; });
  add_unsigned(command, "--seed", "For the simulated players (default: 1)",
               [&](std::uint64_t seed) { request.grading.seed = seed; });
  const auto read_condition = [&](const char* key, Tree value) {
    read_conditions(Fields::any(Tree::map().set(key, std::move(value))), request.grading.conditions);
  };
  command.option(
      "--boosters", "NAME=N,...", "Also play with undo, shuffle, move_out or revive",
      [=](const std::string& text) { read_condition("boosters", option_map("--boosters", text)); });
  command.option(
      "--time-limit", "SECONDS", "Also count the link games won within this time",
      [=](const std::string& text) { read_condition("time_limit", option_value("--time-limit", text)); });
  add_crowd(command, [&](const FoundCrowd& found) { request.grading.use(found); });
  add_text(command, "--baseline", "FILE.json", "List what has changed since this earlier report",
           request.baseline);
  command.flag("--fail-on-drift", "Exit with 1 if a level of the baseline has changed",
               options->fail_on_drift);
  command.flag("--playable", "Let readers of an HTML report play its levels, with hints",
               options->is_playable);
  add_search_options(command, request.search, &request.grading);
  add_reading_options(command, request.reading);
  add_strict(command, request.reading);

  command.action([options](Console& console) {
    if (options->fail_on_drift && options->request.baseline.empty())
      throw InputError("--fail-on-drift needs --baseline");
    if (options->is_playable) options->request.player = find_player();
    Listener listener = console.listener("grading");
    listener.result = [&](const LevelResult& result) {
      if (!complaint(result).empty()) console.note(verdict_text(result));
    };
    const ReportSummary summary = make_report(options->request, listener);
    for (const std::string& change : summary.changes) console.print(printable(change));
    console.note(tally_text(summary.tally));
    return std::max(summary.tally.status(),
                    options->fail_on_drift && summary.drifted > 0 ? Status::failed : Status::ok);
  });
}

}  // namespace tileproof
