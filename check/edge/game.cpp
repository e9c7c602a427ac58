#include "check/edge/game.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "model/support/numbers.hpp"
#include "model/support/text.hpp"

namespace tileproof {
namespace {

std::optional<int> signed_number(std::string_view text) {
  const std::optional<int> value = number_from<int>(text);
  return value && *value > -1'000'000 && *value < 1'000'000 ? value : std::nullopt;
}

// By any of its ports, in any letter case.
bool is_called(const Segment& segment, const std::string& spot) {
  if (segment.terrain == Terrain::cloister) return lower_case(spot) == "m";
  for (int port = 0; port < 8; ++port) {
    if (segment.has(port) && lower_case(spot) == lower_case(spot_name({segment.terrain, 1U << port})))
      return true;
  }
  return false;
}

const char* terrain_word(Terrain terrain) {
  if (terrain == Terrain::city || terrain == Terrain::road) return terrain == Terrain::city ? "city" : "road";
  return terrain == Terrain::field ? "field" : "cloister";
}

}  // namespace

EdgeGame::EdgeGame(const EdgeBoard& board)
    : level_(std::make_shared<EdgeBoard>(board)), laid_(board.down), scores_(board.rules.players) {
  for (const LaidTile& tile : laid_) map_.lay(tile.cell, board.find_tile(tile.id)->turned(tile.turns));
  draw();
}

int EdgeGame::supply_of(int player) const {
  return level_->rules.followers -
         static_cast<int>(std::ranges::count(followers_, player, &Follower::player));
}

std::vector<LaidTile> EdgeGame::placements(std::size_t most) const {
  std::vector<LaidTile> found;
  if (tiles_left() == 0) return found;
  for (const Cell cell : map_.gaps()) {
    for (int turns = 0; turns < 4 && found.size() < most && level_->in_area(cell); ++turns) {
      if (!map_.mismatch(cell, deck_tile(drawn_).turned(turns)))
        found.push_back({cell, level_->deck[drawn_], turns});
    }
  }
  return found;
}

std::optional<std::string> EdgeGame::claim_fault(const EdgeMap& map, const EdgeMap::Piece& piece) const {
  if (supply_of(player()) == 0) return "the player has no follower left";
  if (piece.segment.terrain == Terrain::field && !level_->rules.fields)
    return "this level allows no follower on a field";
  const EdgeMap::Region region = map.region_of(piece);
  for (const Follower& other : followers_) {
    if (region.pieces.contains({other.cell, other.segment}))
      return fmt::format("that {} has a follower already, at {}", terrain_word(region.terrain),
                         cell_text(other.cell));
  }
  return std::nullopt;
}

Moves EdgeGame::legal_moves() const {
  Moves moves;
  for (const LaidTile& place : placements(std::numeric_limits<std::size_t>::max())) {
    const std::string move = fmt::format("{},{}", cell_text(place.cell), place.turns);
    moves.push_back(move);
    EdgeMap map = map_;
    map.lay(place.cell, deck_tile(drawn_).turned(place.turns));
    for (const Segment& segment : map.tiles().at(place.cell).segments) {
      if (!claim_fault(map, {place.cell, segment})) moves.push_back(move + "," + spot_name(segment));
    }
  }
  return moves;
}

std::optional<std::string> EdgeGame::play(const std::string& move) {
  if (outcome() != Outcome::unfinished) return "the game is already over";
  const std::vector<std::string> parts = split(move, ',');
  if (parts.size() < 3 || parts.size() > 4 || !signed_number(parts[0]) || !signed_number(parts[1]) ||
      whole_number(parts[2]).value_or(4) > 3) {
    return "a move is row,column,turns with 0 to 3 turns, and perhaps a spot, as in 0,1,2,CS";
  }
  const LaidTile place{
      {*signed_number(parts[0]), *signed_number(parts[1])}, level_->deck[drawn_], *signed_number(parts[2])};
  const EdgeTile tile = deck_tile(drawn_).turned(place.turns);
  if (map_.tiles().contains(place.cell)) return "there is a tile at " + cell_text(place.cell) + " already";
  if (!level_->in_area(place.cell)) return cell_text(place.cell) + " is outside the area";
  if (!map_.gaps().contains(place.cell)) return "the tile would touch no other";
  if (const auto side = map_.mismatch(place.cell, tile)) {
    return fmt::format("its {} on side {} does not match the tile at {}", terrain_word(tile.edge(*side)),
                       side_letters[*side], cell_text(beside(place.cell, *side)));
  }
  std::string spot;
  if (parts.size() == 4) {
    const auto segment =
        std::ranges::find_if(tile.segments, [&](const Segment& s) { return is_called(s, parts[3]); });
    if (segment == tile.segments.end()) {
      std::vector<std::string> spots;
      std::ranges::transform(tile.segments, std::back_inserter(spots), spot_name);
      return fmt::format("so turned, the tile has no spot {}; it has {}", in_quotes(parts[3]),
                         listed(spots, spots.size()));
    }
    EdgeMap map = map_;
    map.lay(place.cell, tile);
    if (auto fault = claim_fault(map, {place.cell, *segment})) return fault;
    followers_.push_back({place.cell, *segment, player()});
    spot = "," + spot_name(*segment);
  }

  map_.lay(place.cell, tile);
  laid_.push_back(place);
  move_ = fmt::format("{},{}{}", cell_text(place.cell), place.turns, spot);
  notes_.clear();
  pay(false);
  ++drawn_;
  draw();
  return std::nullopt;
}

void EdgeGame::draw() {
  for (; level_->rules.discard && tiles_left() > 0 && placements(1).empty(); ++drawn_) {
    notes_.push_back(describe_tile(*level_, drawn_) + " has no place, and is discarded");
  }
  if (tiles_left() == 0) pay(true);
}

void EdgeGame::pay(bool at_the_end) {
  std::set<EdgeMap::Region> regions;
  for (const Follower& follower : followers_)
    regions.insert(map_.region_of({follower.cell, follower.segment}));
  for (const EdgeMap::Region& region : regions) {
    if (at_the_end ? region.terrain != Terrain::field && !level_->rules.unfinished : !region.complete)
      continue;
    const auto is_there = [&](const Follower& follower) {
      return region.pieces.contains({follower.cell, follower.segment});
    };
    std::vector<int> counts(scores_.size());
    for (const Follower& follower : followers_) counts[follower.player] += is_there(follower) ? 1 : 0;
    std::vector<std::string> owners;
    for (std::size_t owner = 0; owner < counts.size(); ++owner) {
      if (counts[owner] < std::ranges::max(counts)) continue;
      scores_[owner] += map_.worth_of(region);
      owners.push_back(std::to_string(owner + 1));
    }
    notes_.push_back(fmt::format("the {}{} at {} scores {} for player{} {}",
                                 region.complete || region.terrain == Terrain::field ? "" : "unfinished ",
                                 terrain_word(region.terrain),
                                 cell_text(std::ranges::find_if(followers_, is_there)->cell),
                                 map_.worth_of(region), owners.size() > 1 ? "s" : "", listed(owners)));
    if (!at_the_end) std::erase_if(followers_, is_there);
  }
}

std::set<Cell> EdgeGame::open_gaps() const {
  std::set<Cell> cells;
  for (const auto& [cell, tile] : map_.tiles()) {
    for (int side = 0; side < 4; ++side) {
      if (tile.edge(side) != Terrain::field && !map_.tiles().contains(beside(cell, side)))
        cells.insert(beside(cell, side));
    }
  }
  return cells;
}

Outcome EdgeGame::outcome() const {
  if (tiles_left() > 0) return placements(1).empty() ? Outcome::lost : Outcome::unfinished;
  return scores_[0] >= level_->goal.score && (!level_->goal.closed || open_gaps().empty()) ? Outcome::won
                                                                                           : Outcome::lost;
}

std::string EdgeGame::status() const {
  if (tiles_left() > 0)
    return placements(1).empty() ? describe_tile(*level_, drawn_) + " has no place"
                                 : counted(tiles_left(), "tile") + " to lay";
  if (level_->goal.closed && !open_gaps().empty())
    return "a city or a road is left open at " + cell_text(*open_gaps().begin());
  if (scores_[0] >= level_->goal.score) return "the deck is used up";
  return fmt::format("the score of {} is short of the goal of {}", scores_[0], level_->goal.score);
}

Frame EdgeGame::last_frame() const {
  Frame frame{.move = move_, .notes = notes_};
  for (int each = 0; each < level_->rules.players; ++each) {
    frame.standing += fmt::format("Player {}: {}, {} in hand. ", each + 1, counted(scores_[each], "point"),
                                  counted(supply_of(each), "follower"));
  }
  if (level_->goal.score > 0)
    frame.standing += fmt::format("The goal is {}. ", counted(level_->goal.score, "point"));
  if (level_->goal.closed) frame.standing += "Every city and road must be closed. ";
  frame.standing += tiles_left() == 0 ? "The deck is used up"
                                      : fmt::format("Player {} to move, with {} to lay", player() + 1,
                                                    counted(tiles_left(), "tile"));
  EdgeView view{.laid = laid_, .followers = followers_};
  if (tiles_left() > 0) view.hand = level_->deck[drawn_];
  for (const LaidTile& place : placements(std::numeric_limits<std::size_t>::max()))
    view.fits.push_back(place.cell);
  frame.view = std::move(view);
  return frame;
}

std::string EdgeGame::state() const {
  std::string text = fmt::format("{} {}", drawn_, std::min(scores_[0], level_->goal.score));
  for (const auto& [cell, tile] : map_.tiles()) {
    text += fmt::format("\n{} {:d}", cell_text(cell), tile.pennant);
    for (const Segment& segment : std::set(tile.segments.begin(), tile.segments.end())) {
      text += {' ', static_cast<char>(segment.terrain), static_cast<char>(segment.ports),
               static_cast<char>(segment.cities), '-'};
      for (const Follower& follower : followers_) {
        if (follower.cell == cell && follower.segment == segment)
          text.back() = static_cast<char>('0' + follower.player);
      }
    }
  }
  return text;
}

}  // namespace tileproof
