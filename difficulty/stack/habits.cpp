// Most of the dial is noticing: from none of the half-covered tiles at skill 0 to all of them at about 0.9.
// Past that there is nothing more to see, so the top of the dial is mastery: counting, and care for the tray.
#include "difficulty/stack/habits.hpp"

#include <algorithm>

namespace tileproof {
namespace {

constexpr double mastery_from = 0.8;  // the skill at which it starts

// The chance of noticing is skill × (slope + growth × skill).
constexpr double notice_slope = 0.4;
constexpr double notice_growth = 0.8;

constexpr double beginner_slip = 0.2;
constexpr double beginner_digging = 0.4;    // as a share of an expert's liking for it
constexpr double expert_steadiness = 0.85;  // the share of its whims that it has lost
constexpr double patience_growth = 1.5;     // with the fourth power of skill

constexpr double beginner_overlook = 0.6;  // an assumption: no population was fitted with blockers

// What full skill gives, and what full mastery adds to it.
constexpr double skilled_care = 0.1;
constexpr double master_care = 0.5;
constexpr double skilled_counts_from = 5;
constexpr double master_counts_from = 18;
constexpr double master_tall = 0.1;

// Tastes are drawn evenly up to these, from 0 unless a least is given.
constexpr double least_tall = 0.03;
constexpr double most_tall = 0.25;
constexpr double most_high = 0.05;
constexpr double most_wide = 0.2;
constexpr double most_whim = 1;
constexpr double most_eagerness = 0.6;
constexpr double most_persistence = 0.35;

// The other styles.
constexpr double digger_most_tall = 0.2;
constexpr double burrower_most_tall = 0.4;  // and from where the digger ends
constexpr double single_minded_eagerness = 5;

Habits varied_habits(double skill, Random& random) {
  const double lack = 1 - skill;
  const double squared = skill * skill;
  const double mastery = std::max(0.0, (skill - mastery_from) / (1 - mastery_from));
  const double digging = beginner_digging + (1 - beginner_digging) * squared;
  const double usually_counts_from = skilled_counts_from * skill + master_counts_from * mastery;

  Habits habits;
  habits.notice = std::min(1.0, skill * (notice_slope + notice_growth * skill));
  habits.slip = beginner_slip * lack * lack * lack;
  habits.overlook = beginner_overlook * lack * lack;
  habits.rethink = 1 - most_persistence * random.unit();
  habits.patience = std::min(1.0, patience_growth * squared * squared);
  habits.tall = least_tall + digging * most_tall * random.unit() + master_tall * mastery;
  habits.high = digging * most_high * random.unit();
  habits.wide = digging * most_wide * random.unit();
  habits.whim = most_whim * random.unit() * (1 - expert_steadiness * skill);
  habits.eagerness = most_eagerness * random.unit();
  habits.care = skilled_care * skill + master_care * mastery;
  habits.counts_from = static_cast<int>(usually_counts_from * (0.5 + random.unit()));
  return habits;
}

}  // namespace

Habits draw_habits(Member member, Random& random) {
  Habits habits = varied_habits(member.skill, random);
  if (member.style == Style::varied) return habits;
  habits.eagerness = single_minded_eagerness;
  habits.care = 0;
  habits.counts_from = 0;
  habits.high = 0;
  if (member.style == Style::skimming) {
    habits.tall = 0;
  } else if (member.style == Style::digging) {
    habits.tall = digger_most_tall * random.unit();
    habits.wide = 0;
  } else {
    habits.tall = digger_most_tall + (burrower_most_tall - digger_most_tall) * random.unit();
  }
  return habits;
}

}  // namespace tileproof
