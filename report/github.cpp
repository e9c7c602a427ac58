#include "report/github.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "model/support/text.hpp"
#include "report/verdicts.hpp"

namespace tileproof {
namespace {

constexpr std::size_t most_summary_bytes = 200'000;  // GitHub drops a step's summary whole past 1 MiB

std::string percent_escaped(std::string_view text, std::string_view special) {
  std::string escaped;
  for (const char c : valid_utf8(std::string(text))) {
    escaped += special.find(c) == std::string_view::npos ? std::string(1, c) : fmt::format("%{:02X}", c);
  }
  return escaped;
}

// Markdown reads no character reference as syntax, not even as the end of a table's cell.
std::string markdown_text(const std::string& text) {
  std::string escaped;
  for (const char c : printable(valid_utf8(text))) {
    const bool plain = std::string_view("\\`*_~[]()<>&|#!$@:").find(c) == std::string_view::npos;
    escaped += plain ? std::string(1, c) : fmt::format("&#{:d};", c);
  }
  return escaped;
}

// The first tile at fault, or else the board.
Place place_of_fault(const LevelResult& result) {
  const std::vector<int>& faults = result.decision.faults;
  const std::vector<Place>& places = result.level.tile_places;
  return faults.empty() || faults[0] >= std::ssize(places) ? result.level.place : places[faults[0]];
}

}  // namespace

std::string GithubReport::annotation(std::string_view severity, const std::string& file, Place place,
                                     std::string_view title, const std::string& message) const {
  return fmt::format("::{} file={},line={},col={},title={}::{}\n", severity,
                     percent_escaped(repository_path_(file), "%\r\n:,"), std::max(1, place.line),
                     std::max(1, place.column), title, percent_escaped(printable(message), "%"));
}

std::string GithubReport::add(const LevelResult& result, const std::string& text) {
  std::string lines;
  for (const Warning& warning : result.level.warnings)
    lines += annotation("warning", result.file, warning.place, "warning", warning.cause);
  if (complaint(result).empty()) return lines;
  if (rows_.size() < most_summary_bytes) {
    rows_ += fmt::format("| {} | {} | {} |\n", markdown_text(result.file), fault_name(result),
                         markdown_text(complaint(result)));
  } else {
    ++unlisted_;
  }
  if (result.error.empty())
    return lines + annotation("error", result.file, place_of_fault(result), fault_name(result), text);
  return annotation("error", result.error_file.empty() ? result.file : result.error_file, result.error_place,
                    fault_name(result), result.error);
}

std::string GithubReport::summary(std::string_view command, const std::string& tally) const {
  std::string text = fmt::format("\n### tileproof {}\n\n{}\n", command, tally);
  if (!rows_.empty()) text += "\n| File | Verdict | Reason |\n|---|---|---|\n" + rows_;
  if (unlisted_ > 0) text += fmt::format("\nThe log has {} more.\n", unlisted_);
  return text;
}

}  // namespace tileproof
