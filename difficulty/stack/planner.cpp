#include "difficulty/stack/planner.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>

namespace tileproof {
namespace {

constexpr std::size_t most_in_view = 64;
constexpr std::size_t most_steps = 48;
constexpr std::size_t followed_up = 4;

// What the planner cares about, in points.
constexpr int per_layer_dug = 4;
constexpr int whim = 4;
constexpr int per_kind_held = 40;
constexpr int per_tile_held = 20;
constexpr int per_match = 60;

template <class Visit>
void for_each_bit(std::uint64_t mask, const Visit& visit) {
  for (; mask != 0; mask &= mask - 1) visit(std::countr_zero(mask));
}

int nearest_hider(const StackBoard& board, const StackTile& tile, double x, double y) {
  int nearest = -1;
  for (int other = 0; other < std::ssize(board.tiles); ++other) {
    const StackTile& upper = board.tiles[other];
    const bool hides = upper.layer > tile.layer && board.has_point(upper, x, y);
    if (hides && (nearest < 0 || upper.layer < board.tiles[nearest].layer)) nearest = other;
  }
  return nearest;
}

}  // namespace

Planner::Planner(const StackBoard& board)
    : hiders_(board.tiles.size()), over_(board.tiles.size()), unblocked_(board.tiles.size()) {
  for (std::size_t i = 0; i < board.tiles.size(); ++i) {
    const StackTile& tile = board.tiles[i];
    if (tile.hidden) continue;
    for (const double across : {0.25, 0.75}) {
      for (const double down : {0.25, 0.75}) {
        const double x = tile.x + across * board.tile_width;
        hiders_[i].push_back(nearest_hider(board, tile, x, tile.y + down * board.tile_height));
      }
    }
  }
}

bool Planner::shows(const StackState& state, int tile) const {
  return std::ranges::any_of(hiders_[tile], [&](int hider) { return hider < 0 || !state.on_board(hider); });
}

void Planner::see(const StackState& state, int tile, Mask over, Random& random) {
  const Mask self = Mask{1} << view_.size();
  const int kind = state.kind_of(tile);
  if (of_kind_[kind] == 0) kinds_in_view_.push_back(kind);
  of_kind_[kind] |= self;
  const int layers = state.on_board(tile) ? state.graph().height[tile] : 0;
  view_.push_back({tile, kind, per_layer_dug * layers + random.below(whim), over | self});
}

// Takes in the free tiles, and then the showing tiles that only tiles in view lie on.
void Planner::look(const StackState& state, Random& random) {
  state_ = &state;
  view_.clear();
  kinds_in_view_.clear();
  of_kind_.assign(state.free().size(), 0);
  std::ranges::fill(over_, 0);
  std::ranges::fill(unblocked_, 0);

  // The state lists tiles by kind number, which depends on tiles that are out of sight.
  std::vector<int> free = state.free_tiles();
  std::ranges::sort(free);
  if (free.size() > most_in_view) {
    random.shuffle(free);
    const auto promise = [&](int tile) {
      const int kind = state.kind_of(tile);
      const int held = state.held()[kind];
      return std::pair(std::min(held + state.free()[kind], state.rules().match), held);
    };
    std::ranges::stable_sort(free, std::greater(), promise);
    free.resize(most_in_view);
  }
  for (const int tile : free) see(state, tile, 0, random);
  for (std::size_t i = 0; i < view_.size(); ++i) {  // NOLINT(modernize-loop-convert): the view grows
    if (!state.on_board(view_[i].tile)) continue;
    for (const int lower : state.graph().below[view_[i].tile]) {
      over_[lower] |= view_[i].closure;
      if (++unblocked_[lower] == state.blockers_of(lower) && view_.size() < most_in_view &&
          shows(state, lower)) {
        see(state, lower, over_[lower], random);
      }
    }
  }
}

int Planner::held_after(int kind, Mask taken) const {
  int held = state_->held()[kind] + std::popcount(taken & of_kind_[kind]);
  while (held >= state_->rules().match) held -= state_->rules().match;
  return held;
}

// The value of picking `tiles` after `taken`. It updates `room`.
int Planner::step_value(Mask taken, Mask tiles, int& room) const {
  const auto cost = [](int held) { return held == 0 ? 0 : per_kind_held + per_tile_held * held; };
  int value = 0;
  for_each_bit(tiles, [&](int i) {
    const int before = held_after(view_[i].kind, taken);
    const int after = before + 1 == state_->rules().match ? 0 : before + 1;
    value += view_[i].worth + cost(before) - cost(after) + (after == 0 ? per_match : 0);
    room += before - after;
    taken |= Mask{1} << i;
  });
  return value;
}

void Planner::extend(Mask taken, Mask step, Mask choices, int need, int room,
                     std::vector<Mask>& found) const {
  for (; choices != 0 && found.size() < most_steps; choices &= choices - 1) {
    const Mask longer = step | (view_[std::countr_zero(choices)].closure & ~taken);
    if (std::popcount(longer) + need - 1 > room) continue;
    if (need == 1) {
      found.push_back(longer);
    } else {
      extend(taken, longer, choices & (choices - 1), need - 1, room, found);
    }
  }
}

void Planner::list_matches(Mask taken, int room, std::vector<Mask>& found) const {
  found.clear();
  // Kinds that are nearer to a match come first, in case there are too many steps to list.
  for (int need = 1; need <= std::min(room, state_->rules().match); ++need) {
    for (const int kind : kinds_in_view_) {
      const Mask choices = of_kind_[kind] & ~taken;
      if (std::popcount(choices) < need || held_after(kind, taken) + need != state_->rules().match) continue;
      extend(taken, 0, choices, need, room, found);
    }
  }
}

int Planner::best_follow_up(Mask taken, int room) {
  list_matches(taken, room, second_steps_);
  int best = -per_match;
  for (const Mask step : second_steps_) {
    int room_after = room;
    best = std::max(best, step_value(taken, step, room_after));
  }
  return best;
}

const std::vector<int>& Planner::plan(const StackState& state, Random& random) {
  look(state, random);
  list_matches(0, state.room(), first_steps_);
  if (first_steps_.empty()) {
    for (const Seen& seen : view_) {
      if (std::has_single_bit(seen.closure)) first_steps_.push_back(seen.closure);
    }
  }

  struct Line {
    int value;
    Mask tiles;
    int room;
  };
  std::vector<Line> lines;
  lines.reserve(first_steps_.size());
  for (const Mask step : first_steps_) {
    int room = state.room();
    const int value = step_value(0, step, room);
    lines.push_back({value, step, room});
  }
  const auto order = [](const Line& line) { return std::pair(line.value, line.tiles); };
  std::ranges::sort(lines, std::greater(), order);
  lines.resize(std::min(lines.size(), followed_up));
  if (lines.size() > 1) {
    for (Line& line : lines) line.value += best_follow_up(line.tiles, line.room);
  }

  plan_.clear();
  for_each_bit(std::ranges::max(lines, {}, order).tiles, [&](int i) { plan_.push_back(view_[i].tile); });
  return plan_;
}

}  // namespace tileproof
