#include "tasks/calibrate.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "difficulty/crowd_fit.hpp"
#include "difficulty/fresh_deals.hpp"
#include "difficulty/pass_rate.hpp"
#include "formats/crowd.hpp"
#include "formats/encoding.hpp"
#include "formats/json.hpp"
#include "formats/telemetry.hpp"
#include "model/dealing.hpp"
#include "model/support/text.hpp"
#include "solver/solve.hpp"
#include "system/threads.hpp"
#include "tasks/grade.hpp"
#include "tasks/level_index.hpp"

namespace tileproof {
namespace {

// A level with all its rows added up.
struct Played {
  Level level;  // with only its board and how that is dealt
  Observation seen;
  Path file;
  Place row;  // the first of them
};

class Calibrator {
 public:
  Calibrator(const CalibrateRequest& request, const Listener& listener)
      : request_(request), listener_(listener) {}

  // All that can be refused is refused before any game is simulated.
  Calibrated run() {
    require_other_than_input(request_.out, request_.telemetry);
    require_replaceable(request_.out, starts_as_crowd);
    if (lower_case(Path(request_.out).extension().string()) != ".json")
      throw InputError(request_.out, {}, "the crowd file's name must end in .json");
    const std::vector<TelemetryRow> rows = load_rows();
    const int unread_files = load_levels();
    add_rows(rows);
    drop_unplayed();
    require_one_game();
    require_enough();
    for (const std::string& idle :
         idle_conditions({.time_limit = request_.time_limit}, levels_[0].level.board))
      listener_.warning(idle);
    AtomicFile out(request_.out);

    Calibrated result{fit_crowd(observe_all(), std::string(game_name(levels_[0].level.board))), unread_files};
    out.write(json_document(crowd_tree(result.calibration.crowd)));
    out.commit();
    return result;
  }

 private:
  void warn(Place place, const std::string& cause) const {
    listener_.warning(located(request_.telemetry, place, cause));
  }

  [[noreturn]] void refuse(Place place, const std::string& cause) const {
    throw InputError(request_.telemetry, place, cause);
  }

  [[nodiscard]] std::vector<TelemetryRow> load_rows() const {
    const std::string bytes = read_file(request_.telemetry);
    if (bytes.starts_with("PK\x03\x04"))
      refuse({}, "this is a workbook or an archive; save the sheet as CSV");
    const Hints hints =
        request_.reading.hints.over(request_.reading.settings->above(request_.telemetry).settings.hints);
    Warnings warnings;
    std::vector<TelemetryRow> rows = within_file(request_.telemetry, [&] {
      return read_telemetry(decode_sheet_text(bytes, hints.encoding, warnings), warnings);
    });
    for (const Warning& warning : warnings) warn(warning.place, warning.cause);
    return rows;
  }

  // Returns how many files could not be read.
  int load_levels() {
    std::set<std::string> files;
    Listener collector{.warning = listener_.warning};
    collector.result = [&](const LevelResult& result) {
      if (!result.error.empty()) {
        listener_.result(result);
      } else if (files.insert(shown_name(path_text(absolute_path(result.file)), result.part))
                     .second) {  // paths may overlap
        index_.add(levels_.size(), result.level.name, shown_name(result));
        const Level& level = result.level;
        levels_.push_back({{.board = level.board, .deck = level.deck, .window = level.window},
                           {.name = result.level.name, .file = shown_name(result)},
                           result.file});
      }
    };
    const LevelWork nothing = [](LevelResult& /*result*/, const SearchOptions& /*search*/) {};
    Reading reading = request_.reading;
    reading.blanks = Blanks::decked;
    const Tally tally =
        for_each_level(find_inputs(request_.paths), reading, request_.search, nothing, collector);
    if (levels_.empty()) throw InputError("no level could be read, so there is nothing to calibrate on");
    return tally.errors;
  }

  void add_rows(const std::vector<TelemetryRow>& rows) {
    std::vector<const TelemetryRow*> unknown;
    std::vector<const TelemetryRow*> repeats;
    for (const TelemetryRow& row : rows) {
      const std::set<std::size_t> found = index_.find(row.level);
      if (found.size() > 1) refuse_ambiguous(row, found);
      if (found.empty()) {
        unknown.push_back(&row);
        continue;
      }
      Played& level = levels_[*found.begin()];
      if (level.seen.attempts == 0) {
        level.row = row.place;
      } else {
        repeats.push_back(&row);
      }
      level.seen.attempts += row.attempts;
      level.seen.wins += row.wins;
    }
    if (!unknown.empty()) tell_of_unknown(unknown);
    if (repeats.empty()) return;
    warn(repeats[0]->place, fmt::format("added {} to an earlier row of the same level: {}",
                                        counted(std::ssize(repeats), "row"), listed(names_in(repeats))));
  }

  // Each once, in quotes.
  static std::vector<std::string> names_in(const std::vector<const TelemetryRow*>& rows) {
    std::vector<std::string> names;
    std::set<std::string> met;
    for (const TelemetryRow* row : rows) {
      if (met.insert(row->level).second) names.push_back(in_quotes(row->level));
    }
    return names;
  }

  [[noreturn]] void refuse_ambiguous(const TelemetryRow& row, const std::set<std::size_t>& found) const {
    std::vector<std::string> files;
    files.reserve(found.size());
    for (const std::size_t id : found) files.push_back(levels_[id].seen.file);
    refuse(row.place, fmt::format("{} may be {}; put the file's path in this row, or give only one of them",
                                  in_quotes(row.level), listed(files, 3, "or")));
  }

  void tell_of_unknown(const std::vector<const TelemetryRow*>& rows) const {
    const std::string names = listed(names_in(rows), 6, "or");
    if (request_.skips_unknown) {
      warn(rows[0]->place,
           fmt::format("left out {}, since no level is called {}", counted(std::ssize(rows), "row"), names));
      return;
    }
    refuse(rows[0]->place,
           fmt::format(
               "no level is called {}; the levels given have names such as {}. Add the missing files, or "
               "leave such rows out with --skip-unknown",
               names, in_quotes(levels_[0].seen.name)));
  }

  void drop_unplayed() {
    std::vector<std::string> files;
    for (const Played& level : levels_) {
      if (level.seen.attempts == 0) files.push_back(level.seen.file);
    }
    if (files.empty()) return;
    warn({}, fmt::format("left out {} for which there is no row with attempts: {}",
                         counted(std::ssize(files), "level"), listed(files)));
    std::erase_if(levels_, [](const Played& level) { return level.seen.attempts == 0; });
  }

  void require_one_game() const {
    for (const Played& played : levels_) {
      const Played& first = levels_[0];
      if (played.level.board.index() == first.level.board.index()) continue;
      refuse(played.row,
             fmt::format("{} is {}, but {} is {}, and a crowd is of one game; calibrate each game "
                         "with only its own levels, and --skip-unknown",
                         played.seen.file, game_name(played.level.board), first.seen.file,
                         game_name(first.level.board)));
    }
  }

  void require_enough() const {
    if (std::ssize(levels_) >= least_levels_to_fit) return;
    refuse({},
           fmt::format("too few rows: there are results for {}, and a fit needs at least {}; 30 or more are "
                       "better, from easy to hard",
                       counted(std::ssize(levels_), "level"), least_levels_to_fit));
  }

  // The games depend on the seed and the board alone.
  [[nodiscard]] BySkill rates_by_skill(const Played& played, int style) const {
    const FolderSettings& folder = request_.reading.settings->above(played.file);
    Conditions conditions{.time_limit = request_.time_limit};
    if (conditions.time_limit == 0) conditions.time_limit = folder.time_limit(played.seen.name);
    conditions.crowd.weights.fill(1);
    conditions.crowd.styles = {};
    conditions.crowd.styles.at(style) = 1;
    const std::unique_ptr<Simulator> simulator = make_level_simulator(played.level);
    const int at_each_skill = request_.plays > 0 ? request_.plays : simulator->default_plays() / 2;
    const int plays = (at_each_skill * skill_steps + 1) / 2;  // the crowd makes twice as many attempts
    const std::uint64_t seed = request_.seed ^ digest_number(played.level.board);
    return measure_pass_rate(*simulator, conditions.as_far_as_in(played.level.board), plays, seed).by_skill;
  }

  // A level that no skill wins has no say in the fit, so the verdict, which a clock may cut short, has none.
  [[nodiscard]] Observation observe(const Played& played, const SearchOptions& search) const {
    Observation seen = played.seen;
    const int styles = traits_of(played.level.board).has_styles ? style_count : 1;
    for (int style = 0; style < styles; ++style) seen.by_style.push_back(rates_by_skill(played, style));
    if (seen.wins > 0 && !is_layout(played.level) && std::ranges::count(seen.by_style, BySkill{}) == styles)
      seen.won_though_dead = solve(played.level.board, search).verdict == Verdict::unsolvable;
    return seen;
  }

  [[nodiscard]] std::vector<Observation> observe_all() const {
    SearchOptions search = request_.search;
    search.memory_bytes /= search.jobs;
    std::vector<Observation> observations;
    const auto work = [&](std::size_t i) -> std::function<void()> {
      const Played& played = levels_[i];
      return [&, i, seen = within_file(played.seen.file, [&] { return observe(played, search); })] {
        if (seen.won_though_dead) warn_of_dead(levels_[i]);
        observations.push_back(seen);
        listener_.progress(i + 1, levels_.size());
      };
    };
    listener_.progress(0, levels_.size());
    with_threads(search.jobs, [&] { in_order(search.jobs, levels_.size(), work); });
    return observations;
  }

  void warn_of_dead(const Played& played) const {
    warn(played.row,
         fmt::format("{} is proved unsolvable, but people won {} of {}; they had boosters, or the game "
                     "has another deal or other rules than this file",
                     played.seen.file, played.seen.wins, counted(played.seen.attempts, "attempt")));
  }

  const CalibrateRequest& request_;
  const Listener& listener_;
  std::vector<Played> levels_;
  LevelIndex index_;  // of `levels_`, until the unplayed are dropped
};

}  // namespace

Calibrated calibrate(const CalibrateRequest& request, const Listener& listener) {
  return Calibrator(request, listener).run();
}

}  // namespace tileproof
