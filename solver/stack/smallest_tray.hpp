#pragma once

#include <optional>

#include "model/result.hpp"

namespace tileproof {

// For a board that cannot be won with its own tray. Nothing if no tray would do, because a count is wrong.
std::optional<TrayBounds> smallest_tray(StackBoard board, const SearchOptions& options);

}  // namespace tileproof
