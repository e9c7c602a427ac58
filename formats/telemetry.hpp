#pragma once

#include <string_view>
#include <vector>

#include "model/calibration.hpp"

// A sheet of a game's own results, with the columns level, attempts and wins among any others.
namespace tileproof {

// Whether decoded text is such a sheet, even if its rows have mistakes.
bool is_telemetry(std::string_view text);

// The rows that have attempts. Several may name one level.
std::vector<TelemetryRow> read_telemetry(std::string_view text, Warnings& warnings);

}  // namespace tileproof
