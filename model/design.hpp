#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

// What the designs of several games are made of.
namespace tileproof {

enum class Symmetry : std::uint8_t { mirror, both, none };

enum class Outline : std::uint8_t {
  rectangle,
  octagon,
  diamond,
  cross,
  ring,
  hourglass,
  arch,
  heart,
  pyramid
};
constexpr std::array<std::string_view, 9> outline_names{"rectangle", "octagon", "diamond", "cross",  "ring",
                                                        "hourglass", "arch",    "heart",   "pyramid"};

// A grid with holes, for the generator to fill.
struct GridDesign {
  int width = 0;
  int height = 0;
  std::vector<Outline> outlines{Outline::rectangle};  // taken in turn
};

}  // namespace tileproof
