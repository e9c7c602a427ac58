// An edge deck is made by building its table: tiles are taken from a shuffled bag and laid where they fit,
// passing over those that fit nowhere. That order is then known to go down, and with care to close
// everything.

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "gen/edge/generator.hpp"
#include "gen/outline.hpp"
#include "model/support/text.hpp"
#include "rules/edge/table.hpp"
#include "solver/edge/best_score.hpp"

namespace tileproof {
namespace {

class TableBuilder {
 public:
  // The board's deck says how many tiles to lay.
  TableBuilder(const EdgeBoard& board, const TileDesigns& designs, Random& random)
      : table_(board, designs), bag_(spread_out(board.bag)), random_(random) {
    random.shuffle(bag_);
  }

  // Fewer tiles than are asked for, if it gets stuck.
  std::vector<LaidTile> run() {
    std::vector<LaidTile> laid;
    for (int left = static_cast<int>(table_.board().deck.size()) - 1; left >= 0; --left) {
      std::vector<LaidTile> places;
      std::size_t next = 0;
      for (; next < bag_.size() && places.empty(); ++next) places = places_for(bag_[next], left);
      if (places.empty()) break;
      const LaidTile& tile = laid.emplace_back(random_.choice(places));
      table_.lay(tile.cell, table_.designs().number_of(tile.id), tile.turns);
      bag_.erase(bag_.begin() + static_cast<std::ptrdiff_t>(next) - 1);
    }
    return laid;
  }

 private:
  // Or more than any deck could close, if one of them can never be filled.
  [[nodiscard]] int open_gaps() const {
    int gaps = 0;
    for (const EdgeTable::Site& site : table_.sites()) {
      const auto fills = [&](const std::string& id) {
        return table_.designs()[table_.designs().number_of(id)].fits[site.needs] != 0;
      };
      if (site.is_open()) gaps += site.in_area && std::ranges::any_of(bag_, fills) ? 1 : limits::edge_tiles;
    }
    return gaps;
  }

  std::vector<LaidTile> places_for(const std::string& id, int tiles_after) {
    const int design = table_.designs().number_of(id);
    const bool must_close = table_.board().goal.closed;
    const int most_gaps =
        must_close ? std::min(tiles_after, std::max(open_gaps() - 1, (tiles_after + 2) / 3)) : 0;
    std::vector<LaidTile> places;
    for (const EdgeTable::Site& site : std::vector(table_.sites())) {
      for (int turns = 0; turns < 4 && site.is_gap(); ++turns) {
        if ((table_.designs()[design].fits[site.needs] >> turns & 1) == 0) continue;
        const EdgeTable::Mark before = table_.mark();
        table_.lay(site.cell, design, turns);
        if (!must_close || open_gaps() <= most_gaps) places.push_back({site.cell, id, turns});
        table_.rewind(before);
      }
    }
    return places;
  }

  EdgeTable table_;
  std::vector<std::string> bag_;
  Random& random_;
};

// Fills in the deck, and lays `more_down` further tiles first. Returns the moves that built the table.
Moves deal_deck(EdgeBoard& board, int more_down, Random& random) {
  constexpr int attempts = 60;
  EdgeBoard building = board;
  building.deck.assign(board.deck.size() + more_down, "");
  const TileDesigns designs(building);
  std::vector<LaidTile> laid;
  for (int i = 0; i < attempts && laid.size() < building.deck.size(); ++i)
    laid = TableBuilder(building, designs, random).run();

  Moves moves;
  if (laid.size() == building.deck.size()) {
    board.down.insert(board.down.end(), laid.begin(), laid.begin() + more_down);
    for (std::size_t i = 0; i < board.deck.size(); ++i) {
      board.deck[i] = laid[more_down + i].id;
      moves.push_back(fmt::format("{},{}", cell_text(laid[more_down + i].cell), laid[more_down + i].turns));
    }
  } else {
    std::vector<std::string> bag = spread_out(board.bag);
    random.shuffle(bag);
    std::copy_n(bag.begin(), board.deck.size(), board.deck.begin());
  }
  board.bag.clear();
  return moves;
}

// For level `number`, with its deck still blank.
EdgeBoard blank_board(const EdgePlan& plan, const Chapter& chapter, int number) {
  const EdgeBoard& rules = plan.rules;
  EdgeBoard board = rules;
  if (chapter.layouts.empty()) {
    board.width = plan.design.area.width;
    board.height = plan.design.area.height;
    board.holes = outline_holes(plan.design.area, number - chapter.from);
    // The start tile lies as near the middle as the outline lets it.
    const auto off_centre = [&](Cell cell) {
      return std::abs(2 * cell.row + 1 - board.height) + std::abs(2 * cell.col + 1 - board.width);
    };
    for (int i = 0; i < board.width * board.height; ++i) {
      const Cell cell{i / board.width, i % board.width};
      Cell& start = board.down[0].cell;
      if (board.in_area(cell) && (!board.in_area(start) || off_centre(cell) < off_centre(start)))
        start = cell;
    }
    return board;
  }
  const Level& layout = chapter.layout_of(number);
  board = std::get<EdgeBoard>(layout.board);
  if (plan.has_goal) board.goal = rules.goal;
  for (const EdgeTile& tile : rules.own_tiles) {
    if (board.find_tile(tile.id) == nullptr) board.own_tiles.push_back(tile);
  }
  if (!layout.deck.empty()) board.bag = layout.deck;
  if (!rules.deck.empty()) board.bag = rules.bag;
  board.deck.assign(rules.deck.empty() ? board.deck.size() : rules.deck.size(), "");
  return board;
}

// The tiles that lie on the table beside the start tile, and are drawn from the bag too.
int extra_down(const EdgePlan& plan, const Chapter& chapter) {
  return chapter.layouts.empty() ? plan.design.down - 1 : 0;
}

}  // namespace

Level lay_out(const EdgePlan& plan, const Chapter& chapter, int number, const Stretch& /*stretch*/,
              Random& /*random*/) {
  return {.board = blank_board(plan, chapter, number)};
}

// The dial is how far the goal lies below the best score that is found.
Draft draft(const EdgePlan& plan, const Chapter& chapter, int number, const SearchOptions& search,
            Random& random) {
  constexpr std::uint64_t budget_share = 30;
  EdgeBoard board = blank_board(plan, chapter, number);
  Draft result{.likely = deal_deck(board, extra_down(plan, chapter), random)};
  const bool goal_is_free = chapter.aim && board.goal.score == 0 && plan.share_of_best == 0;
  if (goal_is_free || plan.share_of_best > 0) {
    SearchOptions quick = search;
    quick.nodes /= budget_share;
    const BestScore best = best_score(board, quick, result.likely).value_or(BestScore{});
    result.likely = best.solution;
    board.goal.score =
        goal_is_free ? best.score : static_cast<int>(std::lround(plan.share_of_best * best.score));
    result.easiest = goal_is_free ? best.score : 0;
  }
  result.board_at = [board](int below, Random& /*dice*/) {
    EdgeBoard tuned = board;
    tuned.goal.score -= below;
    return tuned;
  };
  return result;
}

void require_feasible(const EdgePlan& plan, const Chapter& chapter) {
  for (int turn = 0; turn < count_layouts(chapter, plan.design.area); ++turn) {
    const EdgeBoard board = blank_board(plan, chapter, chapter.from + turn);
    if (board.deck.empty())
      throw InputError(chapter.deck.place, "an edge spec needs a 'deck', such as {tiles: 24}");
    const int tiles = static_cast<int>(board.deck.size()) + extra_down(plan, chapter);
    const auto room = std::ranges::count(board.holes, false) - std::ssize(board.down);
    const std::string drawn =
        counted(tiles, "tile") + (tiles > std::ssize(board.deck) ? ", with those that lie 'down'," : "");
    if (tiles > total_tiles(board.bag))
      throw InputError(chapter.deck.place,
                       fmt::format("{} cannot be drawn from a bag of {}", drawn, total_tiles(board.bag)));
    if (tiles + std::ssize(board.down) > limits::edge_tiles)
      throw InputError(chapter.deck.place,
                       fmt::format("{} and the start are past the limit of {}", drawn, limits::edge_tiles));
    if (board.width > 0 && !board.rules.discard && tiles > room) {
      throw InputError(chapter.layout_place,
                       fmt::format("an area has {} for {}; use a larger one or fewer tiles",
                                   counted(room, "free cell"), counted(tiles, "tile")));
    }
  }
}

void require_fixed(const EdgePlan& plan, const Chapter& chapter) {
  require_one_layout(extra_down(plan, chapter) == 0 && count_layouts(chapter, plan.design.area) == 1,
                     chapter);
  if (plan.share_of_best > 0)
    throw InputError(chapter.layout_place, "a spec that is dealt by seed needs its goal's score as a number");
}

}  // namespace tileproof
