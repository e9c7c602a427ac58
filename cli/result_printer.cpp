#include "cli/result_printer.hpp"

#include "cli/options.hpp"
#include "formats/json.hpp"
#include "report/verdicts.hpp"
#include "store/files.hpp"
#include "system/process.hpp"

namespace tileproof {
namespace {

std::string path_in_workspace(const std::string& file) {
  const Path root = absolute_path(Path(environment("GITHUB_WORKSPACE")) / ".");
  const Path inside = absolute_path(file).lexically_relative(root);
  return inside.empty() || *inside.begin() == ".." ? file : path_text(inside);
}

}  // namespace

ResultPrinter::ResultPrinter(std::string format, Wording wording, Console& console)
    : format_(std::move(format)),
      wording_(std::move(wording)),
      console_(console),
      github_(path_in_workspace) {}

Listener ResultPrinter::listener() {
  Listener listener = console_.listener(wording_.doing);
  listener.result = [this](const LevelResult& result) { print(result); };
  if (format_ != "github") return listener;
  listener.warning = [](const std::string& /*text*/) {};  // they are annotations too
  listener.skipped = [this](const std::string& file, const Warning& warning) {
    console_.write(github_.add_warning(file, file, warning));
  };
  return listener;
}

void ResultPrinter::print(const LevelResult& result) {
  if (format_ == "json") {
    console_.print(json_line(wording_.tree(result)));
    return;
  }
  const std::vector<std::string> lines = wording_.lines(result);
  if (format_ == "github") {
    console_.write(github_.add(result, lines[0]));
  } else if (format_ == "junit") {
    junit_.add(result, lines[0]);
    if (!complaint(result).empty()) console_.note(lines[0]);
  } else {
    for (const std::string& line : lines) console_.print(line);
  }
}

void ResultPrinter::finish(const std::string& tally) {
  if (format_ == "junit") console_.write(junit_.text());
  const Path summary = environment("GITHUB_STEP_SUMMARY");
  if (format_ == "github" && !summary.empty())
    append_to_file(summary, github_.summary(wording_.command, tally));
}

}  // namespace tileproof
