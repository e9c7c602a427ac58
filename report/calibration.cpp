#include "report/calibration.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "formats/crowd.hpp"
#include "model/support/text.hpp"
#include "report/terminal/scatter.hpp"

namespace tileproof {
namespace {

std::string mix_text(const Crowd& crowd) {
  const BySkill shares = crowd.shares();
  std::string skills = "  skill   ";
  std::string attempts = "  attempts";
  for (int step = 0; step < skill_steps; ++step) {
    skills += fmt::format("{:5.1f}", skill_at(step));
    attempts += fmt::format("{:4.0f}%", 100 * shares[step]);
  }
  return skills + "\n" + attempts + "\n";
}

std::string styles_text(const Crowd& crowd) {
  if (crowd.styles == Crowd().styles) return "";
  const ByStyle shares = crowd.style_shares();
  std::vector<std::string> parts;
  parts.reserve(style_count);
  for (int style = 0; style < style_count; ++style)
    parts.push_back(fmt::format("{} {:.0f}%", style_names.at(style), 100 * shares[style]));
  return "  styles: " + joined(parts, ", ") + "\n";
}

std::string drift_text(const Calibration& calibration) {
  const Crowd::Drift& drift = calibration.crowd.drift;
  if (!calibration.drift_was_tried) return "No drift was looked for: there are too few numbered levels.\n";
  if (drift.per_level == 0) return "No drift along the level numbers: one does not predict better.\n";
  const double change = std::abs(drift.per_level) * (drift.last - drift.first);
  return fmt::format("Skill {} by {:.2f} from level {} to level {}; the mix above is that of the middle.\n",
                     drift.per_level > 0 ? "rises" : "falls", change, drift.first, drift.last);
}

std::string odds_text(const Crowd& crowd) {
  if (crowd.odds == 1) return "";
  return fmt::format(
      "People's odds of winning are {:.2f} times this mix's: where it wins 50%, they win {:.0f}%.\n",
      crowd.odds, 100 * crowd.pass_rate_at(0.5));
}

std::string errors_text(const Calibration& calibration) {
  std::string text =
      fmt::format("Mean error on levels held out of the fit: {:.1f} points before, {:.1f} after.\n",
                  100 * calibration.error_before, 100 * calibration.error_after);
  if (calibration.error_after >= calibration.error_before)
    text += "The fit predicts no better than the crowd that is not calibrated; more levels may help.\n";
  if (calibration.reach == Reach::weaker) {
    text +=
        "People lie beyond the crowd's skills: they win less often than its beginners do.\n"
        "Check the levels' rules, and whether games that people quit count as attempts.\n";
  }
  if (calibration.reach == Reach::stronger) {
    text +=
        "People lie beyond the crowd's skills: they win more often than its experts do.\n"
        "Check the levels' rules, and whether wins with boosters are counted.\n";
  }
  return text;
}

std::string plot_text(const Calibration& calibration) {
  std::vector<ScatterPoint> points;
  points.reserve(calibration.predictions.size());
  for (const Prediction& prediction : calibration.predictions)
    points.push_back({prediction.after, prediction.level.rate()});
  return scatter_plot(points, "predicted", "observed") +
         "A digit counts levels, and # is ten or more. The dots are where the two agree.\n";
}

// The furthest off come first.
std::string surprises_text(const Calibration& calibration, Surprise surprise, std::string_view word) {
  std::vector<Prediction> found = calibration.predictions;
  std::erase_if(found, [&](const Prediction& prediction) { return prediction.surprise != surprise; });
  if (found.empty()) return fmt::format("People find no level much {} than predicted.\n", word);
  std::ranges::stable_sort(found, {}, [](const Prediction& prediction) {
    return -std::abs(prediction.after - prediction.level.rate());
  });
  std::string text =
      fmt::format("People find {} much {} than predicted:\n", counted(std::ssize(found), "level"), word);
  for (const Prediction& prediction : found) {
    const Observation& level = prediction.level;
    text += fmt::format("  {}: {:.0f}% of {} won, {:.0f}% predicted{}\n", printable(level.name),
                        100 * level.rate(), counted(level.attempts, "attempt"), 100 * prediction.after,
                        level.won_though_dead ? "; it is proved unsolvable" : "");
  }
  return text;
}

double to_four_places(double value) { return std::round(value * 1e4) / 1e4; }

Tree prediction_tree(const Prediction& prediction) {
  constexpr std::array surprises{"none", "harder", "easier"};
  const Observation& level = prediction.level;
  Tree tree = Tree::map().set("name", level.name).set("file", level.file);
  tree.set("attempts", static_cast<std::uint64_t>(level.attempts));
  tree.set("wins", static_cast<std::uint64_t>(level.wins));
  tree.set("observed", to_four_places(level.rate()));
  tree.set("before", to_four_places(prediction.before)).set("after", to_four_places(prediction.after));
  tree.set("surprise", surprises.at(static_cast<std::size_t>(prediction.surprise)));
  return tree.set("won_though_dead", level.won_though_dead);
}

}  // namespace

std::string calibration_text(const Calibration& calibration) {
  std::int64_t attempts = 0;
  for (const Prediction& prediction : calibration.predictions) attempts += prediction.level.attempts;
  std::string text =
      fmt::format("The crowd that fits {} on {} of {}:\n", counted(attempts, "attempt"),
                  counted(std::ssize(calibration.predictions), "level"), calibration.crowd.game);
  text += mix_text(calibration.crowd) + styles_text(calibration.crowd);
  text += drift_text(calibration);
  text += odds_text(calibration.crowd);
  text += errors_text(calibration);
  text += "\n" + plot_text(calibration) + "\n";
  text += surprises_text(calibration, Surprise::harder, "harder");
  text += surprises_text(calibration, Surprise::easier, "easier");
  return text;
}

Tree calibration_tree(const Calibration& calibration) {
  constexpr std::array reach_names{"within", "weaker", "stronger"};
  Tree levels = Tree::list();
  for (const Prediction& prediction : calibration.predictions)
    levels.items.push_back(prediction_tree(prediction));
  Tree tree = Tree::map().set("crowd", crowd_tree(calibration.crowd));
  tree.set("error_before", to_four_places(calibration.error_before));
  tree.set("error_after", to_four_places(calibration.error_after));
  tree.set("reach", reach_names.at(static_cast<std::size_t>(calibration.reach)));
  return tree.set("levels", std::move(levels));
}

}  // namespace tileproof
