#include "tasks/verify.hpp"

#include "cli/options.hpp"
#include "formats/json.hpp"
#include "report/github.hpp"
#include "report/junit.hpp"
#include "report/verdicts.hpp"

namespace tileproof {
namespace {

Tally verify_for_junit(const VerifyRequest& request, Listener listener, Console& console) {
  JunitReport report;
  listener.result = [&](const LevelResult& result) {
    report.add(result);
    if (!complaint(result).empty()) console.note(verdict_text(result));
  };
  const Tally tally = verify(request, listener);
  console.write(report.text());
  return tally;
}

Tally verify_for_github(const VerifyRequest& request, Listener listener, Console& console) {
  const Path root = absolute_path(Path(environment("GITHUB_WORKSPACE")) / ".");
  GithubReport report([&](const std::string& file) {
    const Path inside = absolute_path(file).lexically_relative(root);
    return inside.empty() || *inside.begin() == ".." ? file : inside.string();
  });
  listener.warning = [](const std::string& /*text*/) {};  // they are annotations too
  listener.result = [&](const LevelResult& result) { console.write(report.add(result)); };
  const Tally tally = verify(request, listener);
  if (const Path summary = environment("GITHUB_STEP_SUMMARY"); !summary.empty())
    append_to_file(summary, report.summary(tally));
  return tally;
}

Tally verify_as(const std::string& format, const VerifyRequest& request, Console& console) {
  Listener listener = console.listener("verifying");
  if (format == "junit") return verify_for_junit(request, listener, console);
  if (format == "github") return verify_for_github(request, listener, console);
  listener.result = [&](const LevelResult& result) {
    console.print(format == "json" ? json_line(verdict_tree(result)) : verdict_text(result));
  };
  return verify(request, listener);
}

}  // namespace

void define_verify(Command& command) {
  struct Options {
    VerifyRequest request;
    std::string format;
  };
  const auto options = std::make_shared<Options>();
  command.describe("Decide whether each level can be won", "levels/ --timeout 10 --format json");
  command.paths("PATH", "Level files, folders or packs", options->request.paths);
  add_format(command, {"text", "json", "junit", "github"}, options->format);
  add_text(command, "--proofs", "DIR", "Write a proof for each unsolvable level", options->request.proofs);
  command.flag("--pass-rate", "Also say how often the crowd of simulated players wins",
               options->request.wants_pass_rate);
  add_crowd(command, [options](const FoundCrowd& found) { options->request.grading.use(found); });
  add_search_options(command, options->request.search);
  add_reading_options(command, options->request.reading);
  command.action([options](Console& console) {
    // Whoever names a crowd wants to see what it makes of the levels.
    if (!options->request.grading.crowd_source.empty()) options->request.wants_pass_rate = true;
    const Tally tally = verify_as(options->format, options->request, console);
    if (tally.levels() + tally.errors + tally.skipped > 1) console.note(tally_text(tally));
    return tally.status();
  });
}

}  // namespace tileproof
