#include "model/edge/tile.hpp"

namespace tileproof {

const std::vector<EdgeTile>& base_tiles() {
  static const std::vector<EdgeTile> tiles = [] {
    const std::vector<TileSketch> sketches{
        {"A", "FFRF", {}, {"S"}, {"01234567"}, false, true},
        {"B", "FFFF", {}, {}, {"01234567"}, false, true},
        {"C", "CCCC", {"NESW"}, {}, {}, true},
        {"D", "CRFR", {"N"}, {"EW"}, {"27:N", "3456"}},
        {"E", "CFFF", {"N"}, {}, {"234567:N"}},
        {"F", "FCFC", {"EW"}, {}, {"01:E", "45:E"}, true},
        {"G", "FCFC", {"EW"}, {}, {"01:E", "45:E"}},
        {"H", "CFCF", {"N", "S"}, {}, {"2367:NS"}},
        {"I", "CFFC", {"N", "W"}, {}, {"2345:NW"}},
        {"J", "CRRF", {"N"}, {"ES"}, {"2567:N", "34"}},
        {"K", "CFRR", {"N"}, {"SW"}, {"2347:N", "56"}},
        {"L", "CRRR", {"N"}, {"E", "S", "W"}, {"27:N", "34", "56"}},
        {"M", "CFFC", {"NW"}, {}, {"2345:N"}, true},
        {"N", "CFFC", {"NW"}, {}, {"2345:N"}},
        {"O", "CRRC", {"NW"}, {"ES"}, {"25:N", "34"}, true},
        {"P", "CRRC", {"NW"}, {"ES"}, {"25:N", "34"}},
        {"Q", "CCFC", {"NEW"}, {}, {"45:N"}, true},
        {"R", "CCFC", {"NEW"}, {}, {"45:N"}},
        {"S", "CCRC", {"NEW"}, {"S"}, {"4:N", "5:N"}, true},
        {"T", "CCRC", {"NEW"}, {"S"}, {"4:N", "5:N"}},
        {"U", "FRFR", {}, {"EW"}, {"0127", "3456"}},
        {"V", "FFRR", {}, {"SW"}, {"012347", "56"}},
        {"W", "FRRR", {}, {"E", "S", "W"}, {"0127", "34", "56"}},
        {"X", "RRRR", {}, {"N", "E", "S", "W"}, {"07", "12", "34", "56"}},
    };
    std::vector<EdgeTile> made;
    made.reserve(sketches.size());
    for (const TileSketch& sketch : sketches) made.push_back(tile_from(sketch));
    return made;
  }();
  return tiles;
}

const std::vector<KindCount>& base_bag() {
  static const std::vector<KindCount> bag{{"A", 2}, {"B", 4}, {"C", 1}, {"D", 3}, {"E", 5}, {"F", 2},
                                          {"G", 1}, {"H", 3}, {"I", 2}, {"J", 3}, {"K", 3}, {"L", 3},
                                          {"M", 2}, {"N", 3}, {"O", 2}, {"P", 3}, {"Q", 1}, {"R", 3},
                                          {"S", 2}, {"T", 1}, {"U", 8}, {"V", 9}, {"W", 4}, {"X", 1}};
  return bag;
}

}  // namespace tileproof
