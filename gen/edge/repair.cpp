#include <algorithm>

#include "check/edge/game.hpp"
#include "gen/edge/generator.hpp"
#include "gen/relabel.hpp"
#include "solver/meter.hpp"
#include "solver/solve.hpp"

namespace tileproof {
namespace {

class DeckMender {
 public:
  DeckMender(const EdgeBoard& board, const SearchOptions& options) : start_(board), meter_(options) {}

  // One swap, then any order, which is brought back towards the old one.
  Repair run() {
    constexpr int orders = 300;
    // These bounds look at which tiles the deck has, and not at their order.
    if (const auto reason = start_.rules.discard ? std::nullopt : EdgeGame(start_).hopeless())
      return failure("no order of the deck helps: " + *reason);
    if (wins(start_.deck, 20 * quick_nodes) || try_single_swaps()) return success();
    std::vector<std::string> deck = start_.deck;
    Random random{0};
    for (int i = 0; i < orders && !meter_.stopped(); ++i) {
      random.shuffle(deck);
      if (!wins(deck, quick_nodes)) continue;
      for (const auto& [a, b] : swaps_between(deck, start_.deck)) {
        std::swap(deck[a], deck[b]);
        if (!wins(deck, quick_nodes)) std::swap(deck[a], deck[b]);
      }
      return success();
    }
    return failure("no order of the deck was found that wins" +
                   (meter_.stopped() ? "; " + meter_.shortage() : ""));
  }

 private:
  static constexpr std::uint64_t quick_nodes = 3000;

  bool wins(const std::vector<std::string>& deck, std::uint64_t nodes) {
    EdgeBoard board = start_;
    board.deck = deck;
    SearchOptions options = meter_.half();
    options.nodes = std::min(options.nodes, nodes);
    Decision decision = solve(board, options);
    meter_.spend(decision.nodes);
    if (!decision.faults.empty() && deck == start_.deck) jam_ = decision.faults[0];
    if (decision.verdict != Verdict::solvable) return false;
    best_ = {.decision = std::move(decision),
             .board = std::move(board),
             .swaps = swaps_between(start_.deck, deck)};
    return true;
  }

  // Those that move the tile that jams come first.
  bool try_single_swaps() {
    std::vector<std::string> deck = start_.deck;
    const int size = static_cast<int>(deck.size());
    for (int i = 0; i < size; ++i) {
      for (int j = i + 1; j < size && !meter_.stopped(); ++j) {
        const int a = (jam_ + i) % size;
        const int b = (jam_ + j) % size;
        if (deck[a] == deck[b]) continue;
        std::swap(deck[a], deck[b]);
        if (wins(deck, quick_nodes)) return true;
        std::swap(deck[a], deck[b]);
      }
    }
    return false;
  }

  Repair success() { return std::move(best_); }
  [[nodiscard]] Repair failure(const std::string& reason) const {
    return {.decision = {.reason = reason}, .board = start_};
  }

  const EdgeBoard& start_;
  Meter meter_;
  int jam_ = 0;
  Repair best_;
};

}  // namespace

Repair repair_level(const EdgeBoard& board, const SearchOptions& options) {
  return DeckMender(board, options).run();
}

}  // namespace tileproof
