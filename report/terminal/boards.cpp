#include "report/terminal/boards.hpp"

#include <algorithm>

#include "model/support/text.hpp"
#include "report/games.hpp"
#include "report/terminal/canvas.hpp"

namespace tileproof {

std::string draw_board(const Board& board, const Frame& opening, const std::vector<Frame>& frames,
                       bool colour) {
  return std::visit([&](const auto& b) { return draw_in_terminal(b, opening, frames, colour); }, board);
}

int widest_kind(const KindIndex& kinds) {
  int widest = 0;
  for (const KindCount& entry : kinds.kinds) widest = std::max(widest, display_width(entry.kind));
  return widest;
}

std::string standing_text(const Frame& frame) {
  std::string text;
  for (const std::string& note : frame.notes) text += "* " + printable(note) + "\n";
  return text + printable(frame.standing) + ".\n";
}

}  // namespace tileproof
