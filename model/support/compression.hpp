#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>

namespace tileproof {

// Packs a stream of bytes into one Zstandard frame.
class Compressor {
 public:
  Compressor();

  void write(std::span<const std::uint8_t> bytes);
  void write_number(std::uint32_t number, int bytes);  // least significant byte first

  [[nodiscard]] std::size_t size() const { return packed_.size(); }
  std::string finish();

 private:
  void flush(bool last);

  std::shared_ptr<void> context_;
  std::string pending_;
  std::string packed_;
};

// Unpacks Zstandard a little at a time, so that data that expands without end costs no memory.
// Damaged or unfinished data is an InputError.
class Decompressor {
 public:
  explicit Decompressor(std::string_view packed);

  // Returns false if the data ends before the buffer is full.
  bool read(std::span<std::uint8_t> buffer);

 private:
  bool refill();

  std::shared_ptr<void> context_;
  std::string_view packed_;
  std::string block_;
  std::string_view ready_;
  bool in_frame_ = true;
};

}  // namespace tileproof
