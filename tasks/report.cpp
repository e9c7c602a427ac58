#include "tasks/report.hpp"

#include "check/replay.hpp"
#include "model/support/text.hpp"
#include "report/baseline.hpp"
#include "store/find.hpp"
#include "tasks/grade.hpp"
#include "tasks/verify.hpp"

namespace tileproof {

void add_frames(LevelResult& result) {
  result.opening = opening_frame(result.level.board);
  result.frames = frames_of(result.level.board, result.decision.solution);
}

ReportFile::ReportFile(const Path& path, const ReportFormat& format, const std::string& title)
    : format_(format), file_(path) {
  file_.write(format.head(title));
}

void ReportFile::add_row(const std::string& row) {
  if (rows_++ > 0) file_.write(format_.between_rows);
  file_.write(row);
}

void ReportFile::commit() {
  file_.write(format_.tail());
  file_.commit();
}

ReportSummary make_report(const ReportRequest& request, const Listener& listener) {
  const ReportFormat& format = report_format(request.out);
  require_replaceable(request.out, format.recognises);
  const Listing listing = find_inputs(request.paths);
  std::optional<Baseline> baseline;
  if (!request.baseline.empty()) {
    within_file(request.baseline,
                [&] { baseline.emplace(read_text(request.baseline, limits::index_bytes)); });
    for (const Input& input : listing.inputs) baseline->expect(input.path);
  }

  ReportSummary summary;
  ReportFile file(request.out, format, listed(request.paths, 3));
  Listener collector = listener;
  collector.result = [&](LevelResult result) {
    if (baseline) result.change = baseline->compare(result);
    if (!result.change.empty()) summary.changes.push_back(result.file + ": " + result.change);
    summary.drifted += result.change.empty() || result.change == Baseline::new_level ? 0 : 1;
    file.add(result);
    listener.result(result);
  };
  const auto work = [&](LevelResult& result, const SearchOptions& search) {
    judge_level(result, search, Detail::report);
    grade_in_folder(result, request.grading, request.reading.settings->above(result.file));
    if (&format == &html_report) add_frames(result);
  };
  summary.tally = for_each_level(listing, request.reading, request.search, work, collector);
  if (baseline) {
    for (const std::string& gone : baseline->gone()) summary.changes.push_back(gone + ": gone");
  }

  // A mistyped path should not cost the last good report.
  if (summary.tally.levels() > 0) file.commit();
  return summary;
}

}  // namespace tileproof
