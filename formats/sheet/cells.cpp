#include "formats/sheet/cells.hpp"

#include <csv.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "model/support/numbers.hpp"
#include "model/support/text.hpp"

namespace tileproof {
namespace {

constexpr std::string_view decimal_digits = "0123456789";

bool starts_with_month(std::string_view lower) {
  constexpr auto months = std::to_array<std::string_view>(
      {"jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"});
  return std::ranges::count(months, lower.substr(0, 3)) > 0;
}

// "9-a" for "12-Jan": each run of digits is a 9, and a month's three letters are an a.
std::string outline_of(const std::string& text) {
  const std::string lower = lower_case(text);
  std::string outline;
  for (std::string_view rest = lower; !rest.empty();) {
    const std::size_t digits = std::min(rest.find_first_not_of(decimal_digits), rest.size());
    const bool is_month = starts_with_month(rest);
    outline += digits > 0 ? '9' : is_month ? 'a' : rest[0];
    rest.remove_prefix(digits > 0 ? digits : is_month ? 3 : 1);
  }
  return outline;
}

bool is_date_or_rounded(const std::string& text) {
  constexpr auto outlines =
      std::to_array<std::string_view>({"9-a", "a-9", "9. a", "9-a-9", "9/9/9", "9-9-9 9:9:9", "9-9-9t9:9:9",
                                       "9月9日", "9.9e+9", "9,9e+9", "9e+9"});
  constexpr std::size_t full_date = std::string_view("2024-01-02").size();
  const std::string outline = outline_of(text);
  // Shorter ones, such as 1-2-3, are names.
  if (outline == "9-9-9" || outline == "9.9.9") return text.size() == full_date;
  return has_digit(text) && std::ranges::count(outlines, outline) > 0;
}

bool is_error_value(std::string_view text) {
  constexpr auto errors = std::to_array<std::string_view>(
      {"#N/A", "#REF!", "#NAME?", "#VALUE!", "#DIV/0!", "#NUM!", "#NULL!", "#SPILL!", "#CALC!", "#ERROR!"});
  return std::ranges::count(errors, text) > 0 || (text.starts_with("Err:") && has_digit(text));
}

bool is_run_of(char letter, std::string_view text) {
  return text.size() > 1 && text.find_first_not_of(letter) == std::string::npos;
}

// Not counting the `?` of a blank tile with a piece, as in `?+jelly`.
bool has_question_mark(std::string_view text) {
  return text != "?" && !text.starts_with("?+") && text.find('?') != std::string::npos;
}

bool needs_guard(std::string_view cell) {
  constexpr std::size_t exact_digits = 9;
  const std::string text(cell.substr(std::min(cell.find_first_not_of('\''), cell.size())));
  if (text.empty()) return false;
  if (whole_number(text)) return (text[0] == '0' && text != "0") || text.size() > exact_digits;
  const std::string lower = lower_case(text);
  const bool is_formula = std::string_view("=+-@").find(text[0]) != std::string::npos;
  const bool starts_with_letter = lower[0] >= 'a' && lower[0] <= 'z';
  const bool may_be_number = has_digit(text) && !text.starts_with("?+") && !text.starts_with(".+") &&
                             !text.starts_with("#+") && (!starts_with_letter || starts_with_month(lower));
  const bool may_be_damage = is_damaged(text) || has_question_mark(text);
  return is_formula || may_be_number || may_be_damage || lower == "true" || lower == "false" ||
         is_remark(text);
}

}  // namespace

bool has_digit(std::string_view text) { return text.find_first_of(decimal_digits) != std::string::npos; }

std::optional<std::int64_t> integer_in(std::string_view text) { return number_from<std::int64_t>(text); }

std::string guarded(const std::string& text) { return needs_guard(text) ? "'" + text : text; }

std::string quoted_cell(std::string_view text) {
  std::string quoted(csv_write(nullptr, 0, text.data(), text.size()), '\0');
  csv_write(quoted.data(), quoted.size(), text.data(), text.size());
  return quoted;
}

std::string unguarded(const std::string& cell) {
  return cell.starts_with('\'') && needs_guard(cell) ? cell.substr(1) : cell;
}

bool is_damaged(std::string_view text) {
  return is_error_value(text) || is_run_of('#', text) || is_run_of('?', text);
}

void require_undamaged(const std::string& kind, const std::string& where, Place place, Warnings& warnings) {
  constexpr std::string_view lost = "a symbol was lost when the sheet was saved; save it again as CSV UTF-8";
  const auto remark = [&](std::string_view cause) {
    return fmt::format("{} has {}: {}. If it is meant as a kind, put an apostrophe before it",
                       printable(where), in_quotes(kind), cause);
  };
  const auto warn = [&](std::string_view cause) {
    const auto is_alike = [&](const Warning& other) { return other.cause.find(cause) != std::string::npos; };
    if (std::ranges::none_of(warnings, is_alike)) warnings.push_back({place, remark(cause)});
  };
  if (is_run_of('?', kind)) throw InputError(place, remark(lost));
  if (is_error_value(kind))
    throw InputError(place, remark("a formula has failed; mend it in the spreadsheet"));
  if (is_run_of('#', kind)) {
    throw InputError(place,
                     remark(fmt::format("its column was too narrow; widen it, or for a wall say --wall {}",
                                        in_quotes(kind))));
  }
  if (kind.size() > 1 && kind.starts_with('=') && !is_run_of('=', kind))
    warn("this is a formula, and not its value; save the values");
  if (has_question_mark(kind) || kind.find("\uFFFD") != std::string::npos)
    warn(fmt::format("perhaps {}", lost));
  if (is_date_or_rounded(kind))
    warn(
        "a spreadsheet may have made a date or a rounded number of what was typed; format the cells as text");
}

}  // namespace tileproof
