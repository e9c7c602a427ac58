#pragma once

#include <fast_float/fast_float.h>

#include <charconv>
#include <cmath>
#include <optional>
#include <string_view>
#include <type_traits>

namespace tileproof {

// The finite number that the whole text spells, in no locale. Apple's `from_chars` long took only integers.
template <class Number>
std::optional<Number> number_from(std::string_view text) {
  Number number{};
  const char* const first = text.data();
  const char* const last = first + text.size();
  if constexpr (std::is_floating_point_v<Number>) {
    const auto [end, error] = fast_float::from_chars(first, last, number);
    if (error != std::errc() || end != last || !std::isfinite(number)) return std::nullopt;
  } else {
    const auto [end, error] = std::from_chars(first, last, number);
    if (error != std::errc() || end != last) return std::nullopt;
  }
  return number;
}

}  // namespace tileproof
