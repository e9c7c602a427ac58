#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "model/spec.hpp"
#include "report/format.hpp"
#include "tasks/grade.hpp"
#include "tasks/levels.hpp"

namespace tileproof {

struct ReportRequest {
  std::vector<std::string> paths;
  std::string out;
  Reading reading;
  SearchOptions search;
  Grading grading;
  Path player;           // the studio as one file, to play the levels in, if they are to be
  std::string baseline;  // an earlier JSON report, if any
};

struct ReportSummary {
  Tally tally;
  std::vector<std::string> changes;  // since the baseline, each with its file
  int drifted = 0;                   // of the levels that the baseline has too
};

ReportSummary make_report(const ReportRequest& request, const Listener& listener);

// Replays the solution, for a report that draws it.
void add_frames(LevelResult& result);

// A pack stores no verdict for a level that it rejected without a solution, so this decides it again.
void decide_rejected(LevelResult& result, const SearchOptions& search);

// Asks of a pack's level whether it is fair and where it is lost, unless it comes too late to be drawn.
// `index` is its place in the report.
void review_in_pack(LevelResult& result, const Spec& spec, int number, std::size_t index);

// A report on its way to a file.
class ReportFile {
 public:
  ReportFile(const Path& path, const ReportFormat& format, const std::string& title);

  void add(const LevelResult& result) { add_row(format_.row(result, rows_)); }
  void add_row(const std::string& row);
  void add_player(const std::string& studio_page) { file_.write(player_element(studio_page)); }
  void commit(const std::vector<std::string>& gone = {});

 private:
  const ReportFormat& format_;
  AtomicFile file_;
  std::size_t rows_ = 0;
};

}  // namespace tileproof
