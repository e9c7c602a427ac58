#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "model/difficulty.hpp"
#include "report/format.hpp"
#include "tasks/levels.hpp"

namespace tileproof {

struct ReportRequest {
  std::vector<std::string> paths;
  std::string out;
  Reading reading;
  SearchOptions search;
  Conditions conditions;
  int plays = 0;  // as for `rate`
  std::uint64_t seed = 1;
  std::string baseline;  // an earlier JSON report, if any
};

struct ReportSummary {
  Tally tally;
  std::vector<std::string> changes;  // since the baseline, each with its file
  int drifted = 0;                   // of the levels that the baseline has too
};

ReportSummary make_report(const ReportRequest& request, const Listener& listener);

// A report on its way to a file.
class ReportFile {
 public:
  ReportFile(const Path& path, const ReportFormat& format, const std::string& title);

  void add(LevelResult result);
  void commit();

 private:
  const ReportFormat& format_;
  AtomicFile file_;
  std::size_t rows_ = 0;
};

}  // namespace tileproof
