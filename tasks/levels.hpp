#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "formats/hints.hpp"
#include "model/result.hpp"
#include "store/find.hpp"
#include "store/settings.hpp"
#include "tasks/listener.hpp"

// Opening the levels that a command names.
namespace tileproof {

// What becomes of a layout's blank tiles.
enum class Blanks : std::uint8_t {
  dealt,    // or the file is refused
  vouched,  // a layout that has no seed to be dealt by stays one, if it names seeds to check
  decked,   // likewise, if it has a deck
  allowed,  // if there is no seed to deal them by
  kept,
};

struct Reading {
  Hints hints;
  std::optional<DealSeed> deal_seed;
  std::string level;       // the name of the only one to take, if any
  std::string if_many;     // what to do instead, if a file may hold only one
  bool is_strict = false;  // whether a doubt about a file is an error
  Blanks blanks = Blanks::dealt;
  int swept_kinds = 0;           // if above 0, so many replace the deck of a spec
  bool has_other_sheet = false;  // for which the encoding may be meant
  std::shared_ptr<SettingsFinder> settings = std::make_shared<SettingsFinder>();
};

void deal_level(Level& level, const Reading& reading);

void pass_on_warnings(const Level& level, const std::string& file, const Listener& listener);

// One level, dealt and ready to play.
Level open_level(const Path& path, const Reading& reading, const Listener& listener);

// Fills in a result whose level is read. Many run at once, so `search` holds this one's share of the memory.
using LevelWork = std::function<void(LevelResult& result, const SearchOptions& search)>;

// Runs `work` on every level of the listing in parallel, and reports the results in the order of the files.
// A file or a level that cannot be read is a result too.
Tally for_each_level(const Listing& listing, const Reading& reading, const SearchOptions& search,
                     const LevelWork& work, const Listener& listener);

}  // namespace tileproof
