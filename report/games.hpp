#pragma once

// Each game supplies `picture_of`, which its painter.ts draws on the report's page, `position_of` and
// `draw_in_terminal`.
#include "report/edge/drawing.hpp"
#include "report/link/drawing.hpp"
#include "report/match3/drawing.hpp"
#include "report/stack/drawing.hpp"
