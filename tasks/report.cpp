#include "tasks/report.hpp"

#include <set>

#include "check/replay.hpp"
#include "formats/difficulty.hpp"
#include "formats/measures.hpp"
#include "gen/sample.hpp"
#include "model/dealing.hpp"
#include "model/likeness.hpp"
#include "model/support/text.hpp"
#include "report/baseline.hpp"
#include "store/find.hpp"
#include "tasks/fairness.hpp"
#include "tasks/grade.hpp"
#include "tasks/layouts.hpp"
#include "tasks/losses.hpp"
#include "tasks/measures.hpp"
#include "tasks/remedy.hpp"
#include "tasks/verify.hpp"

namespace tileproof {
namespace {

void review_level(LevelResult& result, const Grading& grading) {
  if (result.decision.verdict != Verdict::solvable || result.layout) return;
  result.review.fairness = judge_fairness(result.level.board, grading);
  result.review.losses = find_losses(result.level, result.decision.solution, grading);
}

void report_on_level(LevelResult& result, const Grading& grading, const FolderSettings& folder,
                     const SearchOptions& search) {
  judge_level(result, search, Detail::report);
  add_remedy(result, search.cancel);
  check_own_target(result, grading, folder, Detail::report);
  const Tree stored = freshness_of(result.level) == Freshness::stale ? Tree{} : result.level.difficulty;
  const bool is_out_of_time =
      warn_if_cut_short(result.level, grade_in_folder(result, grading, folder).pass_rate);
  if (const Tree* push = stored.find("push"))
    result.level.difficulty.set("push", *push);  // only its maker knew
  if (!is_out_of_time) review_level(result, grading_for(result, grading, folder));
  result.review.fingerprints = fingerprints_of(result.level.board);
}

// A hundred deals of a hard layout could each use up the time of a level, so they also get a budget in nodes.
void report_on_layout(LevelResult& result, const Grading& grading, const FolderSettings& folder,
                      const SearchOptions& search) {
  const Grading own = grading_for(result, grading, folder);
  own.require_crowd_for(result.level.board);
  Sampling sampling{.seed = grading.seed, .search = search};
  sampling.search.jobs = 1;
  if (search.nodes == SearchOptions().nodes) sampling.search.nodes = Spec().nodes;
  const Deals sample = sample_deals(result.level, conditions_at(result.level, own.conditions), sampling);
  decide_layout(result, search, sample);
  check_own_target(result, grading, folder, Detail::report);
  warn_if_cut_short(result.level, grade_in_folder(result, grading, folder).pass_rate);
  result.level.difficulty.set("deals", deals_tree(sample));
  show_deal(result);
}

std::string read_player(const Path& file, const ReportFormat& format) {
  if (&format != &html_report) throw InputError("--playable needs a report whose name ends in .html");
  std::string page = read_text(file);
  if (page.find(R"(name="generator" content="tileproof studio")") == std::string::npos)
    throw InputError(path_text(file), {}, "this is not the studio that `scripts/web` builds");
  return page;
}

}  // namespace

void add_frames(LevelResult& result) {
  result.opening = opening_frame(result.level.board);
  result.frames = frames_of(result.level.board, result.decision.solution);
}

void decide_rejected(LevelResult& result, const SearchOptions& search) {
  if (tile_kinds(result.level.board).empty()) return;  // no candidate came as far as the solver
  judge_level(result, search, Detail::report);
  add_remedy(result, search.cancel);
}

void review_in_pack(LevelResult& result, const Spec& spec, int number, std::size_t index) {
  if (index < most_pictures) review_level(result, {spec.chapter_of(number).conditions, spec.plays});
}

ReportFile::ReportFile(const Path& path, const ReportFormat& format, const std::string& title)
    : format_(format), file_(path) {
  file_.write(format.head(title));
}

void ReportFile::add_row(const std::string& row) {
  if (rows_++ > 0) file_.write(format_.between_rows);
  file_.write(row);
}

void ReportFile::commit(const std::vector<std::string>& gone) {
  file_.write(format_.tail(gone));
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
  ReportFile file(request.out, request.player.empty() ? format : playable_report, listed(request.paths, 3));
  if (!request.player.empty()) file.add_player(read_player(request.player, format));
  TwinFinder twins;
  std::set<std::string> said;  // once for each game, and not for each level
  const auto warn_of_idle_conditions = [&](const Board& board) {
    for (const std::string& warning : idle_conditions(request.grading.conditions, board)) {
      if (said.insert(warning).second) listener.warning(warning);
    }
  };
  Listener collector = listener;
  collector.result = [&](LevelResult result) {
    if (result.error.empty()) warn_of_idle_conditions(result.level.board);
    if (result.review.fingerprints)
      result.review.twin = twins.add(shown_name(result), *result.review.fingerprints);
    if (baseline) result.change = baseline->compare(result);
    if (!result.change.empty()) summary.changes.push_back(shown_name(result) + ": " + result.change);
    summary.drifted += result.change.empty() || result.change == Baseline::new_level ? 0 : 1;
    file.add(result);
    listener.result(result);
  };
  const auto work = [&](LevelResult& result, const SearchOptions& search) {
    const FolderSettings& folder = request.reading.settings->above(result.file);
    if (is_layout(result.level)) {
      report_on_layout(result, request.grading, folder, search);
    } else {
      report_on_level(result, request.grading, folder, search);
    }
    if (&format == &html_report) add_frames(result);
  };
  Reading reading = request.reading;
  reading.blanks = Blanks::decked;
  summary.tally = for_each_level(listing, reading, request.search, work, collector);
  const std::vector<std::string> gone = baseline ? baseline->gone() : std::vector<std::string>{};
  for (const std::string& name : gone) summary.changes.push_back(name + ": gone");

  // A mistyped path should not cost the last good report.
  if (summary.tally.levels() > 0) file.commit(gone);
  return summary;
}

}  // namespace tileproof
