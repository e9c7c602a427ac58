#include "formats/stack/blockers.hpp"

#include <fmt/format.h>

#include "model/limits.hpp"

namespace tileproof {
namespace {

// `{hits: 3, by: pick}`, or for short the number of hits.
Lock read_lock(const Tree& value) {
  if (value.is_scalar()) return {.hits = as_integer(value, 0, limits::counter)};
  const Fields fields(value, {"hits", "by"});
  Lock lock{.hits = as_integer(fields.required("hits"), 0, limits::counter)};
  // A loader that writes every field has an empty `by` beside no hits.
  if (const Tree* by = fields.find("by"); by != nullptr && (lock.hits > 0 || !by->text.empty()))
    lock.by = read_lock_by(*by);
  return lock;
}

}  // namespace

Lock::By read_lock_by(const Tree& value) {
  return static_cast<Lock::By>(as_choice(value, {Lock::by_names.begin(), Lock::by_names.end()}));
}

void read_blockers(const Fields& fields, StackTile& tile) {
  if (const Tree& lock = fields.optional("lock"); !lock.is_null()) tile.lock = read_lock(lock);
  fields.read("fuse", tile.fuse, 0, limits::counter);
}

void write_blockers(const StackTile& tile, Tree& entry) {
  if (tile.lock.hits > 0)
    entry.set("lock", Tree::map().set("hits", tile.lock.hits).set("by", tile.lock.by_name()));
  if (tile.fuse > 0) entry.set("fuse", tile.fuse);
}

void add_tie(Tie tie, Place place, StackBoard& board) {
  if (tie.first == tie.second)
    throw InputError(place, fmt::format("{} is tied to itself", describe_tile(board, tie.first)));
  for (const Tie other : board.ties) {
    for (const int tile : {tie.first, tie.second}) {
      if (tile == other.first || tile == other.second)
        throw InputError(place,
                         fmt::format("{} is in two ties, and can be in one", describe_tile(board, tile)));
    }
  }
  board.ties.push_back(tie);
}

void read_ties(const Tree& ties, StackBoard& board) {
  const int last = static_cast<int>(board.tiles.size()) - 1;
  for (const Tree& tie : as_list(ties)) {
    const Fields fields(tie, {"first", "second"});
    add_tie({as_integer(fields.required("first"), 0, last), as_integer(fields.required("second"), 0, last)},
            tie.place, board);
  }
}

void write_ties(const StackBoard& board, Tree& level) {
  Tree ties = Tree::list();
  for (const Tie tie : board.ties)
    ties.items.push_back(Tree::map().set("first", tie.first).set("second", tie.second));
  if (!ties.items.empty()) level.set("ties", std::move(ties));
}

}  // namespace tileproof
