#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "model/difficulty.hpp"
#include "model/frame.hpp"

// A producer's questions about a level, beyond its verdict and its pass rate.
namespace tileproof {

// What the face-down tiles of a solvable level cost the crowd's expert.
struct Fairness {
  enum class Finding : std::uint8_t {
    fair,
    unfair,  // it hardly ever wins, unless it knows them
    hard,    // it hardly ever wins, and knowing them is little help
  };

  Finding finding = Finding::fair;
  int face_down = 0;
  int plays = 0;  // for each of the two win rates
  Estimate expert;
  Estimate knowing;
};

// A game of the crowd, and its point of no return.
struct LostGame {
  Moves moves;
  int losing_move = 0;     // from 1: the first after which no win is left
  std::vector<int> tiles;  // that it took off the board
  std::string rescue;      // a move that would have kept a win in its place
};

// The tiles of a move that lost several games.
struct Trap {
  std::vector<int> tiles;
  int games = 0;
};

// Where a sample of the crowd's games on a solvable level were lost.
struct Losses {
  int attempts = 0;
  int to_the_clock = 0;
  int undecided = 0;              // the budget ran out before the losing move was found
  std::vector<LostGame> decided;  // by their losing moves, earliest first
  std::vector<Trap> traps;        // the worst first
  std::size_t typical = 0;        // among the decided, if there are any
  std::vector<Frame> frames;      // of that game, up to its losing move

  [[nodiscard]] int games() const { return to_the_clock + undecided + static_cast<int>(decided.size()); }
};

// How two levels are alike, closest first. Each allows the differences of those before it.
enum class Likeness : std::uint8_t { equal, other_rules, renamed, mirrored };

// For each likeness, a number that levels share if they are alike in that way.
using Fingerprints = std::array<std::uint64_t, 4>;

struct Twin {
  std::string file;
  Likeness likeness = Likeness::equal;
};

struct Review {
  std::optional<Fairness> fairness;
  std::optional<Losses> losses;
  std::optional<Fingerprints> fingerprints;
  std::optional<Twin> twin;  // the closest among the levels before it in the report
};

}  // namespace tileproof
