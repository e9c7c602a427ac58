#include "solver/blame.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "check/proof.hpp"
#include "solver/meter.hpp"
#include "solver/solve.hpp"

namespace tileproof {
namespace {

constexpr std::uint64_t nodes_a_suspect = 20'000;
constexpr std::size_t most_suspects = 16;  // of one sort

template <class B>
class Inquiry {
 public:
  Inquiry(const B& board, Decision& dead, Meter& meter) : board_(board), dead_(dead), meter_(meter) {}

  void run() {
    const std::vector<Blocker<B>> all = blockers_of(board_);
    std::map<std::string_view, std::vector<Blocker<B>>> sorts;
    for (const Blocker<B>& blocker : all) sorts[blocker.sort].push_back(blocker);
    for (auto& [sort, blockers] : sorts) {
      if (!can_be_won_without(blockers)) continue;
      if (!blame_one_of(blockers))
        blame(fmt::format("{} are to blame, as it can be won without them", sort), blockers);
      return;
    }
    if (sorts.size() > 1 && can_be_won_without(all))
      blame("its blockers are to blame together, as it can be won without them", all);
  }

 private:
  // Those among the tiles at fault are tried first.
  bool blame_one_of(std::vector<Blocker<B>> blockers) {
    const bool is_alone = blockers.size() == 1;
    std::ranges::stable_partition(blockers, [&](const Blocker<B>& blocker) {
      return std::ranges::find_first_of(blocker.tiles, dead_.faults) != blocker.tiles.end();
    });
    blockers.resize(std::min(blockers.size(), most_suspects));
    const auto culprit = std::ranges::find_if(
        blockers, [&](const Blocker<B>& blocker) { return is_alone || can_be_won_without({blocker}); });
    if (culprit == blockers.end()) return false;
    blame(culprit->name + " is to blame, as the level can be won without it", {*culprit});
    return true;
  }

  bool can_be_won_without(const std::vector<Blocker<B>>& blockers) {
    if (!meter_.spend(0)) return false;
    B board = board_;
    for (const Blocker<B>& blocker : blockers) blocker.remove(board);
    const Decision decision = solve(board, meter_.part(nodes_a_suspect));
    meter_.spend(decision.nodes);
    return decision.verdict == Verdict::solvable;
  }

  void blame(const std::string& charge, const std::vector<Blocker<B>>& blockers) {
    dead_.reason = fmt::format("{}; as it is, {}", charge, dead_.reason);
    std::vector<int> tiles;
    for (const Blocker<B>& blocker : blockers)
      tiles.insert(tiles.end(), blocker.tiles.begin(), blocker.tiles.end());
    std::ranges::sort(tiles);
    tiles.erase(std::unique(tiles.begin(), tiles.end()), tiles.end());
    if (!tiles.empty()) dead_.faults = std::move(tiles);
  }

  const B& board_;
  Decision& dead_;
  Meter& meter_;
};

}  // namespace

void blame_blockers(const Board& board, Decision& dead, const SearchOptions& options) {
  if (!has_blockers(board) || flaw_in_every_game(board)) return;
  SearchOptions rest = options;
  rest.engine = Engine::automatic;
  rest.jobs = 1;
  rest.seconds -= dead.seconds;
  rest.nodes -= std::min(rest.nodes, dead.nodes);
  Meter meter(rest);
  visit_group_board([&](const auto& b) { Inquiry(b, dead, meter).run(); }, board);
  dead.nodes += meter.nodes();
  dead.seconds += meter.seconds();
}

}  // namespace tileproof
