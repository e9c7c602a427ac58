#include "gen/reach.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "difficulty/fresh_deals.hpp"
#include "difficulty/statistics.hpp"
#include "gen/commission.hpp"
#include "gen/deal.hpp"
#include "gen/gauge.hpp"
#include "gen/layout.hpp"
#include "model/support/text.hpp"
#include "solver/threads.hpp"

namespace tileproof {
namespace {

constexpr int scheduled_parts = 4;  // of a chapter whose boards change, each is tried
constexpr int probed_boards = 12;
constexpr int probed_deals = 8;  // of each board
constexpr int probe_games = 256;

struct Probe {
  int level = 0;
  bool asks_for_ease = false;  // or else for hardness
};

// The easiest level and the hardest of each part of the chapter.
void add_probes(const Spec& spec, const Chapter& chapter, std::vector<Probe>& probes) {
  const int levels = spec.last_level_of(chapter) - chapter.from + 1;
  const int parts = chapter.schedules.empty() ? 1 : scheduled_parts;
  const auto ease_at = [&](int level) {
    const Target target = chapter.aim->at(level);
    return target.ease_of(target.middle());
  };
  for (int part = 0; part < parts; ++part) {
    std::vector<int> numbers;
    for (int i = part * levels / parts; i < (part + 1) * levels / parts; ++i) {
      if (!spec.pinned.contains(chapter.from + i)) numbers.push_back(chapter.from + i);
    }
    if (numbers.empty()) continue;
    probes.push_back({*std::ranges::max_element(numbers, {}, ease_at), true});
    probes.push_back({*std::ranges::min_element(numbers, {}, ease_at), false});
  }
}

class Prober {
 public:
  Prober(const Spec& spec, Probe probe, Watch watch)
      : commission_(spec, {probe.level}, watch),
        target_(*commission_.target),
        asks_for_ease_(probe.asks_for_ease),
        gauge_(target_, commission_.conditions, watch),
        random_(commission_.stream(0, Purpose::gauging)) {}

  std::optional<Warning> run() {
    if (commission_.sets_clock || is_in_reach(commission_.chapter)) return std::nullopt;
    const Level layout = draw_layout(commission_.chapter);
    const auto kinds = static_cast<int>(layout.deck.size());
    const double usual = usual_value(commission_.chapter);
    return Warning{
        commission_.chapter.deck.place,
        fmt::format(
            "level {} cannot be reached fairly: with {}, its {} boards have {}, so {}; {}",
            commission_.ticket.number, counted(kinds, "kind"), asks_for_ease_ ? "easiest" : "hardest",
            target_.describe(usual),
            commission_.spec.ships_layouts ? "it will probably be rejected"
                                           : "swaps will push its deal, which may then look rigged",
            remedy(asks_for_ease_ ? Range{1, kinds - 1} : Range{kinds + 1, most_kinds_on(layout.board)}))};
  }

 private:
  Level draw_layout(const Chapter& chapter) {
    const double end = asks_for_ease_ ? 0 : 1;
    return lay_out(chapter, commission_.ticket.number, {end, end, end, end}, random_);
  }

  // Whether the value is in the band, or past it in the direction that is asked for.
  bool gets_there(Simulator& simulator) {
    Target half = target_;
    if (asks_for_ease_ == target_.rises_with_ease()) {
      half.high = half.scale();
    } else {
      half.low = 0;
    }
    return half.miss(gauge_.look(simulator, half, probe_games, random_)) == 0;
  }

  bool is_in_reach(const Chapter& chapter) {
    for (int i = 0; i < probed_boards; ++i) {
      const Level layout = draw_layout(chapter);
      if (commission_.spec.ships_layouts) {
        if (gets_there(*make_level_simulator(layout))) return true;
        continue;
      }
      Board board = layout.board;
      for (int deal = 0; deal < probed_deals; ++deal) {
        set_tile_kinds(board, deal_fairly(layout, random_).kinds);
        if (gets_there(*make_simulator(board))) return true;
      }
    }
    return false;
  }

  double usual_value(const Chapter& chapter) {
    Mean mean;
    while (mean.count() < probed_boards)
      mean.add(gauge_.measure(*make_level_simulator(draw_layout(chapter)), probe_games / 4, random_));
    return mean.value();
  }

  [[nodiscard]] Chapter with_kinds(int kinds) const {
    Chapter chapter = commission_.chapter;
    chapter.deck = {.kinds = {kinds, kinds}, .place = chapter.deck.place};
    return chapter;
  }

  // Bisects for the number of kinds whose usual deal is nearest to the target.
  std::string remedy(Range kinds) {
    std::optional<std::pair<double, int>> nearest;
    while (kinds.min <= kinds.max) {
      const int middle = (kinds.min + kinds.max) / 2;
      const double excess = target_.excess_ease(usual_value(with_kinds(middle)));
      if (!nearest || std::abs(excess) < nearest->first) nearest = {std::abs(excess), middle};
      if (excess > 0) {
        kinds.min = middle + 1;
      } else {
        kinds.max = middle - 1;
      }
    }
    if (nearest && is_in_reach(with_kinds(nearest->second)))
      return counted(nearest->second, "kind") + " would reach it";
    return asks_for_ease_ ? "no number of kinds would reach it, so use looser rules"
                          : "no number of kinds would reach it, so use more tiles or stricter rules";
  }

  Commission commission_;
  Target target_;
  bool asks_for_ease_;
  Gauge gauge_;
  Random random_;
};

}  // namespace

Warnings unreachable_targets(const Spec& spec, int jobs, Watch watch) {
  std::vector<Probe> probes;
  for (const Chapter& chapter : spec.chapters) {
    if (chapter.aim && is_group_board(chapter.rules())) add_probes(spec, chapter, probes);
  }
  Warnings warnings;
  std::set<std::pair<int, bool>> told;
  in_order(jobs, probes.size(), [&](std::size_t i) -> std::function<void()> {
    const Probe probe = probes[i];
    return [&, probe, warning = Prober(spec, probe, watch).run()] {
      if (warning && told.emplace(spec.chapter_of(probe.level).from, probe.asks_for_ease).second)
        warnings.push_back(*warning);
    };
  });
  return warnings;
}

}  // namespace tileproof
