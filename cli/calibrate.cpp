#include "tasks/calibrate.hpp"

#include <memory>

#include "cli/options.hpp"
#include "formats/fields.hpp"
#include "formats/json.hpp"
#include "model/support/text.hpp"
#include "report/calibration.hpp"
#include "report/verdicts.hpp"

namespace tileproof {

void define_calibrate(Command& command) {
  struct Options {
    CalibrateRequest request;
    std::string format;
  };
  const auto options = std::make_shared<Options>();
  CalibrateRequest& request = options->request;
  command.describe("Fit the crowd of simulated players to a game's own results",
                   "telemetry.csv levels/ --out crowd.json");
  add_text(command, "TELEMETRY", "", "A CSV file with the columns level, attempts and wins",
           request.telemetry);
  command.paths("PATH", "Level files, folders or packs", request.paths);
  add_text(command, "--out", "CROWD.json", "The crowd file, for --crowd or the key `crowd`", request.out);
  command.require("--out");
  command.flag("--skip-unknown", "Leave out the rows that name none of the levels", request.skips_unknown);
  add_integer(command, "--plays", "Games a level at each skill (default: 500, or fewer on a huge board)", 1,
              limits::plays, [&](int plays) { request.plays = plays; });
  add_unsigned(command, "--seed", "For the simulated players (default: 1)",
               [&](std::uint64_t seed) { request.seed = seed; });
  command.option("--time-limit", "SECONDS",
                 "The time that people had for each link level, if the levels do not say",
                 [&](const std::string& text) {
                   request.time_limit = as_number(option_value("--time-limit", text), 0, limits::time_limit);
                 });
  add_format(command, {"text", "json"}, options->format);
  add_search_options(command, request.search);
  add_reading_options(command, request.reading);

  command.action([options](Console& console) {
    Listener listener = console.listener("calibrating");
    listener.result = [&](const LevelResult& bad) { console.note(verdict_text(bad)); };
    const Calibrated result = calibrate(options->request, listener);
    if (options->format == "json") {
      console.print(json_line(calibration_tree(result.calibration)));
    } else {
      console.write(calibration_text(result.calibration));
      console.print("\nWrote " + printable(options->request.out) +
                    "; use it with --crowd, or as `crowd` in a spec or tileproof.yaml.");
    }
    return result.unread_files > 0 ? Status::bad_input : Status::ok;
  });
}

}  // namespace tileproof
