#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/error.hpp"

// What a spreadsheet does to the text of a cell.
namespace tileproof {

// Cells as they are to be written, with their text `guarded`.
using SheetRows = std::vector<std::vector<std::string>>;

// The line that parts key lines from the grid.
constexpr std::string_view grid_marker = "grid";

bool has_digit(std::string_view text);
std::optional<std::int64_t> integer_in(std::string_view text);

// With an apostrophe before text that a spreadsheet would run as a formula, or turn into a number or a date.
std::string guarded(const std::string& text);

// Without such an apostrophe. Any other is part of the text.
std::string unguarded(const std::string& cell);

// In the quotes of a CSV file.
std::string quoted_cell(std::string_view text);

// Whether the cell starts a remark, which no reader looks at.
inline bool is_remark(std::string_view cell) { return cell.starts_with("//"); }

// Whether the text is what a spreadsheet left of another, such as `??` or `#REF!`.
bool is_damaged(std::string_view text);

// Refuses such a kind. One that is only likely so, such as a date, gets a warning. `where` is the cell's
// name.
void require_undamaged(const std::string& kind, const std::string& where, Place place, Warnings& warnings);

}  // namespace tileproof
