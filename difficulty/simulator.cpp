#include "difficulty/simulator.hpp"

#include "difficulty/link/simulator.hpp"
#include "difficulty/stack/simulator.hpp"

namespace tileproof {

std::unique_ptr<Simulator> make_simulator(const Board& board) {
  return std::visit([](const auto& b) { return simulator_for(b); }, board);
}

}  // namespace tileproof
