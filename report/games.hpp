#pragma once

// Each game supplies `picture_of`, which its painter.js draws on the report's page, and `draw_in_terminal`.
#include "report/edge/drawing.hpp"
#include "report/link/drawing.hpp"
#include "report/match3/drawing.hpp"
#include "report/stack/drawing.hpp"
