#pragma once

#include <string>
#include <string_view>

#include "model/error.hpp"

namespace tileproof {

// A text file as UTF-8 with "\n" line ends and no byte order mark. It may come as UTF-8, UTF-16 or UTF-32.
std::string decode_text(std::string_view bytes);

// The same for a sheet, which is in `encoding` unless it has a byte order mark. With neither, text that is
// not Unicode is taken for GBK or Windows-1252, with a warning.
std::string decode_sheet_text(std::string_view bytes, const std::string& encoding, Warnings& warnings);

// Refuses a name that this system has no encoding for.
void require_encoding(const std::string& name, Place place);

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
