#include "formats/level.hpp"

#include "api/call.hpp"
#include "formats/dialect.hpp"
#include "formats/document.hpp"
#include "formats/encoding.hpp"
#include "formats/fields.hpp"
#include "formats/json.hpp"
#include "model/dealing.hpp"
#include "model/support/text.hpp"
#include "solver/threads.hpp"
#include "store/crowd.hpp"
#include "tasks/generate.hpp"
#include "tasks/grade.hpp"
#include "tasks/layouts.hpp"
#include "tasks/verify.hpp"

using namespace tileproof;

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
    if (std::string_view(given(text, "text")).size() > limits::file_bytes)
      throw InputError("the text is past the limit of 16 MiB");
    Level read = read_level(read_document(decode_text(text), ""));
    deal_level(read, {});
    *level = new TileproofLevel{std::move(read)};
    return Reply{};
  });
}

int tileproof_level_generate(const char* spec_path, int number, TileproofControl* control,
                             TileproofLevel** level) {
  return guarded([&] {
    *given(level, "level") = nullptr;
    as_integer(Tree{.type = Tree::Type::plain, .text = std::to_string(number), .key = "number"}, 1,
               limits::pack_levels);
    const SearchOptions search = begin_call(control);
    const Spec spec = load_spec(given(spec_path, "spec_path"));
    const Made made = make_level(spec, {number}, {search.cancel, search.progress});
    if (!made.shortfall.empty()) return Reply{TILEPROOF_NO, made.shortfall};
    Level finished = finished_level(made, spec.name, number);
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
    as_integer(Tree{.type = Tree::Type::plain, .text = std::to_string(plays), .key = "plays"}, 0,
               limits::plays);
    const SearchOptions search = begin_call(control);
    Grading grading{.plays = plays, .seed = seed};
    if (crowd_path != nullptr) grading.use(load_crowd(crowd_path));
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

int tileproof_level_export(const TileproofLevel* level, const char* format) {
  return guarded([&] {
    Level copy = given(level, "level")->level;
    const Tree name{.type = Tree::Type::plain, .text = given(format, "format"), .key = "format"};
    return Reply{TILEPROOF_OK, level_text(copy, read_dialect(name))};
  });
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
