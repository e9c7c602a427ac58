#include "tasks/survey.hpp"

#include "cli/options.hpp"
#include "formats/fields.hpp"
#include "formats/json.hpp"
#include "report/findings.hpp"
#include "report/verdicts.hpp"

namespace tileproof {

void define_survey(Command& command) {
  struct Options {
    SurveyRequest request;
    std::string format;
  };
  const auto options = std::make_shared<Options>();
  SurveyRequest& request = options->request;
  command.describe("Measure the share of a layout's deals that can be won",
                   "map.json --deals 200 --seeds good.txt");
  command.paths("LAYOUT", "Layouts with a deck, or specs with one fixed layout", request.paths);
  add_integer(command, "--deals", "How many deals of each layout", 1, limits::plays,
              [&](int deals) { request.deals = deals; });
  command.require("--deals");
  add_unsigned(command, "--seed", "Chooses the deals (default: 1)",
               [&](std::uint64_t seed) { request.seed = seed; });
  add_text(command, "--seeds", "FILE", "Write the deal seeds that are proved good for every layout",
           request.seeds);
  command.option(
      "--at-least", "SHARE", "Exit with 1 if a smaller share is proved solvable",
      [&](const std::string& text) { request.at_least = as_share(option_value("--at-least", text)); });
  add_format(command, {"text", "json"}, options->format);
  add_search_options(command, request.search);
  add_hint_options(command, request.reading.hints);

  command.action([options](Console& console) {
    const bool json = options->format == "json";
    Listener listener = console.listener("surveying");
    listener.result = [&](const LevelResult& bad) {
      console.print(json ? json_line(verdict_tree(bad)) : verdict_text(bad));
    };
    const auto report = [&](const Survey& result) {
      console.print(json ? json_line(survey_tree(result)) : survey_text(result));
    };
    return survey(options->request, report, listener);
  });
}

}  // namespace tileproof
