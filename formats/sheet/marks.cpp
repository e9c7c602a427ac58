#include "formats/sheet/marks.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>

#include "formats/placement.hpp"
#include "formats/sheet/cells.hpp"
#include "formats/tiled/map.hpp"
#include "model/slips.hpp"
#include "model/support/text.hpp"

namespace tileproof {
namespace {

template <std::size_t Size>
bool is_among(const std::array<std::string_view, Size>& choices, const std::string& text) {
  return std::ranges::count(choices, text) > 0;
}

// Which say "empty" as often as they name a kind.
constexpr auto usual_empty_marks = std::to_array<std::string_view>({"0", "-", "_"});

// Other spellings of those, which a program or a wide font gives them.
constexpr auto odd_empty_marks =
    std::to_array<std::string_view>({"0.0", "0,0", "-1.0", "..", "...", "--", "---", "__", "．", "。", "·",
                                     "・", "－", "–", "—", "＿", "０"});

constexpr auto words_for_nothing =
    std::to_array<std::string_view>({"null", "none", "nan", "empty", "00", "空"});

void settle_doubtful_mark(const std::string& cell, const Hints& hints, const std::string& where, Place place,
                          Warnings& warnings) {
  // To say that the mark is `.` is to say that all others are kinds.
  if (hints.empty == ".") return;
  const auto question = [&] {
    const std::string mark = printable(cell);
    return empty_or_kind(fmt::format("the {} in {}", mark, printable(where)), mark);
  };
  if (cell == "0" && !hints.empty)
    throw InputError(place, question() + "; and if a 1 only marks where a tile goes, --blank 1");
  if ((is_among(usual_empty_marks, cell) && !hints.empty) || is_among(odd_empty_marks, cell))
    throw InputError(place, question());
  const auto is_told = [](const Warning& warning) { return warning.cause.starts_with("is the "); };
  if (is_among(words_for_nothing, lower_case(cell)) && std::ranges::none_of(warnings, is_told))
    warnings.push_back({place, question()});
}

}  // namespace

std::string empty_or_kind(std::string_view subject, std::string_view mark) {
  return fmt::format(
      "is {} an empty cell or a kind? Say --empty {} if it is empty, or --empty . if it is a kind", subject,
      mark);
}

void drop_flips(std::vector<Record>& rows) {
  constexpr std::int64_t lowest_kind = -1000;
  const auto is_numeric = [](const Record& row) {
    return std::ranges::all_of(row.cells,
                               [](const std::string& text) { return text.empty() || integer_in(text); });
  };
  if (!std::ranges::all_of(rows, is_numeric)) return;
  for (Record& row : rows) {
    for (std::string& text : row.cells) {
      const std::int64_t number = integer_in(text).value_or(0);
      const bool flipped = (number > tiled_id_mask && number <= std::numeric_limits<std::uint32_t>::max()) ||
                           (number < lowest_kind && number >= std::numeric_limits<std::int32_t>::min());
      if (flipped) text = std::to_string(number & tiled_id_mask);
    }
  }
}

void infer_empty_mark(const std::vector<std::string>& cells, Hints& hints) {
  if (hints.empty) return;
  // Tiled's export has -1 for an empty cell, and counts tiles from 0.
  if (std::ranges::count(cells, "-1") > 0 && hints.meaning_of("-1") == "-1") hints.empty = "-1";
  // A mask has no kinds.
  const auto is_mark = [&](const std::string& cell) {
    const std::string tile = cell.substr(0, cell.find('+'));
    return tile == "0" || tile == hints.blank || tile == hints.wall || tile.empty();
  };
  if (hints.blank && hints.meaning_of("0") == "0" && std::ranges::all_of(cells, is_mark)) hints.empty = "0";
}

std::string content_of(const std::string& cell, const Hints& hints, const std::string& where, Place place,
                       Warnings& warnings) {
  const std::string text = unguarded(cell);
  std::string content = hints.meaning_of(text);
  if (text != cell || !is_tile_content(content) || content == "?") return content;
  if (cell == "＃" || cell == "？") {
    throw InputError(place, fmt::format("{} has a full-width {}; write the plain {}", printable(where), cell,
                                        loose_spelling(cell)));
  }
  settle_doubtful_mark(cell, hints, where, place, warnings);
  require_undamaged(cell, where, place, warnings);
  return content;
}

std::string content_of_listed(const std::string& cell, const Hints& hints, Place place, Warnings& warnings) {
  if (hints.meaning_of(cell) == "0" && !hints.empty) {
    throw InputError(
        place,
        "is 0 no tile or a kind? Say --empty 0 if it is no tile, --blank 0 if it is a tile still to be "
        "dealt, or --empty . if it is a kind");
  }
  Hints settled{.empty = hints.empty, .wall = hints.wall, .blank = hints.blank};
  if (!settled.empty) settled.empty = ".";
  return content_of(cell, settled, "this row", place, warnings);
}

void refuse_for_no_tiles(const std::vector<std::string>& cells) {
  const InputError error("the level has no tiles");
  throw std::ranges::count(cells, "#") > 0 ? error.with("; if # marks where a tile goes, say --blank '#'")
                                           : error;
}

}  // namespace tileproof
