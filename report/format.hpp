#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "model/result.hpp"

namespace tileproof {

// A difficulty report in one kind of file. It is written a level at a time, so its size costs no memory.
struct ReportFormat {
  std::string_view extension;
  std::string (*head)(const std::string& title);
  std::string (*row)(const LevelResult& result, std::size_t index);
  std::string_view between_rows;
  std::string (*tail)(const std::vector<std::string>& gone);  // the levels that only a baseline has
  bool (*recognises)(std::string_view start);                 // whether a file is such a report
};

// Past this many levels, only those that fail get their board, so that the page stays quick.
constexpr std::size_t most_pictures = 2000;

extern const ReportFormat csv_report;
extern const ReportFormat html_report;

// The HTML report with each level in full. Its page plays them in the studio that `player_element` holds.
extern const ReportFormat playable_report;
std::string player_element(const std::string& studio_page);

extern const ReportFormat json_report;

// By the extension of the file's name.
const ReportFormat& report_format(const std::string& file);

// What every format says of a level.
Tree report_row(const LevelResult& result);

}  // namespace tileproof
