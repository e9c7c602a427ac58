#include "gen/reach.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>
#include <set>

#include "difficulty/fresh_deals.hpp"
#include "difficulty/statistics.hpp"
#include "gen/board_search.hpp"
#include "gen/deal.hpp"
#include "model/support/text.hpp"
#include "system/threads.hpp"

namespace tileproof {
namespace {

constexpr int scheduled_parts = 4;  // of a chapter whose boards change, each is tried
constexpr int most_probed_turns = 8;
constexpr int probed_layouts = 120;  // where they are shipped
constexpr int probed_boards = 24;    // where their deals are
constexpr int probed_deals = 8;      // of each of those
constexpr int usual_boards = 12;
constexpr int probe_games = 256;

// In each part of the chapter: the levels with the easiest and the hardest target, and those at the ends of
// each curve. And one for each of the values that are taken in turn.
void add_probes(const Spec& spec, const Chapter& chapter, std::set<int>& probes) {
  const int levels = spec.last_level_of(chapter) - chapter.from + 1;
  const int parts = chapter.schedules.empty() ? 1 : scheduled_parts;
  for (int part = 0; part < parts; ++part) {
    std::vector<int> numbers;
    for (int i = part * levels / parts; i < (part + 1) * levels / parts; ++i) {
      if (!spec.pinned.contains(chapter.from + i)) numbers.push_back(chapter.from + i);
    }
    if (numbers.empty()) continue;
    const auto add_ends = [&](const auto& value_at) {
      probes.insert(*std::ranges::min_element(numbers, {}, value_at));
      probes.insert(*std::ranges::max_element(numbers, {}, value_at));
    };
    add_ends([&](int level) { return chapter.aim->at(level).middle(); });
    for (const Schedule& schedule : chapter.schedules) {
      if (schedule.turns.empty()) add_ends([&](int level) { return schedule.step_at(level); });
      const auto turns =
          std::min<std::ptrdiff_t>({std::ssize(schedule.turns), std::ssize(numbers), most_probed_turns});
      probes.insert(numbers.begin(), numbers.begin() + turns);
    }
  }
}

// Searches for boards as the generator will, until the target is met or lies between two of them.
class Prober {
 public:
  explicit Prober(Commission commission)
      : commission_(std::move(commission)),
        target_(*commission_.target),
        gauge_(target_, commission_.conditions, commission_.watch),
        random_(commission_.stream(0, Purpose::gauging)) {}

  bool is_in_reach() {
    BoardSearch search(commission_);
    const bool ships_layouts = commission_.spec.ships_layouts.has_value();
    for (int i = 0; i < (ships_layouts ? probed_layouts : probed_boards); ++i) {
      const Level layout = search.next();
      if (reaches(search.look_at(layout, gauge_, target_, probe_games).value, layout)) return true;
      Board board = layout.board;
      for (int deal = 0; deal < (ships_layouts ? 0 : probed_deals); ++deal) {
        set_tile_kinds(board, deal_fairly(layout, random_).kinds);
        if (reaches(gauge_.look(*make_simulator(board), target_, probe_games, random_), layout)) return true;
      }
    }
    return false;
  }

  // Once the target is found to be out of reach.
  Warning warning() {
    const auto kinds = static_cast<int>(nearest_.deck.size());
    const double usual = gauge_.measure(*make_level_simulator(nearest_), 2 * probe_games, random_);
    return {
        commission_.chapter.deck.place,
        fmt::format(
            "level {} cannot be reached fairly: its {} board, with {}, has {}, so {}; {}",
            commission_.ticket.number, seen_easier_ ? "hardest" : "easiest", counted(kinds, "kind"),
            target_.describe(usual),
            commission_.spec.ships_layouts ? "it will probably be rejected"
                                           : "swaps will push its deal, which may then look rigged",
            remedy(seen_easier_ ? Range{kinds + 1, most_kinds_on(nearest_.board)} : Range{1, kinds - 1}))};
  }

  [[nodiscard]] bool is_too_easy() const { return seen_easier_; }

 private:
  bool reaches(double value, const Level& layout) {
    const double miss = target_.miss(value);
    (target_.excess_ease(value) > 0 ? seen_easier_ : seen_harder_) = true;
    if (miss < least_miss_) nearest_ = layout;
    least_miss_ = std::min(least_miss_, miss);
    return miss == 0 || (seen_easier_ && seen_harder_);
  }

  [[nodiscard]] Commission with_kinds(int kinds) const {
    Commission changed = commission_;
    changed.chapter.deck = {.kinds = {kinds, kinds}, .place = changed.chapter.deck.place};
    return changed;
  }

  double usual_value(const Commission& commission) {
    BoardSearch search(commission);
    Mean mean;
    while (mean.count() < usual_boards)
      mean.add(gauge_.measure(*make_level_simulator(search.next()), probe_games / 4, random_));
    return mean.value();
  }

  // Bisects for the number of kinds whose usual deal is nearest to the target.
  std::string remedy(Range kinds) {
    std::optional<std::pair<double, int>> nearest;
    while (kinds.min <= kinds.max) {
      const int middle = std::midpoint(kinds.min, kinds.max);
      const double excess = target_.excess_ease(usual_value(with_kinds(middle)));
      if (!nearest || std::abs(excess) < nearest->first) nearest = {std::abs(excess), middle};
      if (excess > 0) {
        kinds.min = middle + 1;
      } else {
        kinds.max = middle - 1;
      }
    }
    if (!nearest || !Prober(with_kinds(nearest->second)).is_in_reach()) {
      return seen_easier_ ? "no number of kinds would reach it, so use more tiles or stricter rules"
                          : "no number of kinds would reach it, so use looser rules";
    }
    const DeckSpec& deck = commission_.chapter.deck;
    const bool is_held_back =
        deck.introduction.every > 0 && nearest->second <= deck.kinds.max && seen_easier_;
    return counted(nearest->second, "kind") + " would reach it" +
           (is_held_back ? ", but 'introduce' has not brought in so many by then" : "");
  }

  Commission commission_;
  Target target_;
  Gauge gauge_;
  Random random_;
  Level nearest_;
  double least_miss_ = std::numeric_limits<double>::infinity();
  bool seen_easier_ = false;
  bool seen_harder_ = false;
};

}  // namespace

Warnings unreachable_targets(const Spec& spec, int jobs, Watch watch) {
  std::set<int> probes;
  for (const Chapter& chapter : spec.chapters) {
    if (chapter.aim && is_group_board(chapter.rules())) add_probes(spec, chapter, probes);
  }
  const std::vector<int> levels(probes.begin(), probes.end());
  Warnings warnings;
  std::set<std::pair<int, bool>> told;
  in_order(jobs, levels.size(), [&](std::size_t i) -> std::function<void()> {
    const Commission commission(spec, {levels[i]}, watch);
    Prober prober(commission);
    if (commission.sets_clock || prober.is_in_reach()) return [] {};
    return [&, fault = std::pair(commission.chapter.from, prober.is_too_easy()), warning = prober.warning()] {
      if (told.insert(fault).second) warnings.push_back(warning);
    };
  });
  return warnings;
}

}  // namespace tileproof
