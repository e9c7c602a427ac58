#pragma once

#include <array>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "model/level.hpp"
#include "model/review.hpp"

namespace tileproof {

// They depend neither on the order of the tiles in a file, nor on where the board lies. It must be dealt.
Fingerprints fingerprints_of(const Board& board);

// Layouts are alike if their boards are, and they deal as many tiles of each kind by the same dealer.
Fingerprints fingerprints_of_layout(const Level& layout);

// Finds the levels that feel alike in a stream of them, and keeps only their fingerprints and files' names.
class TwinFinder {
 public:
  // Returns the first of the closest among the levels that were added before.
  std::optional<Twin> add(const std::string& file, const Fingerprints& fingerprints);

 private:
  std::vector<std::string> files_;
  std::array<std::unordered_map<std::uint64_t, std::size_t>, std::tuple_size_v<Fingerprints>> first_with_;
};

}  // namespace tileproof
