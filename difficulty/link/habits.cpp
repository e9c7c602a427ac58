#include "difficulty/link/habits.hpp"

namespace tileproof {
namespace {

// A figure for the beginner and for the expert.
struct SkillRange {
  double beginner;
  double expert;

  [[nodiscard]] double at(double skill) const { return beginner + skill * (expert - beginner); }
};

constexpr SkillRange looks_a_second{4, 10};
constexpr SkillRange moves_a_second{0.9, 1.6};
constexpr SkillRange glance_shares{0.7, 0.3};
constexpr SkillRange oversights{1.5, 0.5};
constexpr SkillRange slip_chances{0.02, 0.002};
constexpr int most_nearby_looks = 8;
constexpr double sweeping_share = 0.5;

// A factor from 0.7 to 1.3, most often near 1. Nobody plays equally well every time.
double draw_form(Random& random) {
  constexpr double swing = 0.3;
  const double up = random.unit();
  const double down = random.unit();
  return 1 + swing * (up - down);
}

}  // namespace

LinkHabits draw_link_habits(double skill, Random& random) {
  LinkHabits habits;
  habits.look_seconds = draw_form(random) / looks_a_second.at(skill);
  habits.glance_share = draw_form(random) * glance_shares.at(skill);
  habits.move_seconds = draw_form(random) / moves_a_second.at(skill);
  habits.oversight = draw_form(random) * oversights.at(skill);
  habits.slip_chance = draw_form(random) * slip_chances.at(skill);
  habits.nearby_looks = random.between(0, most_nearby_looks);
  habits.sweeps = random.chance(sweeping_share);
  return habits;
}

}  // namespace tileproof
