#pragma once

#include <string>
#include <string_view>

#include "model/proof.hpp"

namespace tileproof {

struct ProofFile {
  std::string digest;  // of the level that it is about
  Proof proof;
};

std::string write_proof(const ProofFile& file);
ProofFile read_proof(std::string_view bytes);
bool starts_as_proof(std::string_view bytes);

}  // namespace tileproof
