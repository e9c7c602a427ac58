#include <fmt/format.h>

#include <algorithm>

#include "formats/deck.hpp"
#include "formats/match3/format.hpp"
#include "model/limits.hpp"
#include "model/support/text.hpp"

namespace tileproof {
namespace {

// Adds "bomb" or "jelly2" to the cell. Returns false if the word is no piece.
bool add_piece(const std::string& word, Match3Cell& cell, Place place) {
  const std::size_t digits = std::min(word.size(), word.find_first_of("0123456789"));
  const std::string name = lower_case(word) == "color" ? "colour" : lower_case(word.substr(0, digits));
  const auto hits = digits == word.size() ? 1 : whole_number(word.substr(digits)).value_or(0);
  std::vector<std::string_view> names(special_names.begin() + 1, special_names.end());
  names.insert(names.end(), obstacle_names.begin(), obstacle_names.end());
  const auto index = std::ranges::find(names, name) - names.begin();
  if (index == std::ssize(names)) {
    if (name.size() < 3) return false;
    throw InputError(place, fmt::format("unknown piece {}; {}", in_quotes(word), suggestion(name, names)));
  }
  const auto obstacle = index - std::ssize(special_names) + 1;
  const std::uint64_t most = obstacle < 0 || obstacle == lock ? 1 : limits::obstacle_hits;
  if (hits < 1 || hits > most)
    throw InputError(place,
                     fmt::format("{} cannot take that many hits; the most is {}", in_quotes(word), most));
  if (obstacle < 0 ? cell.special != Special::none : cell.obstacles[obstacle] > 0)
    throw InputError(place,
                     fmt::format("{} comes on top of another of its sort in one cell", in_quotes(word)));
  if (obstacle < 0) cell.special = static_cast<Special>(index + 1);
  if (obstacle >= 0) cell.obstacles[obstacle] = static_cast<int>(hits);
  return true;
}

Match3Cell read_match3_cell(const std::string& token, Place place) {
  if (token == "#") return {.hole = true};
  Match3Cell cell;
  std::vector<std::string> parts = split(token, '+');
  while (parts.size() > 1 && add_piece(parts.back(), cell, place)) parts.pop_back();
  cell.kind = joined(parts, "+");
  if (cell.kind == "?") cell.kind.clear();
  const auto refuse = [&](const char* cause) {
    throw InputError(place, fmt::format("the cell {} {}", in_quotes(token), cause));
  };
  if (cell.kind == ".")
    refuse("is empty, and match3 has no empty cells; write # for a hole, or ? for any tile");
  if (cell.kind == "#") refuse("is a hole, and can hold nothing");
  if (!cell.holds_kind() && !cell.kind.empty())
    refuse("has a kind, but a blocker or a colour special has none; write +blocker or +colour");
  if (!cell.holds_tile() && (cell.special != Special::none || cell.obstacles[lock] > 0))
    refuse("is a blocker, and can have only jelly under it");
  return cell;
}

// "RGBB" is four drops if the level has those kinds, and all its kinds are one character long.
std::vector<std::string> read_queue(const Tree& value, const std::vector<std::string>& known,
                                    Warnings& warnings) {
  std::vector<std::string> queue = words(value.text);
  for (const Tree& item : value.items) queue.push_back(as_kind(item));
  if (value.is_map() || value.cut_by_comment)
    refuse_value(value, "a queue of kinds with spaces between them, in quotes");
  const auto is_known = [&](const std::string& kind) { return std::ranges::count(known, kind) > 0; };
  const auto is_short = [](const std::string& kind) { return characters(kind).size() == 1; };
  if (queue.size() == 1 && !is_known(queue[0]) && !is_short(queue[0])) {
    if (std::ranges::all_of(known, is_short) && std::ranges::all_of(characters(queue[0]), is_known)) {
      queue = characters(queue[0]);
    } else {
      warnings.push_back({value.place, "the queue " + in_quotes(queue[0]) +
                                           " is read as one kind; put spaces between drops"});
    }
  }
  if (queue.size() > limits::queue_length)
    throw InputError(value.place,
                     fmt::format("this queue is past the limit of {} drops", limits::queue_length));
  for (const std::string& kind : queue) {
    if (kind.ends_with(',')) throw InputError(value.place, "separate the drops with spaces, not commas");
    require_plain_kind(kind, value.place);
  }
  return queue;
}

void read_drops(const Tree& value, Match3Board& board, Warnings& warnings) {
  std::vector<Tree> queues = value.is_scalar() ? std::vector<Tree>{} : as_list(value);
  for (const std::string& line : split(value.text, '\n')) {
    if (!words(line).empty())
      queues.push_back({.type = Tree::Type::quoted, .place = value.place, .text = line});
  }
  if (!queues.empty() && std::ssize(queues) != board.width) {
    throw InputError(value.place,
                     fmt::format("'drops' has {}, but the grid has {}", counted(std::ssize(queues), "queue"),
                                 counted(board.width, "column")));
  }
  const std::vector<std::string> known = all_kinds(board);
  for (int col = 0; col < std::ssize(queues); ++col) {
    const bool empty = board.drops.emplace_back(read_queue(queues[col], known, warnings)).empty();
    for (int row = 0; row < board.height && empty; ++row) {
      if (!board.cells[row * board.width + col].hole)
        throw InputError(queues[col].place, fmt::format("the queue of column {} is empty", col));
    }
  }
}

// Plain numbers make up the count, as they do in a spec.
void pad_palette(Match3Board& board, int kinds) {
  board.palette = all_kinds(board);
  for (int number = 1; std::ssize(board.palette) < kinds; ++number) {
    if (std::ranges::count(board.palette, std::to_string(number)) == 0)
      board.palette.push_back(std::to_string(number));
  }
}

// For a `deck` that is only a number.
void count_palette(const Tree& value, Match3Board& board) {
  const auto [kinds, most] = read_deck(value).kinds;
  if (kinds < 2 || most > kinds || kinds > limits::match3_kinds)
    refuse_value(value, fmt::format("2 to {} kinds", limits::match3_kinds));
  pad_palette(board, kinds);
  if (std::ssize(board.palette) > kinds)
    throw InputError(value.place, fmt::format("the level names {} kinds; list those that are drawn",
                                              board.palette.size()));
}

Tree goal_of_text(const Tree& value) {
  Tree goal{.type = Tree::Type::map, .place = value.place};
  Tree collect = goal;
  for (const std::string& pair : split(joined(words(value.text), ""), ',')) {
    const std::vector<std::string> sides = split(pair, '=');
    if (sides.size() != 2) refuse_value(value, "a map such as {score: 60}, or text such as score=60,R=10");
    // A key that is nearly right is refused as one, and not taken for a kind.
    const std::string word = lower_case(sides[0]);
    const bool is_key =
        word == "score" || word == "scores" ||
        std::ranges::count(obstacle_plurals, word) + std::ranges::count(obstacle_names, word) > 0;
    (is_key ? goal : collect)
        .set(sides[0], Tree{.type = Tree::Type::plain, .place = value.place, .text = sides[1]});
  }
  return goal.set("collect", collect);
}

}  // namespace

std::vector<std::string_view> board_keys(const Match3Board& /*board*/) {
  return {"grid", "drops", "goal", "seed"};
}
std::vector<std::string_view> rule_keys(const Match3Board& /*board*/) {
  return {"moves", "refill", "specials", "reshuffle"};
}

void read_rules(const Tree& rules, Match3Board& board) {
  const Fields fields(rules, rule_keys(board));
  fields.read("moves", board.rules.moves, 1, limits::match3_moves);
  if (const Tree* refill = fields.find("refill"))
    board.rules.refill = static_cast<Refill>(as_choice(*refill, {refill_names.begin(), refill_names.end()}));
  fields.read("specials", board.rules.specials);
  fields.read("reshuffle", board.rules.reshuffle);
}

void require_plain_kind(const std::string& kind, Place place) {
  require_cell(kind, place);
  if (read_match3_cell(kind, place).kind != kind)
    throw InputError(place, "only a plain kind can be drawn, drop or be collected, not " + in_quotes(kind));
}

std::vector<std::string> read_palette(const Tree& value) {
  std::vector<std::string> kinds = words(joined(split(value.text, ','), " "));
  if (!value.is_scalar()) {
    const DeckSpec deck = read_deck(value);
    if (std::ssize(deck.pool) == deck.kinds.min) kinds = deck.pool;
  }
  if (kinds.size() < 2 || kinds.size() > limits::match3_kinds ||
      KindIndex(kinds).kinds.size() != kinds.size())
    refuse_value(value, fmt::format("the names of 2 to {} different kinds", limits::match3_kinds));
  for (const std::string& kind : kinds) require_plain_kind(kind, value.place);
  return kinds;
}

Match3Goal read_match3_goal(const Tree& value) {
  if (value.is_scalar()) return read_match3_goal(goal_of_text(value));
  const Fields fields(value, {"score", "collect", "jelly", "locks", "blockers"});
  Match3Goal goal;
  fields.read("score", goal.score, 0, limits::goal);
  if (const Tree* collect = fields.find("collect")) {
    if (collect->is_scalar()) refuse_value(*collect, "kinds with counts, such as [{kind: R, count: 10}]");
    goal.collect = read_counts(collect->has("kind") ? Tree::of(std::vector{*collect}) : *collect);
    for (const KindCount& wanted : goal.collect) require_plain_kind(wanted.kind, collect->place);
  }
  for (const Obstacle obstacle : all_obstacles) {
    const Tree* count = fields.find(obstacle_plurals[obstacle]);
    if (count != nullptr)
      goal.clear[obstacle] = lower_case(count->text) == "all"
                                 ? Match3Goal::all
                                 : as_integer(*count, 0, limits::match3_side * limits::match3_side);
  }
  return goal;
}

void set_grid(Match3Board& board, const Grid& grid, const std::vector<Place>& places) {
  board.height = static_cast<int>(grid.size());
  board.width = static_cast<int>(grid[0].size());
  for (int row = 0; row < board.height; ++row) {
    for (const std::string& token : grid[row]) board.cells.push_back(read_match3_cell(token, places[row]));
  }
}

void complete_board(Match3Board& board, Place place, Warnings& warnings) {
  constexpr int usual_kinds = 5;
  for (const Obstacle obstacle : all_obstacles) {
    const int wanted = board.goal.clear[obstacle];
    if (std::max(wanted, wanted == 0 ? 0 : 1) <= board.cells_with(obstacle)) continue;
    throw InputError(place, fmt::format("the goal asks for more {} than the grid's {}",
                                        obstacle_plurals[obstacle], board.cells_with(obstacle)));
  }
  board.count_goal();
  if (!board.is_random()) board.palette.clear();
  if (board.is_random() && board.palette.empty()) {
    Match3Board aimless = board;
    aimless.goal = {};
    board.palette = all_kinds(aimless);
    if (board.drops.empty() && std::ranges::count(tile_kinds(board), "") > 0 &&
        board.palette.size() < usual_kinds - 1)
      pad_palette(board, usual_kinds);
    if (board.palette.size() < 2) pad_palette(board, usual_kinds);
    if (board.palette != all_kinds(aimless))
      warnings.push_back({place, "random tiles are drawn from " + listed(board.palette) +
                                     "; name the kinds in a 'deck', or for a sheet or a map with --deck"});
  }
  if (all_kinds(board).size() > limits::match3_kinds)
    throw InputError(place, fmt::format("the level has {} kinds, past the limit of {}",
                                        all_kinds(board).size(), limits::match3_kinds));
}

void read_board(const Fields& level, Match3Board& board, Warnings& warnings) {
  const Tree& grid = level.required("grid");
  const Grid cells = read_grid(grid, limits::match3_side);
  set_grid(board, cells, row_places(grid));
  board.goal = read_match3_goal(level.optional("goal"));
  const Tree& deck = level.optional("deck");
  const bool is_count =
      whole_number((deck.items.size() == 1 && deck.has("kinds") ? deck.items[0] : deck).text).has_value();
  if (!deck.is_null() && !is_count) board.palette = read_palette(deck);
  read_drops(level.optional("drops"), board, warnings);
  if (is_count) count_palette(deck, board);
  if (const Tree* seed = level.find("seed")) board.seed = as_unsigned(*seed);
  complete_board(board, grid.place, warnings);
}

void write_board(const Match3Board& board, Tree& level) {
  Tree rules = Tree::map();
  if (board.rules.moves > 0) rules.set("moves", board.rules.moves);
  rules.set("refill", refill_names.at(static_cast<std::size_t>(board.rules.refill)))
      .set("specials", board.rules.specials)
      .set("reshuffle", board.rules.reshuffle);
  Grid grid(board.height);
  for (int i = 0; i < std::ssize(board.cells); ++i)
    grid[i / board.width].push_back(cell_token(board.cells[i]));
  Tree goal = Tree::map().set("score", board.goal.score).set("collect", deck_tree(board.goal.collect));
  for (const Obstacle obstacle : all_obstacles)
    goal.set(obstacle_plurals[obstacle], board.goal.clear[obstacle]);
  level.set("rules", std::move(rules))
      .set("goal", std::move(goal))
      .set("grid", grid_tree(grid))
      .set("drops", grid_tree(board.drops));
  if (!board.palette.empty()) level.set("deck", board.palette);
  if (board.uses_seed()) level.set("seed", std::to_string(board.seed));
}

// No reason names a match3 tile.
std::vector<Place> tile_places(const Tree& /*level*/, const Match3Board& /*board*/) { return {}; }

void require_playable(const Match3Board& board, Place place) {
  if (board.rules.moves == 0) {
    throw InputError(
        place,
        "a match3 level needs a move limit: `rules: {moves: 20}`, or for a sheet or a map --rules moves=20");
  }
  if (board.goal.empty()) {
    throw InputError(
        place, "a match3 level needs a goal: `goal: {score: 60}`, or for a sheet or a map --goal score=60");
  }
}

}  // namespace tileproof
