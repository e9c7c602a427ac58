#include "model/support/compression.hpp"

#include <zstd.h>

#include <algorithm>
#include <cstring>
#include <new>

#include "model/error.hpp"

namespace tileproof {
namespace {

constexpr std::size_t block_bytes = std::size_t{1} << 17;

}  // namespace

Compressor::Compressor() : context_(ZSTD_createCCtx(), ZSTD_freeCCtx) {
  ZSTD_CCtx_setParameter(static_cast<ZSTD_CCtx*>(context_.get()), ZSTD_c_checksumFlag, 1);
}

void Compressor::write(std::span<const std::uint8_t> bytes) {
  pending_.append(reinterpret_cast<const char*>(bytes.data()), bytes.size());
  if (pending_.size() >= block_bytes) flush(false);
}

void Compressor::write_number(std::uint32_t number, int bytes) {
  for (int i = 0; i < bytes; ++i) pending_ += static_cast<char>(number >> 8 * i & 0xFF);
}

void Compressor::flush(bool last) {
  ZSTD_inBuffer input{pending_.data(), pending_.size(), 0};
  std::string block(block_bytes, '\0');
  for (std::size_t unflushed = 1; input.pos < input.size || (last && unflushed > 0);) {
    ZSTD_outBuffer output{block.data(), block.size(), 0};
    unflushed = ZSTD_compressStream2(static_cast<ZSTD_CCtx*>(context_.get()), &output, &input,
                                     last ? ZSTD_e_end : ZSTD_e_continue);
    if (ZSTD_isError(unflushed) != 0) throw std::bad_alloc();
    packed_.append(block, 0, output.pos);
  }
  pending_.clear();
}

std::string Compressor::finish() {
  flush(true);
  return std::move(packed_);
}

Decompressor::Decompressor(std::string_view packed)
    : context_(ZSTD_createDCtx(), ZSTD_freeDCtx), packed_(packed), block_(block_bytes, '\0') {}

bool Decompressor::refill() {
  while (ready_.empty() && (in_frame_ || !packed_.empty())) {
    ZSTD_inBuffer input{packed_.data(), packed_.size(), 0};
    ZSTD_outBuffer output{block_.data(), block_.size(), 0};
    const std::size_t more = ZSTD_decompressStream(static_cast<ZSTD_DCtx*>(context_.get()), &output, &input);
    if (ZSTD_isError(more) != 0 || (more > 0 && input.pos == 0 && output.pos == 0)) {
      throw InputError("the compressed data is damaged or cut short");
    }
    in_frame_ = more > 0;
    packed_.remove_prefix(input.pos);
    ready_ = {block_.data(), output.pos};
  }
  return !ready_.empty();
}

bool Decompressor::read(std::span<std::uint8_t> buffer) {
  while (!buffer.empty() && refill()) {
    const std::size_t size = std::min(buffer.size(), ready_.size());
    std::memcpy(buffer.data(), ready_.data(), size);
    ready_.remove_prefix(size);
    buffer = buffer.subspan(size);
  }
  return buffer.empty();
}

}  // namespace tileproof
