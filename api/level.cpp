#include <cmath>

#include "api/arguments.hpp"
#include "formats/fields.hpp"
#include "formats/json.hpp"
#include "gen/repair.hpp"
#include "model/dealing.hpp"
#include "model/support/text.hpp"
#include "report/findings.hpp"
#include "system/threads.hpp"
#include "tasks/edit.hpp"
#include "tasks/generate.hpp"
#include "tasks/layouts.hpp"
#include "tasks/verify.hpp"

using namespace tileproof;

namespace {

Reply reply_to_change(const Board& before, const Repair& change, TileproofLevel& level) {
  if (change.decision.verdict != Verdict::solvable) return reply_to(before, change.decision, "");
  level.verdict = Verdict::solvable;
  return {TILEPROOF_OK, changes_text(before, change)};
}

}  // namespace

int tileproof_level_load(const char* path, TileproofLevel** level) {
  return guarded([&] {
    *given(level, "level") = nullptr;
    *level = new TileproofLevel{open_level(given(path, "path"), {}, {})};
    return Reply{};
  });
}

int tileproof_level_parse(const char* text, TileproofLevel** level) {
  return guarded([&] {
    *given(level, "level") = nullptr;
    Level read = level_in_text(text);
    deal_level(read, {});
    *level = new TileproofLevel{std::move(read)};
    return Reply{};
  });
}

int tileproof_level_generate(const char* spec_path, int number, TileproofControl* control,
                             TileproofLevel** level) {
  return guarded([&] {
    *given(level, "level") = nullptr;
    Level finished;
    if (Reply reply = generate_into(finished, spec_path, number, control); reply.code != TILEPROOF_OK)
      return reply;
    // The other calls play a level, which a layout becomes only once it is dealt.
    if (is_layout(finished)) deal_in_place(finished, own_seeds(finished).at(0));
    *level = new TileproofLevel{std::move(finished)};
    return Reply{};
  });
}

void tileproof_level_free(TileproofLevel* level) { delete level; }

int tileproof_level_verify(TileproofLevel* level, TileproofControl* control) {
  return guarded([&] {
    LevelResult result{.level = given(level, "level")->level};
    const SearchOptions search = begin_call(control);
    with_threads(search.jobs, [&] { decide_level(result, search); });
    level->verdict = result.decision.verdict;
    level->level.solution.reset();
    if (result.decision.verdict == Verdict::solvable) level->level.solution = result.decision.solution;
    return reply_to(result.level.board, result.decision, joined(result.decision.solution, " "));
  });
}

int tileproof_level_rate(TileproofLevel* level, int plays, std::uint64_t seed, TileproofControl* control,
                         double* score) {
  return tileproof_level_rate_with_crowd(level, nullptr, plays, seed, control, score);
}

int tileproof_level_rate_with_crowd(TileproofLevel* level, const char* crowd_path, int plays,
                                    std::uint64_t seed, TileproofControl* control, double* score) {
  return guarded([&] {
    Grading grading = grading_with(crowd_path, seed);
    grading.plays = as_integer(argument("plays", std::to_string(plays)), 0, limits::plays);
    const SearchOptions search = begin_call(control);
    const Difficulty difficulty =
        grade_level(given(level, "level")->level, level->verdict, grading, {search.cancel, search.progress});
    if (score != nullptr) *score = difficulty.score.value;
    return Reply{TILEPROOF_OK, json_line(level->level.difficulty)};
  });
}

int tileproof_level_pass_rate(const TileproofLevel* level, double* pass_rate) {
  return guarded([&] {
    const Tree* stored = given(level, "level")->level.difficulty.find("pass_rate");
    if (stored == nullptr) return Reply{TILEPROOF_NO, "the level has no pass rate yet; rate it first"};
    const Fields fields = Fields::any(*stored);
    *given(pass_rate, "pass_rate") = as_share(fields.required("value"));
    return Reply{TILEPROOF_OK, as_text(fields.required("grade"))};
  });
}

int tileproof_level_repair(TileproofLevel* level, TileproofControl* control) {
  return guarded([&] {
    const Board before = given(level, "level")->level.board;
    const SearchOptions search = begin_call(control);
    Repair change;
    with_threads(search.jobs, [&] { change = repair(before, search); });
    if (change.decision.verdict == Verdict::solvable) adopt(change, level->level);
    return reply_to_change(before, change, *level);
  });
}

int tileproof_level_tune(TileproofLevel* level, const char* crowd_path, double pass_rate, std::uint64_t seed,
                         TileproofControl* control) {
  return guarded([&] {
    if (std::isnan(pass_rate) || pass_rate < 0 || pass_rate > 1)
      throw InputError("'pass_rate' must be from 0 to 1");
    const Grading grading = grading_with(crowd_path, seed);
    grading.require_crowd_for(given(level, "level")->level.board);
    const Edited edited = tune_level(level->level, pass_rate, grading, begin_call(control));
    return reply_to_change(edited.before, edited.change, *level);
  });
}

int tileproof_level_export(const TileproofLevel* level, const char* format) {
  return guarded([&] { return export_reply(given(level, "level")->level, format); });
}

int tileproof_pack_generate(const char* spec_path, const char* out_folder, TileproofControl* control) {
  return guarded([&] {
    const SearchOptions search = begin_call(control);
    std::vector<std::string> lines;
    Listener listener{.warning = [&](const std::string& warning) { lines.push_back(warning); },
                      .cancel = search.cancel};
    if (control != nullptr)
      listener.progress = [&](std::size_t done, std::size_t /*total*/) { control->progress = done; };
    const PackSummary summary = generate(
        {.spec = given(spec_path, "spec_path"), .out = given(out_folder, "out_folder"), .jobs = search.jobs},
        listener);
    lines.insert(lines.end(), summary.shortfalls.begin(), summary.shortfalls.end());
    return Reply{summary.shortfalls.empty() ? TILEPROOF_OK : TILEPROOF_NO, joined(lines, "\n")};
  });
}
