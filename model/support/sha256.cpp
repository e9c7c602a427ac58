#include "model/support/sha256.hpp"

#include <sha2.h>

#include <array>
#include <cstdint>

namespace tileproof {

std::string sha256(std::string_view bytes) {
  std::array<char, SHA256_DIGEST_STRING_LENGTH> hex{};
  return SHA256Data(reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size(), hex.data());
}

}  // namespace tileproof
