#include "formats/measures.hpp"

#include <algorithm>
#include <string>
#include <string_view>
#include <utility>

#include "formats/difficulty.hpp"
#include "model/dealing.hpp"
#include "model/support/numbers.hpp"
#include "model/support/sha256.hpp"

namespace tileproof {
namespace {

constexpr std::string_view digest_key = "measured_on";

// A level's own digest leaves out the rules that change no verdict, such as a time limit.
std::string digest_for_figures(const Level& level) {
  constexpr std::size_t digits = 16;
  return sha256(digest_with_deck(level) + describe_rules(level.board)).substr(0, digits);
}

// A hand-written `difficulty` may hold anything, so what is no number is taken as missing.
std::optional<double> figure_in(const Tree& holder, std::string_view key) {
  const Tree* value = holder.find(key);
  return value == nullptr ? std::nullopt : number_from<double>(value->text);
}

std::optional<Estimate> estimate_in(const Tree& holder, const char* value, const char* low,
                                    const char* high) {
  const std::optional<double> middle = figure_in(holder, value);
  if (!middle) return std::nullopt;
  return Estimate{*middle, figure_in(holder, low).value_or(*middle),
                  figure_in(holder, high).value_or(*middle)};
}

}  // namespace

void record_difficulty(Level& level, const Difficulty& difficulty, const std::optional<Target>& target) {
  level.difficulty = difficulty_tree(difficulty, target);
  level.difficulty.set(digest_key, digest_for_figures(level));
}

Freshness freshness_of(const Level& level) {
  const Tree& difficulty = level.difficulty;
  if (const Tree* digest = difficulty.find(digest_key))
    return digest->text == digest_for_figures(level) ? Freshness::fresh : Freshness::stale;
  const Tree* target = difficulty.find("target");
  const bool has_figures = difficulty.has("model") || (target != nullptr && target->has("met"));
  return has_figures ? Freshness::unstated : Freshness::no_figures;
}

std::optional<Target> own_target(const Level& level) {
  const Tree* stored = level.difficulty.find("target");
  return stored != nullptr ? std::optional(read_target(*stored)) : std::nullopt;
}

std::optional<Estimate> recorded_score(const Tree& difficulty) {
  if (figure_in(difficulty, "model") != Difficulty::model) return std::nullopt;
  return estimate_in(difficulty, "score", "score_low", "score_high");
}

std::optional<Estimate> recorded_for_target(const Tree& difficulty) {
  const Tree* target = difficulty.find("target");
  return target != nullptr ? estimate_in(*target, "value", "low", "high") : std::nullopt;
}

bool was_timed(const Tree& difficulty) {
  const Tree* players = difficulty.find("players");
  const auto is_timed = [](const Tree& player) { return player.has("timed"); };
  return players != nullptr && std::ranges::any_of(players->items, is_timed);
}

bool was_calibrated(const Tree& difficulty) {
  const Tree* rate = difficulty.find("pass_rate");
  const Tree* calibrated = rate != nullptr ? rate->find("calibrated") : nullptr;
  return calibrated != nullptr && calibrated->text == "true";
}

Tree without_figures(const Tree& difficulty) {
  const Tree* target = difficulty.find("target");
  if (target == nullptr) return {};
  Tree asked = Tree::map();
  for (const char* key : {"measure", "player", "from", "to"}) {
    if (const Tree* value = target->find(key)) asked.set(key, *value);
  }
  return Tree::map().set("target", std::move(asked));
}

void correct_met(Tree& difficulty) {
  constexpr double rounding = 1e-4;  // of the figures in a file
  const std::optional<Estimate> recorded = recorded_for_target(difficulty);
  if (!recorded) return;
  Tree target = *difficulty.find("target");
  const Target band{.low = figure_in(target, "from").value_or(recorded->value),
                    .high = figure_in(target, "to").value_or(recorded->value)};
  if (!target.has("met") || band.miss(recorded->value) <= rounding) return;
  target.set("met", false);
  difficulty.set("target", std::move(target));
}

}  // namespace tileproof
