#include "formats/sheet/writer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <utility>

#include "formats/games.hpp"
#include "formats/json.hpp"
#include "formats/sheet/cells.hpp"
#include "formats/sheet/sheet.hpp"
#include "model/dealing.hpp"
#include "model/support/text.hpp"

namespace tileproof {
namespace {

std::string csv_cell(const std::string& text) {
  if (text.find_first_of(",;|\"\t\r\n") == std::string::npos) return text;
  return quoted_cell(text);
}

std::string csv_text(const SheetRows& rows) {
  std::string text;
  for (std::vector<std::string> cells : rows) {
    std::ranges::transform(cells, cells.begin(), csv_cell);
    text += joined(cells, ",") + '\n';
  }
  return text;
}

// A cell's white space is read as single spaces.
std::string json_cell(const Tree& value) {
  std::string text = json_line(value);
  boost::algorithm::replace_all(text, "  ", " \\u0020");
  boost::algorithm::replace_all(text, "\u00A0", "\\u00a0");
  boost::algorithm::replace_all(text, "\u3000", "\\u3000");
  return text;
}

void add_dealing(const Level& layout, SheetRows& rows) {
  std::vector<std::string> deck{"deck"};
  for (const KindCount& entry : layout.deck)
    deck.push_back(guarded(fmt::format("{}={}", entry.kind, entry.count)));
  std::vector<std::string> seeds{"deal_seeds"};
  for (const DealSeed& seed : layout.deal_seeds) seeds.push_back(guarded(deal_seed_text(seed)));
  if (deck.size() > 1) rows.push_back(std::move(deck));
  if (layout.window > 0) rows.push_back({"dealer", fmt::format("window={}", layout.window)});
  if (seeds.size() > 1) rows.push_back(std::move(seeds));
}

// The marks are spelt out, so that no option or tileproof.yaml changes what the sheet means.
SheetRows key_lines(const Level& level) {
  SheetRows rows{{"game", std::string(game_name(level.board))}};
  if (!words(level.name).empty()) rows.push_back({"name", guarded(joined(words(level.name), " "))});
  if (!words(level.mark).empty()) rows.push_back({"mark", guarded(joined(words(level.mark), " "))});
  if (level.solution && !level.solution->empty())
    rows.push_back({"solution", guarded(joined(*level.solution, " "))});
  if (!level.meta.is_null()) rows.push_back({"meta", guarded(json_cell(level.meta))});
  if (is_layout(level)) add_dealing(level, rows);
  rows.insert(rows.end(), {{"empty", "."}, {"wall", "#"}, {"blank", "?"}});
  return rows;
}

// Some kinds have no spelling in a cell, such as one with two spaces in a row.
void require_same_board(const std::string& text, const Level& level) {
  constexpr std::string_view refusal =
      "this level cannot be written as CSV, since it would not read back the same";
  try {
    if (digest_with_deck(read_sheet(text, {})) == digest_with_deck(level)) return;
  } catch (const InputError& error) {
    throw InputError(fmt::format("{}: {}", refusal, error.cause()));
  }
  throw InputError(
      fmt::format("{}; rename any kind that has odd spaces, or is spelt like a mark or a blocker", refusal));
}

}  // namespace

std::string sheet_text(const Level& level, std::vector<std::string>& dropped) {
  Level written = level;
  SheetRows rows = key_lines(level);
  std::visit(
      [&]<class B>(B& board) {
        if constexpr (B::Traits::drawn == Drawn::not_at_all) {
          throw InputError(
              fmt::format("a sheet cannot hold a level of {}; write it as YAML or JSON", B::game));
        } else {
          write_sheet(board, rows, dropped);
        }
      },
      written.board);
  if (!level.difficulty.is_null()) dropped.emplace_back("the difficulty");
  const std::string text = csv_text(rows);
  require_same_board(text, written);
  // Excel takes a file for UTF-8 only if it starts with a byte order mark.
  return "\xEF\xBB\xBF" + boost::algorithm::replace_all_copy(text, "\n", "\r\n");
}

}  // namespace tileproof
