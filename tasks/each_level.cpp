#include <algorithm>
#include <utility>

#include "model/support/text.hpp"
#include "store/load.hpp"
#include "system/threads.hpp"
#include "tasks/idle_options.hpp"
#include "tasks/levels.hpp"
#include "tasks/opening.hpp"

namespace tileproof {
namespace {

constexpr const char* passed_over =
    "this looks like a level, but was skipped; name it on the command line to have it read or to see why it "
    "cannot be, or list it under `skip` in a tileproof.yaml";

LevelResult failed_result(const std::string& file, const std::string& part, const InputError& error) {
  return {.file = file,
          .part = part,
          .error = in_part(error, file, part).what(),
          .error_file = error.in_file(file).file(),
          .error_place = error.place()};
}

InputError strict_error(const Warning& doubt) { return {doubt.place, "with --strict: " + doubt.cause}; }

// One pass over a listing. Files are opened and worked on by many threads, and reported by one at a time.
class LevelPass {
 public:
  LevelPass(const Listing& listing, const Reading& reading, const SearchOptions& search,
            const LevelWork& work, const Listener& listener)
      : listing_(listing),
        reading_(reading),
        search_(search),
        work_(work),
        listener_(listener),
        files_to_read_(std::ranges::count(listing.inputs, true, &Input::has_known_extension)),
        tally_{.skipped = listing.skipped},
        steps_(listing.inputs.size()) {}

  Tally run() {
    const auto take_file = [&](std::size_t i) -> std::function<void()> {
      return [this, i, report_file = take(listing_.inputs[i])] {
        report_file();
        advance();
        close_paths(i + 1);
      };
    };
    close_paths(0);
    listener_.progress(0, steps_);
    with_threads(search_.jobs, [&] { in_order(search_.jobs, listing_.inputs.size(), take_file); });
    warn_of_options_for_no_file();
    return tally_;
  }

 private:
  using Report = std::function<void()>;  // what is left to do in the file's turn
  using Sink = std::function<void(LevelResult)>;

  Report take(const Input& input) {
    if (!input.error.empty()) return [this, &input] { report({.file = input.path, .error = input.error}); };
    OpenedFile file;
    try {
      file = open_input(input, reading_);
    } catch (const InputError& error) {
      return [this, result = failed_result(input.path, {}, error)] { report(result); };
    }
    if (file.levels.empty()) return [this, &input, doubt = file.looks_like_level] { skip(input, doubt); };

    // A file that can keep every thread busy waits for its turn, so that its results come as they are found.
    if (std::ssize(file.levels) >= search_.jobs)
      return [this, &input, file = std::move(file)] { work_in_turn(input, file); };
    std::vector<LevelResult> results;
    work_on_levels(input, file, [&](LevelResult result) { results.push_back(std::move(result)); });
    return [this, &input, origin = file.origin, results = std::move(results)] {
      met_.note_file(origin, input.is_named_by_user());
      for (const LevelResult& result : results) report(result);
    };
  }

  void work_in_turn(const Input& input, const OpenedFile& file) {
    met_.note_file(file.origin, input.is_named_by_user());
    std::size_t left = file.levels.size();
    steps_ += left - 1;
    work_on_levels(input, file, [&](const LevelResult& result) {
      report(result);
      if (--left > 0) advance();
    });
  }

  void work_on_levels(const Input& input, const OpenedFile& file, const Sink& sink) const {
    const std::size_t count = file.levels.size();
    SearchOptions share = search_;
    share.memory_bytes /= std::clamp<std::size_t>(files_to_read_ * count, 1, search_.jobs);
    in_order(count == 1 ? 1 : search_.jobs, count, [&](std::size_t i) -> Report {
      return [&sink, result = result_of(input, file, file.levels[i], share)]() mutable {
        sink(std::move(result));
      };
    });
  }

  [[nodiscard]] LevelResult result_of(const Input& input, const OpenedFile& file, const Part& part,
                                      const SearchOptions& search) const {
    try {
      LevelResult result{.file = input.path,
                         .part = part.name,
                         .level = part.read(),
                         .spec_conditions = file.spec_conditions};
      if (reading_.is_strict && !result.level.warnings.empty()) return refused(result);
      work_(result, search);
      return result;
    } catch (const InputError& error) {
      return failed_result(input.path, part.name, error);
    }
  }

  // The first warning becomes the error, and the others are still told.
  static LevelResult refused(const LevelResult& doubted) {
    const Warnings& doubts = doubted.level.warnings;
    LevelResult result = failed_result(doubted.file, doubted.part, strict_error(doubts.front()));
    result.level.warnings.assign(doubts.begin() + 1, doubts.end());
    return result;
  }

  void skip(const Input& input, bool looks_like_level) {
    const Warning doubt{{}, passed_over};
    if (looks_like_level && reading_.is_strict) {
      report(failed_result(input.path, {}, strict_error(doubt)));
      return;
    }
    ++tally_.skipped;
    if (!looks_like_level) return;
    listener_.warning(located(input.path, doubt.place, doubt.cause));
    listener_.skipped(input.path, doubt);
  }

  void report(const LevelResult& result) {
    path_has_level_ = true;
    tally_.add(result);
    if (result.error.empty()) met_.note_level(result.level);
    pass_on_warnings(result.level, shown_name(result), listener_);
    listener_.result(result);
  }

  void warn_of_options_for_no_file() const {
    if (tally_.errors > 0) return;  // they may have been for a file that could not be read
    for (const std::string& idle : met_.warnings(reading_)) {
      listener_.warning(idle);
      listener_.skipped(listing_.paths.front(), {{}, idle});
    }
  }

  void advance() { listener_.progress(++steps_done_, steps_); }

  // Those whose files are all among the first so many.
  void close_paths(std::size_t inputs_done) {
    for (; path_ < listing_.paths.size() && listing_.ends[path_] == inputs_done; ++path_) {
      const std::string& path = listing_.paths[path_];
      const std::string level = reading_.level.empty() ? "level" : "level " + in_quotes(reading_.level);
      if (!path_has_level_)
        report({.file = path, .error = located(path, {}, "there is no " + level + " in this folder")});
      path_has_level_ = false;
    }
  }

  const Listing& listing_;
  const Reading& reading_;
  const SearchOptions& search_;
  const LevelWork& work_;
  const Listener& listener_;
  const std::size_t files_to_read_;

  Tally tally_;
  LevelsMet met_;
  std::size_t path_ = 0;
  bool path_has_level_ = false;
  std::size_t steps_;  // of progress: one a file, or one a level for a file that is worked on in its turn
  std::size_t steps_done_ = 0;
};

}  // namespace

Tally for_each_level(const Listing& listing, const Reading& reading, const SearchOptions& search,
                     const LevelWork& work, const Listener& listener) {
  return LevelPass(listing, reading, search, work, listener).run();
}

}  // namespace tileproof
