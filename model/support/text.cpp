#include "model/support/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/nowide/utf/convert.hpp>
#include <charconv>
#include <numeric>

namespace tileproof {
namespace {

bool continues_character(char byte) { return (static_cast<unsigned char>(byte) & 0xC0) == 0x80; }

// Removes the first code point from `text` and returns it.
char32_t take_code_point(std::string_view& text) {
  std::size_t length = 1;
  while (length < text.size() && length < 4 && continues_character(text[length])) ++length;
  char32_t code = static_cast<unsigned char>(text[0]) & (length == 1 ? 0xFFU : 0xFFU >> (length + 1));
  for (std::size_t i = 1; i < length; ++i) code = code << 6 | (static_cast<unsigned char>(text[i]) & 0x3FU);
  text.remove_prefix(length);
  return code;
}

constexpr char32_t joiner = 0x200D;

// Accents, variation selectors, key caps, skin tones and flag tags.
bool modifies_previous(char32_t c) {
  return c == joiner || (c >= 0x300 && c <= 0x36F) || (c >= 0xFE00 && c <= 0xFE0F) || c == 0x20E3 ||
         (c >= 0x1F3FB && c <= 0x1F3FF) || (c >= 0xE0020 && c <= 0xE007F);
}

bool is_flag_half(char32_t c) { return c >= 0x1F1E6 && c <= 0x1F1FF; }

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
  return boost::nowide::utf::convert_string<char>(text.data(), text.data() + text.size());
}

std::string in_quotes(std::string_view text) {
  std::size_t length = std::min<std::size_t>(text.size(), 60);
  while (length > 0 && length < text.size() && continues_character(text[length])) --length;
  return fmt::format("'{}{}'", printable(text.substr(0, length)), length < text.size() ? "..." : "");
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
    const std::string_view rest = text;
    const char32_t code = take_code_point(text);
    const bool space = code == ' ' || (code >= '\t' && code <= '\r') || code == 0xA0 || code == 0x3000;
    if (!space && !in_word) result.emplace_back();
    if (!space) result.back() += rest.substr(0, rest.size() - text.size());
    in_word = !space;
  }
  return result;
}

std::vector<std::string> split(std::string_view text, char separator) {
  std::vector<std::string> parts(1);
  for (const char c : text) {
    if (c == separator) {
      parts.emplace_back();
    } else {
      parts.back() += c;
    }
  }
  return parts;
}

std::string joined(const std::vector<std::string>& parts, std::string_view separator) {
  std::string result;
  for (std::size_t i = 0; i < parts.size(); ++i) {
    if (i > 0) result += separator;
    result += parts[i];
  }
  return result;
}

std::u32string code_points(std::string_view text) {
  std::u32string codes;
  while (!text.empty()) codes += take_code_point(text);
  return codes;
}

std::vector<std::string> characters(std::string_view text) {
  std::vector<std::string> result;
  bool after_joiner = false;
  bool flag_open = false;
  while (!text.empty()) {
    const std::string_view rest = text;
    const char32_t code = take_code_point(text);
    const bool attached = after_joiner || modifies_previous(code) || (flag_open && is_flag_half(code));
    if (!attached || result.empty()) result.emplace_back();
    result.back() += rest.substr(0, rest.size() - text.size());
    after_joiner = code == joiner;
    flag_open = is_flag_half(code) && !flag_open;
  }
  return result;
}

std::optional<std::uint64_t> whole_number(std::string_view text) {
  std::uint64_t value = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), value);
  if (error != std::errc() || end != text.end()) return std::nullopt;
  return value;
}

}  // namespace tileproof
