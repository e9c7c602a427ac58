#include "model/support/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <utf8proc.h>

#include <algorithm>
#include <boost/algorithm/string/split.hpp>
#include <numeric>

#include "model/support/numbers.hpp"

namespace tileproof {
namespace {

constexpr std::string_view replacement_character = "\uFFFD";

bool is_space(char32_t code) {
  return code == ' ' || (code >= '\t' && code <= '\r') || code == U'\u00A0' || code == U'\u3000';
}

bool is_letter(utf8proc_int32_t code) {
  const utf8proc_category_t category = utf8proc_category(code);
  return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO;
}

// Insertions, deletions, replacements and swaps of neighbours.
std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::vector<std::size_t>> cost(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
  std::iota(cost[0].begin(), cost[0].end(), 0);
  for (std::size_t i = 1; i <= a.size(); ++i) {
    cost[i][0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      const std::size_t replace = cost[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1);
      cost[i][j] = std::min({cost[i - 1][j] + 1, cost[i][j - 1] + 1, replace});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        cost[i][j] = std::min(cost[i][j], cost[i - 2][j - 2] + 1);
      }
    }
  }
  return cost[a.size()][b.size()];
}

}  // namespace

CodePoint take_code_point(std::string_view& text) {
  utf8proc_int32_t code = 0;
  const utf8proc_ssize_t length =
      utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &code);
  const bool valid = length > 0;
  const std::string_view bytes = text.substr(0, valid ? length : 1);
  text.remove_prefix(bytes.size());
  return {valid ? static_cast<char32_t>(code) : U'\uFFFD', bytes, valid};
}

std::string counted(std::int64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string listed(const std::vector<std::string>& items, std::size_t most, std::string_view last) {
  std::vector<std::string> shown;
  for (const std::string& item : items) {
    if (shown.size() < most) shown.push_back(item);
  }
  if (items.size() > most) shown.push_back(fmt::format("{} more", items.size() - most));
  if (shown.size() < 2) return joined(shown, "");
  const std::string final_item = shown.back();
  shown.pop_back();
  return fmt::format("{} {} {}", joined(shown, ", "), last, final_item);
}

std::string printable(std::string_view text) {
  std::string result;
  for (const char byte : text) {
    const auto code = static_cast<unsigned char>(byte);
    if (code < 0x20 || code == 0x7F) {
      result += fmt::format("\\x{:02x}", code);
    } else {
      result += byte;
    }
  }
  return result;
}

std::string valid_utf8(std::string_view text) {
  std::string result;
  while (!text.empty()) {
    const CodePoint point = take_code_point(text);
    result += point.valid ? point.bytes : replacement_character;
  }
  return result;
}

std::string in_quotes(std::string_view text) {
  constexpr std::size_t most_bytes = 60;
  std::string shown;
  while (!text.empty()) {
    const CodePoint point = take_code_point(text);
    if (shown.size() + point.bytes.size() > most_bytes) return fmt::format("'{}...'", printable(shown));
    shown += point.bytes;
  }
  return fmt::format("'{}'", printable(shown));
}

std::string suggestion(std::string_view word, const std::vector<std::string_view>& choices) {
  const std::string typed = lower_case(word.substr(0, 40));
  std::vector<std::string> all;
  std::string nearest;
  std::size_t least = typed.size() / 3 + 2;
  for (const std::string_view choice : choices) {
    all.push_back(in_quotes(choice));
    const std::size_t distance = edit_distance(typed, choice);
    if (distance < least && distance < choice.size() + (distance == 0 ? 1 : 0)) {
      least = distance;
      nearest = all.back();
    }
  }
  return nearest.empty() ? "use " + listed(all, all.size(), "or") : "did you mean " + nearest + "?";
}

std::string lower_case(std::string_view text) {
  std::string result(text);
  for (char& c : result) {
    if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
  }
  return result;
}

std::vector<std::string> words(std::string_view text) {
  std::vector<std::string> result;
  bool in_word = false;
  while (!text.empty()) {
    const CodePoint point = take_code_point(text);
    const bool space = is_space(point.code);
    if (!space && !in_word) result.emplace_back();
    if (!space) result.back() += point.bytes;
    in_word = !space;
  }
  return result;
}

std::vector<std::string> split(std::string_view text, char separator) {
  std::vector<std::string> parts;
  boost::algorithm::split(parts, text, [&](char c) { return c == separator; });
  return parts;
}

std::string joined(const std::vector<std::string>& parts, std::string_view separator) {
  return fmt::to_string(fmt::join(parts, separator));
}

// Unicode joins some letters to the one before: Hangul jamo, two Thai and Lao vowels and, only in its later
// versions, Indic conjuncts. Here each stays a character, so that a grid has the same cells on every machine.
std::vector<std::string> characters(std::string_view text) {
  std::vector<std::string> result;
  utf8proc_int32_t previous = 0;
  utf8proc_int32_t state = 0;
  while (!text.empty()) {
    const CodePoint point = take_code_point(text);
    const auto code = static_cast<utf8proc_int32_t>(point.code);
    if (result.empty() || utf8proc_grapheme_break_stateful(previous, code, &state) || is_letter(code))
      result.emplace_back();
    result.back() += point.bytes;
    previous = code;
  }
  return result;
}

std::optional<std::uint64_t> whole_number(std::string_view text) { return number_from<std::uint64_t>(text); }

}  // namespace tileproof
