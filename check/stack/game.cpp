#include "check/stack/game.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "check/stack/blockers.hpp"
#include "model/support/text.hpp"

namespace tileproof {
namespace {

// With its id, by which the move may have been given.
std::string named_tile(const StackBoard& board, int tile) {
  const std::string& id = board.tiles[tile].id;
  return id.empty() ? fmt::format("tile {}", tile) : fmt::format("tile {} ({})", tile, printable(id));
}

}  // namespace

StackGame::StackGame(StackBoard board, TrayBoosters boosters)
    : board_(std::make_shared<const StackBoard>(std::move(board))),
      unused_(boosters),
      slots_(board_->rules.tray),
      picked_(board_->tiles.size()),
      covers_left_(board_->tiles.size()),
      flanks_(*board_),
      left_(static_cast<int>(board_->tiles.size())),
      can_jam_(has_blockers(*board_)) {
  for (const Cover cover : board_->covers) ++covers_left_[cover.lower];
  for (int tile = 0; tile < left_; ++tile) {
    const StackTile& t = board_->tiles[tile];
    if (t.has_counter()) counters_.push_back({tile, t.lock.hits, t.fuse});
    if (board_->covers.empty()) covers_left_[tile] = static_cast<int>(tiles_over(*board_, tile).size());
  }
}

int StackGame::hits_on(int tile) const {
  const auto counter = std::ranges::lower_bound(counters_, tile, {}, &Counter::tile);
  return counter != counters_.end() && counter->tile == tile ? counter->hits : 0;
}

bool StackGame::is_free(int tile) const {
  return !picked_[tile] && covers_left_[tile] == 0 && hits_on(tile) == 0 && !flanks_.hem_in(tile);
}

bool StackGame::can_take(int tile) const {
  return is_free(tile) &&
         std::ranges::all_of(taken_together(*board_, tile), [&](int t) { return is_free(t); });
}

std::string StackGame::why_not_free(int tile) const {
  const std::string name = named_tile(*board_, tile);
  if (picked_[tile]) return name + " is already picked";
  for (const int upper : tiles_over(*board_, tile)) {
    if (!picked_[upper]) return fmt::format("{} is covered by {}", name, named_tile(*board_, upper));
  }
  if (hits_on(tile) > 0) {
    return fmt::format("{} is locked, and still needs {}", name,
                       needs_of({hits_on(tile), board_->tiles[tile].lock.by}));
  }
  return name + " has tiles against both its sides";
}

std::optional<std::string> StackGame::play(const std::string& move) {
  if (outcome() != Outcome::unfinished) return "the game is already over";
  if (move == move_out || move == slot) return use_booster(move);
  const auto number = whole_number(move);
  if (!number || *number >= board_->tiles.size()) {
    const bool may_be_id = !number && !board_->tiles[0].id.empty();
    return fmt::format("{}a move is the number of a tile, from 0 to {}",
                       may_be_id ? "no tile has that id; " : "", board_->tiles.size() - 1);
  }
  const int tile = static_cast<int>(*number);
  std::vector<int> tiles{tile};
  if (std::erase(aside_, tile) == 0) {
    if (!is_free(tile)) return why_not_free(tile);
    tiles = taken_together(*board_, tile);
    for (const int tied : tiles) {
      if (!is_free(tied))
        return fmt::format("tile {} is tied to tile {}, and {}", tile, tied, why_not_free(tied));
    }
  }
  frame_ = {.move = std::to_string(tile), .taken = tiles};
  take(tiles);
  frame_.tray = tray_;
  return std::nullopt;
}

std::optional<std::string> StackGame::use_booster(const std::string& word) {
  int& unused = word == slot ? unused_.slot : unused_.move_out;
  if (unused == 0) return fmt::format("no '{}' booster is left; `check --boosters` allows them", word);
  if (word == move_out && tray_.empty()) return "the tray is empty";
  --unused;
  if (word == slot) {
    ++slots_;
  } else {
    const auto end = tray_.begin() + std::min<std::ptrdiff_t>(tiles_moved_out, std::ssize(tray_));
    left_ += static_cast<int>(end - tray_.begin());
    aside_.insert(aside_.end(), tray_.begin(), end);
    tray_.erase(tray_.begin(), end);
  }
  frame_ = {.move = word, .tray = tray_};
  return std::nullopt;
}

// The counters go by what was uncovered before the move, so the covers are lifted last.
void StackGame::take(const std::vector<int>& tiles) {
  bool made_match = false;
  std::vector<int> lifted;
  for (const int tile : tiles) {
    if (add_to_tray(tile)) made_match = true;
    if (!picked_[tile]) lifted.push_back(tile);
    picked_[tile] = true;
    --left_;
  }
  std::erase_if(counters_, [&](const Counter& counter) { return picked_[counter.tile]; });
  for (Counter& counter : counters_) {
    if (covers_left_[counter.tile] > 0) continue;
    const bool is_hit = counter.hits > 0 && hits_lock(*board_, counter.tile, lifted, made_match);
    const bool burns = counter.fuse > 0;
    if (is_hit) --counter.hits;
    if (burns) --counter.fuse;
    if (is_hit || burns) frame_.counters.push_back(counter);
  }
  for (const int tile : lifted) {
    flanks_.lift(*board_, tile);
    for (const int lower : tiles_under(*board_, tile)) --covers_left_[lower];
  }
}

bool StackGame::add_to_tray(int tile) {
  const auto alike = [&](int held) { return board_->tiles[held].kind == board_->tiles[tile].kind; };
  const auto first_alike = std::ranges::find_if(tray_, alike);
  tray_.insert(std::find_if_not(first_alike, tray_.end(), alike), tile);
  if (std::ranges::count_if(tray_, alike) < board_->rules.match) return false;
  std::erase_if(tray_, alike);
  return true;
}

std::optional<int> StackGame::burnt_fuse() const {
  for (const Counter& counter : counters_) {
    if (counter.fuse == 0 && board_->tiles[counter.tile].fuse > 0) return counter.tile;
  }
  return std::nullopt;
}

bool StackGame::has_move() const {
  if (!can_jam_ || !aside_.empty() || (unused_.move_out > 0 && !tray_.empty())) return true;
  for (int tile = 0; tile < std::ssize(picked_); ++tile) {
    if (can_take(tile)) return true;
  }
  return false;
}

Outcome StackGame::outcome() const {
  if (std::ssize(tray_) >= slots_ || burnt_fuse()) return Outcome::lost;
  if (left_ == 0) return tray_.empty() ? Outcome::won : Outcome::lost;
  return has_move() ? Outcome::unfinished : Outcome::lost;
}

std::string StackGame::status() const {
  if (const auto tile = burnt_fuse())
    return fmt::format("the fuse on {} has burnt down", describe_tile(*board_, *tile));
  if (std::ssize(tray_) >= slots_) return fmt::format("the tray of {} is full", slots_);
  return fmt::format("{}{} left on the board and {} in the tray",
                     left_ > 0 && !has_move() ? "blockers leave no move, with " : "", counted(left_, "tile"),
                     tray_.size());
}

Moves StackGame::legal_moves() const {
  if (outcome() != Outcome::unfinished) return {};
  Moves moves;
  for (int tile = 0; tile < std::ssize(picked_); ++tile) {
    if (can_take(tile) && taken_together(*board_, tile)[0] == tile) moves.push_back(std::to_string(tile));
  }
  for (const int tile : aside_) moves.push_back(std::to_string(tile));
  if (unused_.move_out > 0 && !tray_.empty()) moves.emplace_back(move_out);
  if (unused_.slot > 0) moves.emplace_back(slot);
  return moves;
}

// The tray follows from the tiles that are in it or matched. Its order matters only to a move-out.
std::string StackGame::state() const {
  std::string text = state_text(picked_, counters_);
  std::vector<int> aside = aside_;
  std::ranges::sort(aside);
  if (!aside.empty() || unused_.any()) text += fmt::format("{} {} {}", aside, unused_.move_out, unused_.slot);
  if (unused_.move_out > 0) text += fmt::format("{}", tray_);
  return text;
}

bool StackGame::hopeless() const { return lacks_neighbours(*board_, counters_, picked_); }

}  // namespace tileproof
