#include "formats/fields.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <optional>

#include "model/limits.hpp"
#include "model/support/numbers.hpp"
#include "model/support/text.hpp"
#include "model/version.hpp"

namespace tileproof {
namespace {

std::optional<double> number_in(const Tree& value) {
  std::string_view text = value.text;
  if (text.starts_with('+')) text.remove_prefix(1);
  const std::optional<double> number = number_from<double>(text);
  if (!number) return std::nullopt;
  return *number + 0.0;  // no negative zero
}

}  // namespace

void refuse_value(const Tree& value, std::string_view wanted) {
  std::string found = in_quotes(value.text);
  if (value.is_null()) found = "nothing";
  if (value.is_list()) found = "a list of " + std::to_string(value.items.size());
  if (value.is_map()) found = "a map";
  const std::string what = value.key.empty() ? "this" : in_quotes(value.key);
  throw InputError(value.place, fmt::format("{} must be {}, not {}", what, wanted, found));
}

int as_integer(const Tree& value, int low, int high) {
  const auto number = number_in(value);
  if (!number || *number != std::floor(*number) || *number < low || *number > high) {
    refuse_value(value, fmt::format("a whole number from {} to {}", low, high));
  }
  return static_cast<int>(*number);
}

Range as_range(const Tree& value, int low, int high) {
  const auto is_of_a_curve = [](const Tree& item) {
    return whole_number(item.key) || item.key == "saw" || item.key == "spikes" || item.key == "rests";
  };
  if (value.is_list() || std::ranges::any_of(value.items, is_of_a_curve)) {
    refuse_value(
        value,
        "a whole number; or in a spec a range written as {min: ..., max: ...}, a curve as {curve: {1: "
        "..., 50: ...}}, or turns as {in_turn: [...]}");
  }
  if (!value.is_map()) {
    const int number = as_integer(value, low, high);
    return {number, number};
  }
  const Fields ends(value, {"min", "max"});
  const int least = as_integer(ends.required("min"), low, high);
  return {least, as_integer(ends.required("max"), least, high)};
}

std::uint64_t as_unsigned(const Tree& value) {
  const auto number = whole_number(value.text);
  if (!number) refuse_value(value, fmt::format("a whole number from 0 to {}", ~std::uint64_t{0}));
  return *number;
}

double as_number(const Tree& value, double low, double high) {
  const auto number = number_in(value);
  if (!number || *number < low || *number > high)
    refuse_value(value, fmt::format("a number from {} to {}", low, high));
  return *number;
}

double as_share(const Tree& value) {
  Tree number = value;
  if (value.text.ends_with('%')) number.text.pop_back();
  const double share = as_number(number, 0, 100) / (value.text.ends_with('%') ? 100 : 1);
  if (share > 1)
    refuse_value(value, fmt::format("a rate from 0 to 1, or a percentage such as {}%", value.text));
  return share;
}

bool as_boolean(const Tree& value) {
  const std::string text = lower_case(value.text);
  if (text == "true" || text == "yes" || text == "on" || text == "1") return true;
  if (text == "false" || text == "no" || text == "off" || text == "0") return false;
  refuse_value(value, "true or false");
}

const std::string& as_text(const Tree& value) {
  if (value.is_null()) refuse_value(value, "text (put null, ~ and anything with # in quotes)");
  if (!value.is_scalar()) refuse_value(value, "text");
  return value.text;
}

const std::string& as_kind(const Tree& value) {
  if (as_text(value).size() > limits::kind_bytes) {
    refuse_value(value, fmt::format("a kind of at most {} bytes", limits::kind_bytes));
  }
  return value.text;
}

const std::vector<Tree>& as_list(const Tree& value) {
  if (!value.is_list() && !value.is_null()) refuse_value(value, "a list");
  return value.items;
}

std::vector<Place> item_places(const Tree& list) {
  std::vector<Place> places;
  places.reserve(list.items.size());
  for (const Tree& item : list.items) places.push_back(item.place);
  return places;
}

std::size_t as_choice(const Tree& value, const std::vector<std::string_view>& choices) {
  const auto found = std::ranges::find(choices, lower_case(as_text(value)));
  if (found == choices.end()) {
    throw InputError(value.place, fmt::format("unknown {} {}; {}", value.key.empty() ? "choice" : value.key,
                                              in_quotes(value.text), suggestion(value.text, choices)));
  }
  return found - choices.begin();
}

Fields::Fields(const Tree& map) : map_(map) {
  if (!map.is_map() && !map.is_null()) refuse_value(map, "a map of keys and values");
}

Fields::Fields(const Tree& map, std::span<const std::string_view> keys) : Fields(map) {
  for (const Tree& item : map.items) {
    if (std::ranges::find(keys, item.key) != keys.end()) continue;
    const bool run_together = item.is_null() && item.key.find(':') != std::string::npos;
    throw InputError(item.key_place,
                     fmt::format("unknown key {}; {}", in_quotes(item.key),
                                 run_together ? "put a space after the colon"
                                              : suggestion(item.key, {keys.begin(), keys.end()})));
  }
}

Fields Fields::any(const Tree& map) { return Fields(map); }

const Tree& Fields::required(std::string_view key) const {
  const Tree* value = find(key);
  if (value == nullptr) throw InputError(map_.place, fmt::format("the key '{}' is missing", key));
  return *value;
}

const Tree& Fields::optional(std::string_view key) const {
  static const Tree nothing;
  const Tree* value = find(key);
  return value != nullptr ? *value : nothing;
}

void Fields::read(std::string_view key, int& value, int low, int high) const {
  if (const Tree* found = find(key)) value = as_integer(*found, low, high);
}

void Fields::read(std::string_view key, double& value, double low, double high) const {
  if (const Tree* found = find(key)) value = as_number(*found, low, high);
}

void Fields::read(std::string_view key, bool& value) const {
  if (const Tree* found = find(key)) value = as_boolean(*found);
}

void Fields::read(std::string_view key, std::string& value) const {
  if (const Tree* found = find(key)) value = as_text(*found);
}

void Fields::exclude(std::string_view key, std::string_view other) const {
  if (map_.has(key) && map_.has(other)) {
    throw InputError(find(other)->key_place,
                     fmt::format("'{}' cannot be used together with '{}'", other, key));
  }
}

void require_known_format(const Tree& document, int newest) {
  const Tree* format = document.find("format");
  if (format != nullptr && as_integer(*format, 1, std::numeric_limits<int>::max()) > newest) {
    throw InputError(format->place,
                     fmt::format("format {} is newer than the format {} that tileproof {} reads; "
                                 "upgrade tileproof",
                                 format->text, newest, tool_version()));
  }
}

void warn_if_format_1(const Fields& level, std::string_view what, Warnings& warnings) {
  const Tree* format = level.find("format");
  if (format == nullptr || as_integer(*format, 1, extended_format_version) > 1) return;
  warnings.push_back(
      {format->place, fmt::format("a game that loads format 1 would ignore {}; make this format 2", what)});
}

}  // namespace tileproof
