#include "formats/difficulty.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "formats/curve.hpp"
#include "formats/dealer.hpp"
#include "model/limits.hpp"

namespace tileproof {
namespace {

double rounded(double value, double scale = 1e4) { return std::round(value * scale) / scale; }

std::vector<double> rounded(std::vector<double> values, double scale) {
  for (double& value : values) value = rounded(value, scale);
  return values;
}

Tree rate_tree(Tree tree, Estimate rate) {
  tree.set("win_rate", rounded(rate.value)).set("low", rounded(rate.low)).set("high", rounded(rate.high));
  return tree;
}

std::vector<double> written_settings(const PassRate& rate) {
  const std::size_t step = rate.dial == Dial::seconds ? seconds_a_setting : 1;
  std::vector<double> rates;
  for (std::size_t from = 0; from < rate.by_dial.size(); from += step)
    rates.push_back(rate.by_dial[std::min(from + step, rate.by_dial.size()) - 1]);
  return rates;
}

// The hardest setting at which the player still passes so often.
void add_dial(const PlayerResult& result, Dial dial, double pass_rate, Tree& tree) {
  const auto passing =
      std::ranges::count_if(result.pass_rates, [&](double rate) { return rate >= pass_rate; });
  if (passing > 0)
    tree.set("suggested",
             static_cast<int>(dial == Dial::moves ? std::ssize(result.pass_rates) - passing + 1 : passing));
  if (result.losers_progress) tree.set("losers_progress", rounded(*result.losers_progress, 1000));
  tree.set("dead_locks", rounded(result.dead_locks)).set("pass_rates", rounded(result.pass_rates, 1000));
}

Tree player_tree(const PlayerResult& result) {
  Tree tree =
      rate_tree(Tree::map().set("name", name_of(result.player)).set("plays", result.plays), result.win_rate);
  if (result.win_rate.value > 0) tree.set("attempts", rounded(1 / result.win_rate.value, 100));
  tree.set("progress", rounded(result.progress, 1000));
  if (result.seconds) tree.set("seconds", rounded(*result.seconds, 10));
  if (result.timed) tree.set("timed", rate_tree(Tree::map(), *result.timed));
  if (result.boosted) {
    tree.set("boosted",
             rate_tree(Tree::map(), *result.boosted).set("used", rounded(result.boosters_used, 100)));
  }
  return tree;
}

// The target, with the value that the level has for it.
Tree target_tree(const Target& target, const Difficulty& difficulty) {
  const Estimate made = target.measured_in(difficulty);
  Tree tree = Tree::map().set("measure", measure_names.at(static_cast<std::size_t>(target.measure)));
  if (target.is_of_a_player()) tree.set("player", name_of(target.player));
  tree.set("from", target.low).set("to", target.high).set("met", target.miss(made.value) == 0);
  tree.set("value", rounded(made.value)).set("low", rounded(made.low)).set("high", rounded(made.high));
  return tree;
}

Tree push_tree(const Push& push) {
  Tree tree = Tree::map().set("by", Push::means_names.at(static_cast<std::size_t>(push.by)));
  tree.set("fair", rounded(push.fair, 1000)).set("shuffles", push.shuffles);
  return tree.set("changed_tiles", push.changed_tiles);
}

Player read_player(const Tree& value) {
  return static_cast<Player>(as_choice(value, {player_names.begin(), player_names.end()}));
}

double read_value(const Tree& value, const Target& target) {
  return target.measure == Measure::score ? as_number(value, 0, 100) : as_share(value);
}

void read_curved_aim(const Tree& value, Aim& aim) {
  const Fields fields(value, {"curve", "saw", "spikes", "rests", "tolerance"});
  aim.curve = read_curve(fields, {.read = [&](const Tree& number) { return read_value(number, aim.band); },
                                  .spike_sign = aim.band.rises_with_ease() ? -1.0 : 1.0,
                                  .takes_marks = true});
  if (const Tree* tolerance = fields.find("tolerance")) aim.tolerance = read_value(*tolerance, aim.band);
}

void read_band(const Tree& value, Target& band) {
  if (value.items.size() != 2) refuse_value(value, "a band of two numbers, [low, high]");
  band.low = read_value(value.items[0], band);
  band.high = read_value(value.items[1], band);
  if (band.low > band.high) throw InputError(value.place, "the band's lower end must come first");
}

}  // namespace

Tree pass_rate_tree(const PassRate& rate) {
  Tree tree = Tree::map().set("value", rounded(rate.share.value));
  tree.set("low", rounded(rate.share.low)).set("high", rounded(rate.share.high));
  tree.set("grade", rate.grade()).set("plays", rate.plays).set("calibrated", rate.calibrated);
  if (rate.seconds) tree.set("seconds", rounded(*rate.seconds, 10));
  tree.set("by_skill", rounded({rate.by_skill.begin(), rate.by_skill.end()}, 1000));
  if (!rate.by_dial.empty()) tree.set("by_dial", rounded(written_settings(rate), 1000));
  return tree;
}

Tree deals_tree(const Deals& deals) {
  constexpr double places = 1e4;
  Tree tree = Tree::map().set("deals", deals.count()).set("solvable", deals.solvable);
  tree.set("unsolvable", deals.unsolvable).set("unknown", deals.unknown);
  tree.set("low", std::floor(deals.share.low * places) / places);
  tree.set("high", std::ceil(deals.share.high * places) / places);
  tree.set("dead_share", rounded(deals.dead_share()));
  Tree spread = Tree::map().set("unlucky", rounded(deals.unlucky, 100));
  spread.set("typical", rounded(deals.typical, 100)).set("lucky", rounded(deals.lucky, 100));
  tree.set("spread", std::move(spread));
  if (deals.solvable_seed) tree.set("solvable_seed", deal_seed_text(*deals.solvable_seed));
  return tree;
}

bool was_pushed(const Tree& difficulty) {
  const Tree* push = difficulty.find("push");
  const Tree* means = push == nullptr ? nullptr : push->find("by");
  return means != nullptr && means->text != Push::means_names[0];
}

double dead_share_in(const Tree& difficulty) {
  const Tree* deals = difficulty.find("deals");
  const Tree* share = deals == nullptr ? nullptr : deals->find("dead_share");
  return share == nullptr ? 0 : as_share(*share);
}

std::optional<DealSeed> solvable_seed_in(const Tree& difficulty) {
  const Tree* deals = difficulty.find("deals");
  const Tree* seed = deals == nullptr ? nullptr : deals->find("solvable_seed");
  return seed == nullptr ? std::nullopt : std::optional(as_deal_seed(*seed));
}

Tree difficulty_tree(const Difficulty& difficulty, const std::optional<Target>& target) {
  const bool aims_at_a_rate =
      target && (target->measure == Measure::win_rate || target->measure == Measure::pass_rate);
  const double pass_rate = aims_at_a_rate ? rounded((target->low + target->high) / 2) : 0.5;
  Tree players = Tree::list();
  for (const PlayerResult& result : difficulty.players) {
    players.items.push_back(player_tree(result));
    if (difficulty.dial != Dial::none) add_dial(result, difficulty.dial, pass_rate, players.items.back());
  }
  Tree tree = Tree::map();
  tree.set("model", Difficulty::model).set("pass_rate", pass_rate_tree(difficulty.pass_rate));
  tree.set("score", difficulty.score.value);
  tree.set("score_low", difficulty.score.low).set("score_high", difficulty.score.high);
  tree.set("grade", difficulty.grade()).set("players", std::move(players));
  tree.set("deaths", rounded(difficulty.deaths, 1000)).set("pressure", rounded(difficulty.pressure, 100));
  tree.set("death_map", rounded(difficulty.death_map, 100));
  if (difficulty.dial != Dial::none)
    tree.set("dial", difficulty.dial == Dial::moves ? "moves" : "score").set("suggested_for", pass_rate);
  if (target) tree.set("target", target_tree(*target, difficulty));
  if (difficulty.push) tree.set("push", push_tree(*difficulty.push));
  if (difficulty.unblocked) {
    Tree blockers = Tree::map().set("pass_rate_without", rounded(*difficulty.unblocked));
    tree.set("blockers",
             blockers.set("cost", rounded(*difficulty.unblocked - difficulty.pass_rate.share.value)));
  }
  if (difficulty.deals) tree.set("deals", deals_tree(*difficulty.deals));
  return tree;
}

Target read_target(const Tree& value) {
  const Fields fields = Fields::any(value);
  Target target;
  target.measure = static_cast<Measure>(
      as_choice(fields.required("measure"), {measure_names.begin(), measure_names.end()}));
  if (const Tree* player = fields.find("player")) target.player = read_player(*player);
  target.low = read_value(fields.required("from"), target);
  target.high = read_value(fields.required("to"), target);
  return target;
}

Aim read_aim(const Tree& value, const Board& game) {
  std::vector<std::string_view> keys(measure_names.begin(), measure_names.end());
  keys.emplace_back("player");
  const Fields fields(value, keys);
  Aim aim;
  const Tree* wanted = nullptr;
  for (std::size_t i = 0; i < measure_names.size(); ++i) {
    if (!value.has(measure_names[i])) continue;
    if (wanted != nullptr) fields.exclude(wanted->key, measure_names[i]);
    wanted = value.find(measure_names[i]);
    aim.band.measure = static_cast<Measure>(i);
  }
  if (wanted == nullptr)
    throw InputError(value.place, "'difficulty' needs a 'pass_rate', a 'win_rate' or a 'score'");
  fields.exclude("score", "player");
  fields.exclude("pass_rate", "player");

  const bool has_greedy = traits_of(game).has_greedy_player;
  aim.band.player = has_greedy ? Player::greedy : Player::casual;
  if (const Tree* player = fields.find("player")) {
    aim.band.player = read_player(*player);
    if (aim.band.player == Player::greedy && !has_greedy)
      refuse_value(*player, "random, casual or planner for " + std::string(game_name(game)));
  }
  aim.tolerance = 0.03 * aim.band.scale();
  if (wanted->is_list()) {
    read_band(*wanted, aim.band);
  } else if (wanted->has("min") || wanted->has("max")) {
    refuse_value(*wanted, "a band written as [from, to], one number, or a curve");
  } else if (wanted->is_map()) {
    read_curved_aim(*wanted, aim);
  } else {
    aim.curve.points.push_back({1, read_value(*wanted, aim.band)});
  }
  return aim;
}

void require_measured(const Target& target, const Conditions& conditions, Place place) {
  if (target.is_measured_under(conditions)) return;
  throw InputError(place, target.measure == Measure::timed_win_rate
                              ? "'timed_win_rate' needs a 'time_limit' outside 'rules'"
                              : "'boosted_win_rate' needs 'boosters'");
}

void read_conditions(const Fields& fields, Conditions& conditions) {
  constexpr int most_uses = 99;
  if (const Tree* value = fields.find("boosters")) {
    const Fields boosters(*value, {"undo", "shuffle", "move_out", "revive"});
    conditions.boosters = {};
    boosters.read("undo", conditions.boosters.undo, 0, most_uses);
    boosters.read("shuffle", conditions.boosters.shuffle, 0, most_uses);
    boosters.read("move_out", conditions.boosters.move_out, 0, most_uses);
    boosters.read("revive", conditions.boosters.revive, 0, most_uses);
  }
  fields.read("time_limit", conditions.time_limit, 0, limits::time_limit);
}

}  // namespace tileproof
