#pragma once

#include <atomic>
#include <cstdint>
#include <limits>
#include <string>
#include <string_view>
#include <vector>

#include "model/level.hpp"
#include "model/watch.hpp"

namespace tileproof {

enum class Verdict : std::uint8_t { unknown, solvable, unsolvable };

// How a list of moves ends.
enum class Outcome : std::uint8_t { unfinished, won, lost, illegal };

std::string_view name_of(Verdict verdict);
std::string_view name_of(Outcome outcome);

enum class Engine : std::uint8_t {
  automatic,  // scouts and the depth-first search
  dfs,        // the depth-first search alone
  plain,      // that search over single moves, with no shortcut
};

struct SearchOptions {
  Engine engine = Engine::automatic;
  int jobs = 1;
  double seconds = no_time_limit;
  std::uint64_t nodes = std::numeric_limits<std::uint64_t>::max();
  std::size_t memory_bytes = std::size_t{1} << 30;
  const std::atomic<bool>* cancel = nullptr;       // another thread sets it to end the search as `unknown`
  std::atomic<std::uint64_t>* progress = nullptr;  // the nodes are added to it as they are spent
};

// The boosters that a verdict on a stack level can allow for.
struct TrayBoosters {
  int move_out = 0;  // sets the first three tiles of the tray aside, to be picked again
  int slot = 0;      // makes the tray one larger for the rest of the game

  [[nodiscard]] bool any() const { return move_out + slot > 0; }
};

struct Decision {
  Verdict verdict = Verdict::unknown;
  Moves solution;
  std::string reason;       // why it is unsolvable, or which budget ran out
  std::vector<int> faults;  // the tiles that the reason is about
  std::uint64_t nodes = 0;
  double seconds = 0;
};

struct Replay {
  Outcome outcome = Outcome::unfinished;
  int moves = 0;       // how many were played
  std::string reason;  // why the game is not won

  // In a game that has a score.
  std::vector<int> scores;         // of each player
  std::vector<std::string> notes;  // those of all the frames
};

}  // namespace tileproof
