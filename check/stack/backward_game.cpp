#include "check/stack/backward_game.hpp"

#include <algorithm>
#include <map>
#include <ranges>

#include "check/stack/blockers.hpp"
#include "check/stack/places.hpp"
#include "model/support/text.hpp"

namespace tileproof {

BackwardStackGame::BackwardStackGame(StackBoard board)
    : board_(std::make_shared<const StackBoard>(std::move(board))), back_(board_->tiles.size()) {
  std::vector<std::vector<int>> under;
  for (int tile = 0; tile < std::ssize(back_); ++tile) {
    const StackTile& t = board_->tiles[tile];
    if (t.has_counter()) counters_.push_back({tile, t.lock.hits, t.fuse});
    under.push_back(tiles_under(*board_, tile));
  }
  under_ = std::make_shared<const std::vector<std::vector<int>>>(std::move(under));
}

std::vector<bool> BackwardStackGame::gone() const {
  std::vector<bool> gone = back_;
  gone.flip();
  return gone;
}

int BackwardStackGame::held(const std::string& kind) const {
  int picked = 0;
  for (std::size_t tile = 0; tile < back_.size(); ++tile)
    picked += !back_[tile] && board_->tiles[tile].kind == kind ? 1 : 0;
  return picked % board_->rules.match;
}

int BackwardStackGame::held() const {
  std::map<std::string_view, int> picked;
  for (std::size_t tile = 0; tile < back_.size(); ++tile)
    picked[board_->tiles[tile].kind] += back_[tile] ? 0 : 1;
  int total = 0;
  for (const auto& [kind, count] : picked) total += count % board_->rules.match;
  return total;
}

bool BackwardStackGame::can_put_back(int first) const {
  const auto has_its_bed = [&](int tile) {
    return !back_[tile] && std::ranges::all_of((*under_)[tile], [&](int lower) { return back_[lower]; });
  };
  if (!has_its_bed(first)) return false;
  const std::vector<int> tiles = taken_together(*board_, first);
  std::vector<bool> gone_before = gone();
  for (const int tile : tiles) gone_before[tile] = false;
  return tiles[0] == first && std::ranges::all_of(tiles, [&](int tile) {
           return has_its_bed(tile) && !is_hemmed_in(*board_, tile, gone_before);
         });
}

std::optional<std::string> BackwardStackGame::play(const std::string& move) {
  const auto first = whole_number(move);
  if (lost_ || !first || *first >= back_.size() || !can_put_back(static_cast<int>(*first)))
    return "it cannot be put back";
  const std::vector<int> tiles = taken_together(*board_, static_cast<int>(*first));
  bool made_match = false;
  for (const int tile : tiles | std::views::reverse) {
    made_match = made_match || held(board_->tiles[tile].kind) == 0;
    back_[tile] = true;
  }
  count_move(tiles, made_match);
  lost_ = lost_ || held() >= board_->rules.tray;
  return std::nullopt;
}

void BackwardStackGame::count_move(const std::vector<int>& tiles, bool made_match) {
  for (Counter& counter : counters_) {
    if (!back_[counter.tile] || std::ranges::count(tiles, counter.tile) > 0) continue;
    const auto covers_it = [&](int tile) { return std::ranges::count((*under_)[tile], counter.tile) > 0; };
    if (std::ranges::any_of(tiles, covers_it)) {
      lost_ = lost_ || counter.hits > 0;
      counter.fuse = 0;
      continue;
    }
    if (counter.hits > 0 && hits_lock(*board_, counter.tile, tiles, made_match)) --counter.hits;
    if (counter.fuse == 0) continue;
    --counter.fuse;
    lost_ = lost_ || counter.fuse == 0;
  }
}

Outcome BackwardStackGame::outcome() const {
  if (lost_) return Outcome::lost;
  if (std::ranges::count(back_, false) > 0) return Outcome::unfinished;
  const auto is_owed = [](const Counter& counter) { return counter.hits > 0; };
  return std::ranges::any_of(counters_, is_owed) ? Outcome::lost : Outcome::won;
}

Moves BackwardStackGame::legal_moves() const {
  Moves moves;
  for (int tile = 0; tile < std::ssize(back_) && !lost_; ++tile) {
    if (can_put_back(tile)) moves.push_back(std::to_string(tile));
  }
  return moves;
}

std::string BackwardStackGame::state() const { return state_text(back_, counters_) + (lost_ ? "lost" : ""); }

bool BackwardStackGame::hopeless() const {
  const std::vector<bool> is_gone = gone();
  for (int tile = 0; tile < std::ssize(back_); ++tile) {
    if (is_gone[tile] && is_hemmed_in(*board_, tile, is_gone)) return true;
  }
  return lacks_neighbours(*board_, counters_, back_);
}

}  // namespace tileproof
