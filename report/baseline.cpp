#include "report/baseline.hpp"

#include <fmt/format.h>

#include <cmath>

#include "formats/fields.hpp"
#include "formats/json.hpp"
#include "model/support/text.hpp"
#include "report/format.hpp"

namespace tileproof {
namespace {

// A report compares six figures for each of hundreds of levels, so a 95% test would cry wolf in every run.
// Twice its reach is about four standard errors, which chance exceeds once in 10,000 figures.
constexpr double reaches = 2;

constexpr const char* pass_rate_figure = "pass rate";

}  // namespace

Baseline::Row Baseline::read_row(const Tree& row) {
  const Fields fields = Fields::any(row);
  Row result{.file = as_text(fields.required("file")), .verdict = as_text(fields.required("verdict"))};
  fields.read("name", result.name);
  const Fields difficulty = Fields::any(fields.optional("difficulty"));
  if (difficulty.find("score") == nullptr) return result;

  const auto figure = [](const Fields& of, const char* value, const char* low, const char* high,
                         double scale) {
    const auto number = [&](const char* key) { return scale * as_number(of.required(key), 0, 100); };
    return Figure{number(value), (number(high) - number(low)) / 2};
  };
  difficulty.read("model", result.model, 1, 1000);
  if (const Tree* rate = difficulty.find("pass_rate")) {
    result.figures[pass_rate_figure] = figure(Fields::any(*rate), "value", "low", "high", 100);
    Fields::any(*rate).read("calibrated", result.calibrated);
  }
  result.figures["score"] = figure(difficulty, "score", "score_low", "score_high", 1);
  for (const Tree& item : as_list(difficulty.optional("players"))) {
    const Fields player = Fields::any(item);
    result.figures[as_text(player.required("name")) + " win rate"] =
        figure(player, "win_rate", "low", "high", 100);
  }
  return result;
}

Baseline::Baseline(std::string_view report) {
  const Tree rest = read_json(report, [&](const std::string& key, const Tree& item) {
    if (key == "levels") rows_.push_back(read_row(item));
    return key == "levels";
  });
  if (!rest.has("levels")) throw InputError("this is not a report; make one with `report --out FILE.json`");
  for (std::size_t i = 0; i < rows_.size(); ++i) {
    by_file_.emplace(rows_[i].file, i);
    by_name_.emplace(rows_[i].name, i);
  }
}

void Baseline::expect(const std::string& file) {
  if (const auto same = by_file_.find(file); same != by_file_.end()) rows_[same->second].expected = true;
}

Baseline::Row* Baseline::match(const Row& now) {
  if (const auto same = by_file_.find(now.file); same != by_file_.end()) return &rows_[same->second];

  // The levels may have moved to another folder. Of several with the name, take the path that ends most
  // alike.
  Row* best = nullptr;
  std::ptrdiff_t longest = -1;
  for (auto [entry, end] = by_name_.equal_range(now.name); entry != end; ++entry) {
    Row& row = rows_[entry->second];
    const auto alike =
        std::mismatch(row.file.rbegin(), row.file.rend(), now.file.rbegin(), now.file.rend()).first -
        row.file.rbegin();
    if (row.expected || row.matched || alike <= longest) continue;
    longest = alike;
    best = &row;
  }
  return best;
}

std::string Baseline::compare(const LevelResult& result) {
  const Row now = read_row(report_row(result));
  Row* before = match(now);
  if (before == nullptr) return result.error.empty() ? std::string(new_level) : "";
  before->matched = true;
  if (before->verdict != now.verdict) return fmt::format("was {}, is {}", before->verdict, now.verdict);

  std::vector<std::string> moves;
  for (const auto& [name, figure] : now.figures) {
    const auto old = before->figures.find(name);
    if (old == before->figures.end() || (name == "score" && before->model != now.model)) continue;
    if (name == pass_rate_figure && before->calibrated != now.calibrated) continue;
    const double rounding = name == "score" ? 0.25 : 0;
    const double noise = reaches * std::hypot(figure.reach, old->second.reach) + rounding;
    if (std::abs(figure.value - old->second.value) <= noise) continue;
    moves.insert(name == pass_rate_figure ? moves.begin() : moves.end(),
                 fmt::format("{0} went from {1:.1f}{3} to {2:.1f}{3}", name, old->second.value, figure.value,
                             name == "score" ? "" : "%"));
  }
  return joined(moves, "; ");
}

std::vector<std::string> Baseline::gone() const {
  std::vector<std::string> files;
  for (const Row& row : rows_) {
    if (!row.matched) files.push_back(row.file);
  }
  return files;
}

}  // namespace tileproof
