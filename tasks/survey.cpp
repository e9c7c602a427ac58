#include "tasks/survey.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "difficulty/statistics.hpp"
#include "model/dealing.hpp"
#include "model/random.hpp"
#include "solver/solve.hpp"
#include "solver/threads.hpp"

namespace tileproof {
namespace {

DealSeed seed_of(std::uint64_t seed, std::size_t deal) {
  Random random{seed, deal};
  DealSeed words{};
  for (std::uint32_t& word : words) word = static_cast<std::uint32_t>(random.next() >> 32);
  return words;
}

Survey survey_layout(const LevelResult& layout, const SurveyRequest& request, std::vector<bool>& good,
                     const Listener& listener) {
  const Level& level = layout.level;
  if (!can_be_dealt(level)) {
    throw InputError(
        "this level is dealt already; to survey its layout, name it in a spec as `layout: {file: ...}`");
  }

  SearchOptions search = request.search;
  search.memory_bytes /= search.jobs;
  Survey result{.file = layout.file};
  const auto decide = [&](std::size_t deal) -> std::function<void()> {
    const Board board = dealt_board(level, seed_of(request.seed, deal));
    return [&, deal, verdict = solve(board, search).verdict] {
      result.tally.add({.decision = {verdict}});
      good[deal] = good[deal] && verdict == Verdict::solvable;
      listener.progress(deal + 1, good.size());
    };
  };
  listener.progress(0, good.size());
  with_threads(search.jobs, [&] { in_order(search.jobs, good.size(), decide); });
  result.share = share_of(result.tally.solvable, request.deals);
  result.share.high = share_of(result.tally.solvable + result.tally.unknown, request.deals).high;
  return result;
}

}  // namespace

Status survey(const SurveyRequest& request, const std::function<void(const Survey&)>& report,
              const Listener& listener) {
  if (!request.seeds.empty()) {
    require_replaceable(request.seeds, [](std::string_view start) {
      return start.find_first_not_of("0123456789,\r\n") == std::string_view::npos &&
             std::ranges::count(start.substr(0, start.find('\n')), ',') == 3 && start.find('\n') > 20;
    });
  }
  std::vector<bool> good(request.deals, true);
  bool too_few = false;
  const auto work = [&](const LevelResult& layout, const SearchOptions& /*search*/) {
    const Survey result = survey_layout(layout, request, good, listener);
    too_few = too_few || result.share.value < request.at_least;
    report(result);
  };
  Listener quiet{.warning = listener.warning};
  quiet.result = [&](const LevelResult& result) {
    if (!result.error.empty()) listener.result(result);
  };
  Reading reading = request.reading;
  reading.blanks = Blanks::kept;
  if (for_each_level(find_inputs(request.paths), reading, {.jobs = 1}, work, quiet).errors > 0)
    return Status::bad_input;

  std::string lines;
  for (std::size_t deal = 0; deal < good.size(); ++deal) {
    const DealSeed seed = seed_of(request.seed, deal);
    if (good[deal]) lines += fmt::format("{},{},{},{}\n", seed[0], seed[1], seed[2], seed[3]);
  }
  if (!request.seeds.empty()) write_file(request.seeds, lines);
  return too_few ? Status::failed : Status::ok;
}

}  // namespace tileproof
