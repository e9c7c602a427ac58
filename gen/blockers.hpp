#pragma once

#include <algorithm>
#include <set>
#include <string>
#include <vector>

#include "model/blockers.hpp"
#include "model/level.hpp"
#include "model/random.hpp"

// Putting a spec's blockers on a layout.
namespace tileproof {

// Each game won by clearing supplies `add_blockers(board, order, is_choosy, random)`, which adds as many as
// it can of the order's count, and says how many. This calls it for each order, whose count goes only so far
// along its range. It returns what there was no room for, or nothing if the layout has them all and can still
// be cleared.
//
// If it `is_choosy`, it also wants them symmetric on a layout that is, and seldom to end a game by
// themselves.
std::string add_ordered_blockers(Board& layout, const std::vector<BlockerOrder>& orders, double way,
                                 bool is_choosy, Random& random);

// The same layout with all its tiles of one kind, which is the easiest deal that it can have.
Board with_tiles_alike(Board board);

// Where each of a board's places lies in its mirror images, or -1 where it has none.
struct Mirrors {
  std::vector<int> across;
  std::vector<int> down;  // empty unless the whole board is symmetric that way
};

// One or two places for a blocker, in ascending order.
using BlockerSite = std::vector<int>;

// The site with its images in so many of the mirrors. Empty if it lacks one.
std::set<BlockerSite> images_of(const BlockerSite& site, const Mirrors& mirrors, int used);

// Offers the sites in order to `add`, each together with its mirror images, until it has taken `count.max`.
// Only to reach `count.min` does it give up the symmetry, and if it `is_choosy` only where that cannot be
// had. Returns how many were taken.
template <class Add>
int add_symmetrically(const std::vector<BlockerSite>& sites, const Mirrors& mirrors, Range count,
                      bool is_choosy, const Add& add) {
  const auto has_no_image = [&](const BlockerSite& site) { return images_of(site, mirrors, 1).empty(); };
  const bool insists =
      is_choosy && (count.is_open() || count.min % 2 == 0) && std::ranges::none_of(sites, has_no_image);
  int added = 0;
  for (int used = mirrors.down.empty() ? 1 : 2; used >= (insists ? 1 : 0); --used) {
    for (const BlockerSite& site : sites) {
      const int missing = (used > 0 ? count.max : count.min) - added;
      if (missing <= 0) break;
      const std::set<BlockerSite> images = images_of(site, mirrors, used);
      const auto size = static_cast<int>(images.size());
      const bool spoils_the_pairs = used > 0 && missing % 2 == 0 && size % 2 == 1;
      if (size > 0 && size <= missing && !spoils_the_pairs && add(images)) added += size;
    }
  }
  return added;
}

}  // namespace tileproof
