#include "difficulty/crowd_fit.hpp"

#include <algorithm>
#include <cmath>

#include "difficulty/share_regression.hpp"
#include "tests/catch.hpp"
#include "tests/support.hpp"

namespace tileproof {
namespace {

double rate_of_crowd(const Crowd& crowd, const Observation& level) {
  const BySkill shares = crowd.at_level(level_number(level.name)).shares();
  double simulated = 0;
  for (std::size_t style = 0; style < level.by_style.size(); ++style)
    simulated += crowd.style_shares().at(style) * dot(shares, level.by_style[style]);
  return crowd.pass_rate_at(simulated);
}

// Levels that each start to be won at a skill of their own, with what this crowd's attempts come to.
std::vector<Observation> results_of(const Crowd& people, int count, int attempts, std::uint64_t seed) {
  Random random{seed};
  std::vector<Observation> levels;
  for (int number = 1; number <= count; ++number) {
    Observation level{.name = "level-" + std::to_string(number), .attempts = attempts};
    level.by_style.resize(people.styles == Crowd().styles ? 1 : style_count);
    for (BySkill& rates : level.by_style) {
      const double threshold = 1.4 * random.unit() - 0.2;
      const double steepness = 3 + 9 * random.unit();
      for (int step = 0; step < skill_steps; ++step)
        rates[step] = 1 / (1 + std::exp(steepness * (threshold - skill_at(step))));
    }
    const double rate = rate_of_crowd(people, level);
    for (int attempt = 0; attempt < attempts; ++attempt) level.wins += random.chance(rate) ? 1 : 0;
    levels.push_back(level);
  }
  return levels;
}

// The most that two crowds differ by on levels that no fit has seen.
double widest_gap(const Crowd& a, const Crowd& b, int count) {
  constexpr std::uint64_t unseen = 999;
  double gap = 0;
  for (const Observation& level : results_of(a, count, 1, unseen))
    gap = std::max(gap, std::abs(rate_of_crowd(a, level) - rate_of_crowd(b, level)));
  return gap;
}

const Crowd two_camps{.weights = {0, 3, 0, 0, 0, 0, 0, 0, 2, 0, 0}};
const Crowd middling{.weights = {0, 0, 0, 0, 1, 2, 1, 0, 0, 0, 0}};

}  // namespace

TEST_CASE("the fit recovers a planted mix of skills") {
  const Calibration fit = fit_crowd(results_of(two_camps, 60, 2000, 1), "stack");
  CHECK(fit.crowd.game == "stack");
  CHECK(widest_gap(fit.crowd, two_camps, 60) < 0.025);
  CHECK(fit.crowd.shares()[4] + fit.crowd.shares()[5] < 0.1);
  CHECK(fit.error_before > 0.05);
  CHECK(fit.error_after < 0.012);
  CHECK(fit.reach == Reach::within);
}

TEST_CASE("the fit recovers a planted mix of styles, together with the skills") {
  Crowd people = two_camps;
  people.styles = {0, 3, 0, 1};
  const Calibration fit = fit_crowd(results_of(people, 60, 2000, 1), "stack");
  CHECK(std::abs(fit.crowd.style_shares()[1] - 0.75) < 0.05);
  CHECK(std::abs(fit.crowd.style_shares()[3] - 0.25) < 0.05);
  CHECK(widest_gap(people, fit.crowd, 60) < 0.03);
}

TEST_CASE("the fit recovers a planted drift, up or down") {
  for (const double per_level : {0.005, -0.008}) {
    Crowd people = middling;
    people.drift = {per_level, 1, 60};
    const Calibration fit = fit_crowd(results_of(people, 60, 500, 2), "stack");
    CHECK(std::abs(fit.crowd.drift.per_level - per_level) < 0.0007);
    CHECK(fit.crowd.drift.first == 1);
    CHECK(fit.crowd.drift.last == 60);
    CHECK(widest_gap(fit.crowd, people, 60) < 0.04);
  }
}

TEST_CASE("the fit finds no drift and no odds in noise") {
  for (std::uint64_t seed = 1; seed <= 10; ++seed) {
    const Calibration fit = fit_crowd(results_of(middling, 40, 40, seed), "stack");
    CHECK(fit.drift_was_tried);
    CHECK(fit.crowd.drift == Crowd::Drift{});
    CHECK(fit.crowd.odds == 1);
  }
}

TEST_CASE("levels without numbers have no drift to look for") {
  std::vector<Observation> levels = results_of(middling, 20, 100, 1);
  for (Observation& level : levels) level.name += "-9999999";
  CHECK_FALSE(fit_crowd(levels, "stack").drift_was_tried);
}

TEST_CASE("rows of many attempts outweigh more rows of few") {
  std::vector<Observation> levels = results_of(two_camps, 20, 2000, 3);
  for (const Observation& level : results_of(Crowd{.weights = {0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0}}, 40, 2, 4))
    levels.push_back(level);
  CHECK(widest_gap(fit_crowd(levels, "stack").crowd, two_camps, 20) < 0.04);
}

TEST_CASE("one huge row does not rule the fit, and is listed") {
  std::vector<Observation> levels = results_of(middling, 30, 300, 5);
  const auto by_rate = [](const Observation& level) { return level.rate(); };
  Observation& easiest = *std::ranges::max_element(levels, {}, by_rate);
  Observation& hardest = *std::ranges::min_element(levels, {}, by_rate);
  easiest.attempts = hardest.attempts = hardest.wins = 1'000'000'000;
  const Calibration fit = fit_crowd(levels, "stack");
  CHECK(widest_gap(fit.crowd, middling, 30) < 0.05);
  for (const Prediction& prediction : fit.predictions) {
    Surprise expected = Surprise::none;
    if (prediction.level.name == easiest.name) expected = Surprise::harder;
    if (prediction.level.name == hardest.name) expected = Surprise::easier;
    CHECK(prediction.surprise == expected);
  }
}

TEST_CASE("a level's prediction owes nothing to its own row, or to the order of the rows") {
  std::vector<Observation> levels = results_of(middling, 10, 300, 6);
  const Calibration fit = fit_crowd(levels, "stack");
  std::ranges::reverse(levels);
  CHECK(fit_crowd(levels, "stack").crowd == fit.crowd);
  levels.back().wins = levels.back().rate() < 0.5 ? 300 : 0;
  const Calibration changed = fit_crowd(levels, "stack");
  CHECK(changed.crowd != fit.crowd);
  CHECK(changed.predictions[0].after == fit.predictions[0].after);
}

TEST_CASE("odds carry the fit past the beginners and the experts") {
  for (const Crowd& people :
       {Crowd{.weights = {1}, .odds = 0.3}, Crowd{.weights = {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1}, .odds = 5}}) {
    const Calibration fit = fit_crowd(results_of(people, 60, 2000, 8), "stack");
    CHECK(fit.reach != Reach::within);
    CHECK(widest_gap(fit.crowd, people, 60) < 0.03);
    CHECK(std::abs(people.simulated_at(people.pass_rate_at(0.4)) - 0.4) < 1e-12);
  }
}

TEST_CASE("people beyond the beginners or the experts are noticed") {
  std::vector<Observation> levels = results_of(Crowd{.weights = {1}}, 40, 1000, 7);
  CHECK(fit_crowd(levels, "stack").reach == Reach::within);
  for (Observation& level : levels) level.wins /= 2;
  CHECK(fit_crowd(levels, "stack").reach == Reach::weaker);
  for (Observation& level : levels) level.wins = level.attempts;
  CHECK(fit_crowd(levels, "stack").reach == Reach::stronger);
}

}  // namespace tileproof
