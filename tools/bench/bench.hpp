#pragma once

#include <chrono>
#include <string>
#include <vector>

#include "model/level.hpp"

// Speed is shown as ratios within one run, on inputs that the project makes itself.
namespace tileproof {

// Fair shuffles, which need not be solvable, of the layouts and decks that a spec describes.
std::vector<Board> shuffled_boards(const std::string& spec, int count);

template <class Work>
double seconds_of(const Work& work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

// The value that this share of the values does not exceed.
double quantile(std::vector<double> values, double share);

// One to a line in JSON, each named for its family, for web.mjs.
void print_stack_boards();

void bench_solver();
void bench_hard();
void bench_growth();
void bench_threads();
void bench_playouts();
void bench_crowd();
void bench_rules();
void bench_dead_lock_test();
void bench_reshuffle();

}  // namespace tileproof
