#include "formats/encoding.hpp"

#include <fmt/format.h>
#include <iconv.h>

#include <algorithm>
#include <cstdint>

namespace tileproof {
namespace {

using namespace std::string_view_literals;

struct Converted {
  std::string text;  // up to the first bad byte
  bool whole = false;
};

Converted convert(std::string_view bytes, const char* from, const char* to) {
  iconv_t converter = iconv_open(to, from);
  if (reinterpret_cast<std::intptr_t>(converter) == -1) {
    throw InputError(fmt::format("this system cannot read {}; save the file as UTF-8", from));
  }
  std::string input(bytes);
  std::string output(4 * bytes.size() + 4, '\0');
  char* in = input.data();
  char* out = output.data();
  std::size_t in_left = input.size();
  std::size_t out_left = output.size();
  iconv(converter, &in, &in_left, &out, &out_left);
  iconv_close(converter);
  output.resize(output.size() - out_left);
  return {std::move(output), in_left == 0};
}

// By its byte order mark, or by the zero byte that goes with a first character in ASCII.
const char* encoding_of(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE\0\0"sv)) return "UTF-32LE";
  if (bytes.starts_with("\0\0\xFE\xFF"sv)) return "UTF-32BE";
  if (bytes.starts_with("\xFF\xFE") || (bytes.size() > 1 && bytes[0] != 0 && bytes[1] == 0))
    return "UTF-16LE";
  if (bytes.starts_with("\xFE\xFF") || (bytes.size() > 1 && bytes[0] == 0 && bytes[1] != 0))
    return "UTF-16BE";
  return "UTF-8";
}

// An accented letter stands alone among plain ones, while both bytes of a common Chinese character are high.
bool looks_western(std::string_view bytes) {
  const auto high = [&](std::size_t i) {
    return i < bytes.size() && static_cast<unsigned char>(bytes[i]) >= 0x80;
  };
  std::ptrdiff_t balance = 0;
  for (std::size_t i = 0; i < bytes.size(); ++i) {
    if (high(i) && !high(i - 1)) balance += high(i + 1) ? -1 : 1;
  }
  return balance > 0;
}

std::string to_utf8(std::string_view bytes) {
  if (std::ranges::all_of(bytes, [](char c) { return static_cast<signed char>(c) > 0; }))
    return std::string(bytes);
  const char* encoding = encoding_of(bytes);
  // The detour rejects numbers beyond Unicode, which iconv lets through from UTF-8 to UTF-8.
  const Converted wide = convert(bytes, encoding, "UTF-32LE");
  std::string text = convert(wide.text, "UTF-32LE", "UTF-8").text;
  if (!wide.whole) {
    throw InputError(PlaceFinder(text).at(text.size()),
                     fmt::format("the text here is not {}; save the file as UTF-8", encoding));
  }
  if (const std::size_t zero = text.find('\0'); zero != std::string::npos) {
    throw InputError(PlaceFinder(text).at(zero), "this is not a text file: it holds a zero byte");
  }
  return text;
}

}  // namespace

std::string decode_text(std::string_view bytes) {
  std::string text = to_utf8(bytes);
  if (text.starts_with("\xEF\xBB\xBF")) text.erase(0, 3);
  if (text.find('\r') == std::string::npos) return text;
  std::size_t kept = 0;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] != '\r') {
      text[kept++] = text[i];
    } else if (text[i + 1] != '\n') {
      text[kept++] = '\n';
    }
  }
  text.resize(kept);
  return text;
}

std::string decode_sheet_text(std::string_view bytes) {
  if (encoding_of(bytes) == "UTF-8"sv && !bytes.starts_with("\xEF\xBB\xBF")) {
    for (const char* encoding :
         {"UTF-8", looks_western(bytes) ? "WINDOWS-1252" : "GB18030", "WINDOWS-1252"}) {
      if (const Converted converted = convert(bytes, encoding, "UTF-8"); converted.whole)
        return decode_text(converted.text);
    }
  }
  return decode_text(bytes);
}

Place PlaceFinder::at(std::size_t offset) {
  if (offset < offset_) *this = PlaceFinder(text_);
  for (offset = std::min(offset, text_.size()); offset_ < offset; ++offset_) {
    if (text_[offset_] == '\n') {
      place_ = {place_.line + 1, 1};
    } else if ((static_cast<unsigned char>(text_[offset_]) & 0xC0) != 0x80) {
      ++place_.column;
    }
  }
  return place_;
}

}  // namespace tileproof
