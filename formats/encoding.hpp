#pragma once

#include <string>
#include <string_view>

#include "model/error.hpp"

namespace tileproof {

// A text file as UTF-8 with "\n" line ends and no byte order mark. It may come as UTF-8, UTF-16 or UTF-32.
std::string decode_text(std::string_view bytes);

// The same, but text that is none of those is taken for what Excel saves: GBK, or else Windows-1252.
std::string decode_sheet_text(std::string_view bytes);

// Turns byte offsets into lines and columns. It is quickest when the offsets rise.
class PlaceFinder {
 public:
  explicit PlaceFinder(std::string_view text) : text_(text) {}

  Place at(std::size_t offset);

 private:
  std::string_view text_;
  std::size_t offset_ = 0;
  Place place_{1, 1};
};

}  // namespace tileproof
