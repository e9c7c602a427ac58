#pragma once

#include <cstdint>
#include <string>

#include "api/call.hpp"
#include "tasks/grade.hpp"

// What the calls for levels and those for layouts share.
namespace tileproof {

// For the readers of values, whose errors then name the argument.
inline Tree argument(std::string name, std::string text) {
  return {.type = Tree::Type::plain, .text = std::move(text), .key = std::move(name)};
}

// Its blank tiles stay blank.
Level level_in_text(const char* text);

// The level is as a pack would hold it.
Reply generate_into(Level& level, const char* spec_path, int number, TileproofControl* control);

// A null path is the crowd that is not calibrated.
Grading grading_with(const char* crowd_path, std::uint64_t seed);

Reply export_reply(Level level, const char* format);

}  // namespace tileproof
