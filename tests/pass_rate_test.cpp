#include "difficulty/pass_rate.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "check/replay.hpp"
#include "gen/maker.hpp"
#include "gen/tune.hpp"
#include "tests/catch.hpp"
#include "tests/support.hpp"

using namespace tileproof;

namespace {

// Its players win as often as their skill says, so every true figure is known.
class SkillLottery : public Simulator {
 public:
  [[nodiscard]] std::vector<Weighted> players() const override { return {}; }
  Playout play(Player /*player*/, const Boosters& /*boosters*/, Random& /*random*/,
               Trace* /*trace*/) override {
    return {};
  }
  Playout attempt(Member member, Random& random, Moves* /*moves*/) override {
    return {.won = random.chance(member.skill), .seconds = 100 - 50 * member.skill};
  }
  [[nodiscard]] int default_plays() const override { return 1; }
};

Conditions with_weights(const BySkill& weights) { return {.crowd = {.weights = weights}}; }

double fresh_pass_rate(const Board& board) {
  return measure_pass_rate(*make_simulator(board), {}, 1500, 987).share.value;
}

Board shuffled_level(int number) {
  const Spec spec = spec_from("{game: stack, plays: 1, deck: 11, layout: {tiles: 66, layers: 6}}");
  return make_level(spec, {number}).level.board;
}

}  // namespace

TEST_CASE("a pass rate is the crowd's mean, and its interval holds the truth about 19 times in 20") {
  SkillLottery lottery;
  const Conditions conditions = with_weights({0, 3, 0, 0, 0, 0, 0, 0, 0, 1, 0});
  const double truth = 0.75 * 0.1 + 0.25 * 0.9;
  int held = 0;
  double sum = 0;
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    const PassRate rate = measure_pass_rate(lottery, conditions, 100, seed);
    held += rate.share.low <= truth && truth <= rate.share.high ? 1 : 0;
    sum += rate.share.value;
    REQUIRE(rate.share.high - rate.share.low < 0.15);
  }
  CHECK(held >= 280);
  CHECK(std::abs(sum / 300 - truth) < 0.005);
}

TEST_CASE("skills that the crowd lacks are measured, and do not count") {
  SkillLottery lottery;
  const PassRate rate = measure_pass_rate(lottery, with_weights({0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1}), 5000, 1);
  CHECK(rate.share.value > 0.9999);
  CHECK(std::abs(rate.seconds.value_or(0) - 50) < 0.001);
  for (int step = 0; step < skill_steps; ++step) CHECK(std::abs(rate.by_skill[step] - skill_at(step)) < 0.08);
}

TEST_CASE("a game that is won too late does not pass") {
  SkillLottery lottery;
  Conditions conditions = with_weights({0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1});
  conditions.time_limit = 60;
  CHECK(std::abs(measure_pass_rate(lottery, conditions, 500, 1).share.value - 0.5) < 0.001);
}

TEST_CASE("a level that most attempts lose is never easy, and a dead one is dead") {
  const std::map<double, std::string_view> grades{
      {0, "brutal"},   {0.14, "brutal"}, {0.15, "hard"}, {0.39, "hard"},     {0.4, "medium"},
      {0.5, "medium"}, {0.65, "easy"},   {0.89, "easy"}, {0.897, "trivial"}, {1, "trivial"}};
  for (const auto& [value, word] : grades) CHECK(PassRate{.share = {value, value, value}}.grade() == word);
  PassRate never_won{.share = {0, 0, 0.002}};
  never_won.mark_unsolvable();
  CHECK(never_won.grade() == "dead");
  CHECK(never_won.share.high == 0);
}

TEST_CASE("any run of attempts is spread evenly over the crowd") {
  const Crowd crowd{.weights = {1, 0, 0, 0, 0, 3, 0, 0, 0, 0, 4}};
  for (const int first : {0, 17, 1000}) {
    std::map<double, int> counts;
    for (int number = first; number < first + 80; ++number) ++counts[crowd.member(number).skill];
    CHECK(counts.size() == 3);
    CHECK(std::abs(counts[0] - 10) <= 2);
    CHECK(std::abs(counts[1] - 40) <= 2);
  }
}

TEST_CASE("every skill meets every style in its share") {
  const Crowd crowd{.weights = {1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1}, .styles = {0, 1, 0, 3}};
  std::map<std::pair<double, Style>, int> counts;
  for (int number = 0; number < 400; ++number)
    ++counts[{crowd.member(number).skill, crowd.member(number).style}];
  CHECK(counts.size() == 4);
  for (const double skill : {0, 1}) {
    CHECK(std::abs(counts[{skill, Style::skimming}] - 50) <= 5);
    CHECK(std::abs(counts[{skill, Style::burrowing}] - 150) <= 5);
  }
}

TEST_CASE("a crowd's styles reach its pass rate, and players that dig win more deep levels") {
  double lead = 0;
  for (int number = 1; number <= 8; ++number) {
    const std::unique_ptr<Simulator> simulator = make_simulator(shuffled_level(number));
    lead += measure_pass_rate(*simulator, {.crowd = {.styles = {0, 0, 0, 1}}}, 200, 1).share.value / 8;
    lead -= measure_pass_rate(*simulator, {.crowd = {.styles = {0, 1, 0, 0}}}, 200, 1).share.value / 8;
  }
  CHECK(lead > 0.05);
}

TEST_CASE("aiming at a pass rate holds in fresh games, from easy to hard") {
  const double wanted = GENERATE(0.25, 0.55, 0.85);
  Spec spec = spec_from("{game: stack, deck: 11, layout: {tiles: 66, layers: 6}}");
  spec.chapters[0].aim = Aim{.band = band_round(wanted)};
  const Made made = make_level(spec, {1});
  CHECK(made.shortfall.empty());
  CHECK(std::abs(fresh_pass_rate(made.level.board) - wanted) < 0.06);
}

TEST_CASE("tuning moves a deal's pass rate by its listed swaps, and they are few") {
  const Board board = shuffled_level(GENERATE(1, 2));
  const double before = fresh_pass_rate(board);
  const double wanted = before < 0.5 ? before + 0.25 : before - 0.25;
  const Tuning tuning = tune(board, wanted, {}, 1, {});
  REQUIRE(tuning.change.decision.verdict == Verdict::solvable);
  CHECK(std::abs(tuning.after.share.value - wanted) <= 0.03);
  CHECK(std::abs(fresh_pass_rate(tuning.change.board) - wanted) < 0.06);
  CHECK(replay(tuning.change.board, tuning.change.decision.solution).outcome == Outcome::won);
  CHECK(tuning.change.swaps.size() <= 4);

  std::vector<std::string> kinds = tile_kinds(board);
  for (const auto& [first, second] : tuning.change.swaps) std::swap(kinds[first], kinds[second]);
  Board swapped = board;
  set_tile_kinds(swapped, kinds);
  CHECK(digest(swapped) == digest(tuning.change.board));
}

TEST_CASE("a level that has the pass rate already is left as it is") {
  const Board board = shuffled_level(1);
  const Tuning tuning = tune(board, fresh_pass_rate(board), {}, 1, {});
  CHECK(tuning.change.decision.verdict == Verdict::solvable);
  CHECK(tuning.change.swaps.empty());
}

TEST_CASE("a pass rate that is out of reach is refused, with the nearest that was found") {
  const Tuning tuning = tune(pile_of("AAABBB"), 0.4, {}, 1, {});
  CHECK(tuning.change.decision.verdict != Verdict::solvable);
  CHECK(contains(tuning.change.decision.reason, "the nearest pass rate that was found is 100.0%"));
}
