// A round of a cascade on a board with specials or obstacles, in the order that docs/match3.md gives.
#include <algorithm>

#include "rules/match3/state.hpp"

namespace tileproof {

using namespace nibbles;

Match3State::Opening Match3State::opening_of(Spot a, Spot b) const {
  const auto special_at = [&](Spot spot) {
    return static_cast<Special>(value_at(specials_[spot.col], spot.cell));
  };
  Opening opening;
  for (const auto& [one, other] : {std::pair(a, b), std::pair(b, a)}) {
    opening.swapped[one.col] |= one.cell;
    if (special_at(one) != Special::none && special_at(other) != Special::none)
      opening.struck[one.col] |= one.cell;
    if (special_at(one) != Special::colour) continue;
    opening.struck[one.col] |= one.cell;
    opening.spent[one.col] |= one.cell;
    const int kind = value_at(kinds_[other.col], other.cell);
    for (int col = 0; col < width_; ++col)
      opening.struck[col] |= kind == 0 ? tiles_in(col) : holding(kinds_[col], kind);
  }
  return opening;
}

void Match3State::fire(Spot spot, Plane& hit) const {
  const auto special = static_cast<Special>(value_at(specials_[spot.col], spot.cell));
  if (special == Special::column) hit[spot.col] = all;
  for (int col = 0; col < width_; ++col) {
    if (special == Special::row) hit[col] |= spot.cell;
    if (special == Special::bomb && std::abs(col - spot.col) <= 1)
      hit[col] |= spot.cell | below(spot.cell) | above(spot.cell);
  }
  if (special != Special::colour) return;
  std::array<int, limits::match3_kinds + 1> counts{};
  for (int kind = 1; kind < std::ssize(counts); ++kind) {
    for (int col = 0; col < width_; ++col) counts[kind] += std::popcount(holding(kinds_[col], kind));
  }
  const int most = std::ranges::max(counts);
  for (int kind = 1; kind < std::ssize(counts); ++kind) {
    for (int col = 0; col < width_ && counts[kind] == most; ++col) hit[col] |= holding(kinds_[col], kind);
  }
}

void Match3State::make_specials(const Runs& runs, const Plane& swapped, Plane& kinds, Plane& specials) const {
  // Where four in a line start, and where a fifth follows.
  const auto four_across = [&](int col) {
    return same(kinds_[col], kinds_at(col + 1)) & same(kinds_[col], kinds_at(col + 2)) &
           same(kinds_[col], kinds_at(col + 3));
  };
  const auto four_down = [&](int col) {
    const Column two = same(kinds_[col], above(kinds_[col]));
    return two & above(two) & above(two, 2);
  };
  const auto fives = [&](int col) {
    return (four_across(col) & same(kinds_[col], kinds_at(col + 4))) |
           (four_down(col) & above(four_down(col)));
  };
  const auto crossings = [&](int col) { return runs.across[col] & runs.down[col]; };

  Plane done{};
  for (int first = 0; first < width_; ++first) {
    if ((runs.across[first] | runs.down[first]) == 0) continue;
    while (const Column seed =
               lowest((four_across(first) | four_down(first) | crossings(first)) & ~done[first])) {
      const int kind = value_at(kinds_[first], seed);
      Plane group{};
      group[first] = seed;
      for (Plane before{}; before != group;) {
        before = group;
        for (int col = 0; col < width_; ++col) {
          const Column near = below(group[col]) | above(group[col]) | (col > 0 ? group[col - 1] : 0) |
                              (col + 1 < width_ ? group[col + 1] : 0);
          group[col] |= near & (runs.across[col] | runs.down[col]) & holding(kinds_[col], kind);
        }
      }
      const auto first_of = [&](const auto& wanted) {
        for (int col = 0; col < width_; ++col) {
          if (const Column cells = group[col] == 0 ? 0 : group[col] & wanted(col))
            return Spot{col, lowest(cells)};
        }
        return Spot{0, 0};
      };
      Special special = first_of(four_across).cell != 0 ? Special::row : Special::column;
      if (first_of(crossings).cell != 0) special = Special::bomb;
      if (first_of(fives).cell != 0) special = Special::colour;
      Spot spot = first_of([&](int col) { return swapped[col]; });
      if (spot.cell == 0) spot = first_of([&](int col) { return unfixed_in(col); });
      kinds[spot.col] |= spot.cell * (special == Special::colour ? 0 : kind);
      specials[spot.col] |= spot.cell * static_cast<int>(special);
      for (int col = 0; col < width_; ++col) done[col] |= group[col];
    }
  }
}

void Match3State::wear(Obstacle obstacle, int col, Column hit) {
  Column& hits_left = obstacles_[obstacle][col];
  hit &= nonzero(hits_left);
  hits_left -= hit;
  hits_[obstacle] += std::popcount(hit);
  cleared_[obstacle] += std::popcount(hit & zero(hits_left));
}

void Match3State::strike(const Runs& runs, const Opening& opening) {
  const auto runs_in = [&](int col) {
    return col < 0 || col >= width_ ? 0 : runs.across[col] | runs.down[col];
  };
  Plane new_kinds{};
  Plane new_specials{};
  if (setup_->board.rules.specials) make_specials(runs, opening.swapped, new_kinds, new_specials);

  Plane hit = opening.struck;
  Plane spent = opening.spent;
  for (int col = 0; col < width_; ++col) hit[col] |= runs_in(col);
  for (int col = 0; col < width_ && setup_->has_specials;) {
    const Column ready = lowest(hit[col] & nonzero(specials_[col]) & unfixed_in(col) & ~spent[col]);
    if (ready == 0) {
      ++col;
      continue;
    }
    spent[col] |= ready;
    fire({col, ready}, hit);
    col = 0;  // the blast may have reached specials anywhere
  }

  for (int col = 0; col < width_; ++col) {
    const Column beside_runs =
        below(runs_in(col)) | above(runs_in(col)) | runs_in(col - 1) | runs_in(col + 1);
    if ((hit[col] | beside_runs) == 0) continue;
    const Column gone = hit[col] & tiles_in(col) & unfixed_in(col);
    wear(jelly, col, gone);
    wear(lock, col, hit[col]);
    wear(blocker, col, hit[col] | beside_runs);
    remove(col, gone);
    kinds_[col] |= new_kinds[col];
    specials_[col] |= new_specials[col];
  }
}

}  // namespace tileproof
