#pragma once

#include <optional>

#include "model/result.hpp"
#include "solver/stack/shortcuts.hpp"

namespace tileproof {

// For a board that cannot be won with its own tray. Nothing if no tray would do, because a count is wrong, or
// if none is known to.
std::optional<TrayBounds> smallest_tray(StackBoard board, const SearchOptions& options,
                                        StackShortcuts wanted = StackShortcuts::all());

}  // namespace tileproof
