#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Small helpers for reading users' text and wording messages.
namespace tileproof {

struct CodePoint {
  char32_t code = 0;
  std::string_view bytes;
  bool valid = true;  // or else it is U+FFFD, and stands for one byte that is no part of a character
};

// Removes the first code point from UTF-8 text, which must not be empty.
CodePoint take_code_point(std::string_view& text);

// "1 tile", "2 tiles".
std::string counted(std::int64_t count, std::string_view noun);

// "a, b and c", or "a, b and 5 more" past `most` items.
std::string listed(const std::vector<std::string>& items, std::size_t most = 6,
                   std::string_view last = "and");

// A user's text in quotes, fit for one line of a message: printable, and cut short if it is long.
std::string in_quotes(std::string_view text);

// The text with control characters written as escapes, so that it cannot drive a terminal.
std::string printable(std::string_view text);

// With U+FFFD for each byte that is no part of a character, as a file's name may have.
std::string valid_utf8(std::string_view text);

// "did you mean 'tray'?" if one of the choices is close to `word`, and otherwise the list of choices.
std::string suggestion(std::string_view word, const std::vector<std::string_view>& choices);

std::string lower_case(std::string_view text);

// The parts of `text` between white space, the no-break and ideographic spaces included.
std::vector<std::string> words(std::string_view text);

// The parts of `text` between separators, empty ones included.
std::vector<std::string> split(std::string_view text, char separator);

std::string joined(const std::vector<std::string>& parts, std::string_view separator);

// The characters of UTF-8 text as a reader sees them: an emoji sequence or an accented letter is one.
std::vector<std::string> characters(std::string_view text);

// The value of a string of decimal digits, and nothing else.
std::optional<std::uint64_t> whole_number(std::string_view text);

}  // namespace tileproof
