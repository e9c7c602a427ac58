#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "report/stack/drawing.hpp"
#include "report/terminal/boards.hpp"
#include "report/terminal/canvas.hpp"

namespace tileproof {
namespace {

constexpr int line_width = 80;

class StackDrawing {
 public:
  StackDrawing(const StackBoard& board, const std::vector<Frame>& frames)
      : board_(board),
        kinds_(tile_kinds(board)),
        inner_(std::clamp((widest_kind(kinds_) + 1) / 2 * 2, 4, 8)),
        free_(board.tiles.size()) {
    std::vector<bool> taken(board.tiles.size());
    for (const Frame& frame : frames) taken[frame.taken[0]] = true;
    const std::vector<std::vector<int>> above = covered_by(board);
    for (int tile = 0; tile < std::ssize(above); ++tile) {
      if (taken[tile]) continue;
      left_.push_back(tile);
      free_[tile] = std::ranges::all_of(above[tile], [&](int upper) { return taken[upper]; });
    }
    draw_tiles();
    list_free_tiles();
    draw_tray(frames.empty() ? std::vector<int>{} : frames.back().tray);
  }

  [[nodiscard]] const Canvas& canvas() const { return canvas_; }

 private:
  // A tile is two rows high, so half a tile is one row. A board that is spread too wide gets only the list.
  void draw_tiles() {
    constexpr double most_tiles_across = 60;
    const auto [left, right] = std::ranges::minmax(board_.tiles, {}, &StackTile::x);
    const auto [top, bottom] = std::ranges::minmax(board_.tiles, {}, &StackTile::y);
    const double height = (bottom.y - top.y) / board_.tile_height;
    if (std::max((right.x - left.x) / board_.tile_width, height) > most_tiles_across) return;
    std::vector<int> order = left_;
    std::ranges::stable_sort(order, {},
                             [&](int t) { return std::pair<bool, int>(free_[t], board_.tiles[t].layer); });
    for (const int t : order) {
      const StackTile& tile = board_.tiles[t];
      const auto row = static_cast<int>(std::lround((tile.y - top.y) / board_.tile_height * 2));
      const auto col = static_cast<int>(std::lround((tile.x - left.x) / board_.tile_width * (inner_ + 2)));
      if (free_[t]) {
        canvas_.write(row, col, "┌" + centred(std::to_string(t), inner_) + "┐", ink_of(t));
        canvas_.write(row + 1, col, "└" + centred(tile.kind, inner_) + "┘", ink_of(t));
      } else {
        const std::string back(inner_, tile.hidden ? '#' : '.');
        canvas_.write(row, col, ":" + back + ":", dim_ink);
        canvas_.write(row + 1, col, ":" + (tile.hidden ? back : centred(tile.kind, inner_)) + ":", dim_ink);
      }
    }
    row_ = static_cast<int>(std::lround(2 * height)) + 3;
  }

  void list_free_tiles() {
    canvas_.write(row_, 0, "Free:");
    int col = margin;
    for (int kind = 0; kind < std::ssize(kinds_.kinds); ++kind) {
      std::string numbers;
      for (const int tile : left_) {
        if (free_[tile] && kinds_.of_tile[tile] == kind) numbers += fmt::format(" {}", tile);
      }
      if (numbers.empty()) continue;
      const std::string& name = kinds_.kinds[kind].kind;
      const int width = display_width(name) + 2 + static_cast<int>(numbers.size());
      if (col > margin && col + width > line_width) {
        ++row_;
        col = margin;
      }
      canvas_.write(row_, col, "[" + centred(name, display_width(name)) + numbers + "]", ink_of_kind(kind));
      col += width + 1;
    }
  }

  void draw_tray(const std::vector<int>& tray) {
    canvas_.write(++row_, 0, "Tray:");
    for (int slot = 0; slot < board_.rules.tray; ++slot) {
      const bool held = slot < std::ssize(tray);
      canvas_.write(row_, margin + slot * (inner_ + 2),
                    "[" + centred(held ? board_.tiles[tray[slot]].kind : "", inner_) + "]",
                    held ? ink_of(tray[slot]) : "");
    }
  }

  [[nodiscard]] Ink ink_of(int tile) const { return ink_of_kind(kinds_.of_tile[tile]); }

  static constexpr int margin = 6;

  const StackBoard& board_;
  KindIndex kinds_;
  int inner_;
  std::vector<int> left_;
  std::vector<bool> free_;
  Canvas canvas_;
  int row_ = 0;
};

}  // namespace

std::string draw_in_terminal(const StackBoard& board, const Frame& /*opening*/,
                             const std::vector<Frame>& frames, bool colour) {
  return StackDrawing(board, frames).canvas().text(colour);
}

}  // namespace tileproof
