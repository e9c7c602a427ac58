#include "difficulty/stack/simulator.hpp"

#include <algorithm>

#include "difficulty/stack/blocker_sense.hpp"
#include "difficulty/stack/crowd_player.hpp"
#include "difficulty/stack/crowd_swaps.hpp"
#include "difficulty/stack/greedy_policy.hpp"
#include "difficulty/stack/planner.hpp"
#include "rules/stack/state.hpp"

namespace tileproof {
namespace {

constexpr int moved_out = 3;
constexpr double casual_overlook = 0.2;  // the share of its games in which it pays no heed to blockers

class StackSimulator final : public DealSimulator {
 public:
  explicit StackSimulator(const StackBoard& board)
      : state_(board), sense_(state_), greedy_(state_), planner_(board), crowd_(board, state_) {}

  [[nodiscard]] std::vector<Weighted> players() const override { return all_four_players(); }

  [[nodiscard]] int default_plays() const override { return plays_for_tiles(state_.size()); }

  Playout play(Player player, const Boosters& boosters, Random& random, Trace* trace) override {
    state_.restart();
    sense_.restart(player == Player::casual ? casual_overlook : 0, random);
    state_.allow_take_backs(boosters.undo > 0);
    Boosters unused = boosters;
    while (!state_.over()) {
      if (trace != nullptr)
        trace->note(state_.size() - state_.left(), state_.size(), held() / double(tray()));
      const int last = move(player, random);
      if (state_.room() <= 1 && unused.total() > 0) rescue(last, unused, random);
    }
    if (trace != nullptr && !state_.won()) {
      for (const int tile : state_.free_tiles()) ++trace->in_play_at_loss[tile];
      for (const int tile : state_.tray_tiles()) ++trace->in_play_at_loss[tile];
    }
    return {.won = state_.won(), .progress = progress(), .boosters_used = boosters.total() - unused.total()};
  }

  Playout attempt(Member member, Random& random, Moves* moves) override {
    crowd_.play(draw_habits(member, random), random);
    if (moves != nullptr) {
      moves->clear();
      moves->reserve(crowd_.picks().size());
      for (const CrowdPlayer::Pick& pick : crowd_.picks()) moves->push_back(std::to_string(pick.tile));
    }
    return {.won = state_.won(), .progress = progress(), .seconds = crowd_.seconds()};
  }

  void swap(Swap tiles) override { state_.swap_kinds(tiles.first, tiles.second); }

  // Games are lost for want of a kind that is in the tray. So bring one up to where a lost game ended.
  std::optional<Swap> suggest_swap(Player player, bool easier, Random& random) override {
    constexpr int games = 8;
    constexpr int samples = 4;
    for (int game = 0; easier && game < games; ++game) {
      if (play(player, {}, random, nullptr).won) continue;
      const std::vector<int> tray = state_.tray_tiles();
      const std::vector<int> free = state_.free_tiles();
      if (free.empty() || tray.empty()) continue;
      const int wanted = state_.kind_of(random.choice(tray));
      std::vector<int> buried;
      for (int tile = 0; tile < state_.size(); ++tile) {
        if (state_.on_board(tile) && state_.kind_of(tile) == wanted) buried.push_back(tile);
      }
      if (buried.empty()) continue;
      int source = random.choice(buried);
      for (int i = random.below(samples); i > 0; --i) {
        source = std::ranges::min(source, random.choice(buried), {},
                                  [&](int t) { return state_.graph().depth[t]; });
      }
      return Swap{random.choice(random.chance(0.5) ? tray : free), source};
    }
    return std::nullopt;
  }

  // A lost game shows how to make the level easier, and a won game how to make it harder. If no game is won,
  // the last that was lost will do.
  std::optional<Swap> suggest_swap_for_crowd(Member member, bool easier, Random& random) override {
    constexpr int games = 8;
    for (int game = 0; game < games; ++game) {
      if (attempt(member, random, nullptr).won != easier) break;
    }
    return easier ? swap_to_rescue(state_, random) : swap_to_thwart(state_, crowd_.picks(), random);
  }

 private:
  [[nodiscard]] int tray() const { return state_.rules().tray; }
  [[nodiscard]] int held() const { return tray() - state_.room(); }
  [[nodiscard]] double progress() const {
    return (state_.size() - state_.left() - held()) / double(state_.size());
  }

  // Returns the last tile picked.
  int move(Player player, Random& random) {
    if (player == Player::casual || player == Player::planner) sense_.heed();
    if (player != Player::planner) return greedy_.move(player, state_, random);
    std::span<const int> plan = planner_.plan(state_, random);
    if (state_.blockers() != nullptr) plan = plan.first(1);  // after which blockers may call for another
    for (const int tile : plan) state_.pick_tile(tile);
    return plan.back();
  }

  [[nodiscard]] bool cornered() const {
    if (state_.room() != 1 || state_.left() == 0) return false;
    for (std::size_t kind = 0; kind < state_.free().size(); ++kind) {
      if (state_.held()[kind] + 1 == state_.rules().match && state_.free()[kind] > 0) return false;
    }
    return true;
  }

  // Players save their boosters until any pick would lose, and then spend the weakest first.
  void rescue(int last, Boosters& unused, Random& random) {
    if (state_.room() <= 0 && unused.revive > 0) {
      --unused.revive;
      state_.move_out(moved_out);
      return;
    }
    if (cornered() && unused.undo > 0 && state_.can_take_back(last)) {
      --unused.undo;
      state_.take_back(last);
    }
    while (cornered() && unused.shuffle > 0) {
      --unused.shuffle;
      state_.shuffle(random);
    }
    if (cornered() && unused.move_out > 0) {
      --unused.move_out;
      state_.move_out(moved_out);
    }
  }

  StackState state_;
  BlockerSense sense_;
  GreedyPolicy greedy_;
  Planner planner_;
  CrowdPlayer crowd_;
};

}  // namespace

std::unique_ptr<DealSimulator> simulator_for(const StackBoard& board) {
  return std::make_unique<StackSimulator>(board);
}

}  // namespace tileproof
