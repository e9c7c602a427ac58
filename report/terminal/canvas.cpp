#include "report/terminal/canvas.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <clocale>
#include <cwchar>

#include "model/support/text.hpp"

namespace tileproof {
namespace {

// The C library knows the widths, but only in a Unicode locale, which the user's need not be.
int character_width(std::string_view character) {
  constexpr char32_t as_emoji = 0xFE0F;
  constexpr char32_t first_wide = 0x1100;
  static const locale_t unicode = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
  const std::u32string codes = code_points(character);
  if (codes[0] < 0x300 && codes.size() == 1) return 1;
  if (codes.find(as_emoji) != std::u32string::npos || (codes.size() > 1 && codes[0] > 0xFFFF)) return 2;
  if (unicode == nullptr) return codes[0] >= first_wide ? 2 : 1;
  locale_t before = uselocale(unicode);
  const int width = wcwidth(static_cast<wchar_t>(codes[0]));
  uselocale(before);
  return width < 0 && codes[0] > 0xFFFF ? 2 : std::max(width, 1);
}

}  // namespace

int display_width(std::string_view text) {
  int width = 0;
  for (const std::string& character : characters(printable(text))) width += character_width(character);
  return width;
}

std::string centred(std::string_view text, int width) {
  std::string kept;
  for (const std::string& character : characters(printable(text))) {
    if (character_width(character) > width) break;
    width -= character_width(character);
    kept += character;
  }
  return std::string(width / 2, ' ') + kept + std::string(width - width / 2, ' ');
}

Ink ink_of_kind(int kind) {
  constexpr std::array backgrounds{217, 157, 153, 229, 219, 159, 216, 183,
                                   193, 231, 210, 117, 221, 114, 213, 180};
  return fmt::format("38;5;16;48;5;{}", backgrounds.at(kind % backgrounds.size()));
}

void Canvas::write(int row, int col, std::string_view text, const Ink& ink) {
  if (row >= std::ssize(rows_)) rows_.resize(row + 1);
  std::vector<Column>& line = rows_[row];
  for (std::string& character : characters(text)) {
    const int width = character_width(character);
    line.resize(std::max<std::size_t>(line.size(), col + width + 1));
    // Half of a wide character cannot be shown.
    if (line[col].character.empty()) line[col - 1].character = " ";
    if (line[col + width].character.empty()) line[col + width].character = " ";
    line[col++] = {std::move(character), ink};
    if (width == 2) line[col++] = {"", ink};
  }
}

std::string Canvas::text(bool colour) const {
  std::string result;
  for (const std::vector<Column>& line : rows_) {
    Ink ink;
    for (const Column& column : line) {
      if (colour && column.ink != ink)
        result += fmt::format("\x1b[0;{}m", column.ink.empty() ? "0" : column.ink);
      ink = column.ink;
      result += column.character;
    }
    while (result.ends_with(' ')) result.pop_back();
    result += '\n';
  }
  return result;
}

}  // namespace tileproof
