#include "tasks/assemble.hpp"

#include <fmt/format.h>

#include <set>

#include "check/replay.hpp"
#include "formats/difficulty.hpp"
#include "formats/encoding.hpp"
#include "formats/json.hpp"
#include "formats/level.hpp"
#include "formats/manifest.hpp"
#include "formats/measures.hpp"
#include "model/dealing.hpp"
#include "solver/solve.hpp"
#include "store/load.hpp"
#include "system/threads.hpp"
#include "tasks/alarm.hpp"
#include "tasks/layouts.hpp"
#include "tasks/report.hpp"

namespace tileproof {
namespace {

constexpr int most_repeats = 50;

// A level with its file.
struct Piece {
  PackEntry entry;
  std::string bytes;
  Level level;
  bool reused = false;
  bool in_place = false;
};

// All that the one thread that takes levels in order needs of a piece, so that it has little to do.
struct Ready {
  Piece piece;
  std::uint64_t digest = 0;
  std::string row;  // of the report
};

Level parse_level(const std::string& bytes) { return read_level(read_json(decode_text(bytes))); }

void require_still_solvable(const Level& edited) {
  if (!is_layout(edited)) {
    if (replay(edited.board, edited.solution.value_or(Moves{})).outcome == Outcome::won) return;
    throw InputError("this level was edited, and its solution no longer wins; mend it, or use --reroll");
  }
  LevelResult result{.level = edited};
  decide_layout(result, {.nodes = Spec().nodes});
  if (result.decision.verdict != Verdict::solvable)
    throw InputError("this layout was edited, and " + result.decision.reason + "; mend it, or use --reroll");
}

class Assembler {
 public:
  Assembler(PackPlan plan, PackWriter& writer, const Listener& listener)
      : plan_(std::move(plan)),
        manifest_(plan_.manifest),
        writer_(writer),
        listener_(listener),
        alarm_(plan_.seconds),
        own_recipe_(recipe_id(manifest_.recipe)) {
    specs_.emplace(own_recipe_, std::move(plan_.spec));
    for (const auto& [id, recipe] : manifest_.earlier) {
      if (id != own_recipe_) specs_.emplace(id, spec_of(recipe));
    }
    seen_.insert(plan_.unwanted.begin(), plan_.unwanted.end());
    // Kept levels stay whatever their numbers, so the new ones must give way to all of them.
    for (const auto& [number, order] : plan_.orders) {
      if (order.kept) seen_.insert(digest_number(check_kept(order)));
    }
  }

  PackSummary run(int jobs) {
    std::vector<int> numbers;
    for (int number = 1; number <= specs_.at(own_recipe_).count; ++number) {
      if (manifest_.shard.has(number)) numbers.push_back(number);
    }
    writer_.begin();
    ReportFile report(writer_.folder() / "report.html", html_report, manifest_.name);
    listener_.progress(0, numbers.size());
    with_threads(jobs, [&] {
      in_order(jobs, numbers.size(), [&](std::size_t i) -> std::function<void()> {
        return [&, i, ready = prepare(obtain(order_for(numbers[i])), i)]() mutable {
          report.add_row(accept(std::move(ready), i));
          listener_.progress(i + 1, numbers.size());
        };
      });
    });
    report.commit();
    std::erase_if(manifest_.earlier,
                  [&](const auto& recipe) { return !recipes_used_.contains(recipe.first); });
    manifest_.earlier.erase(own_recipe_);
    writer_.finish(manifest_);
    return summary_;
  }

 private:
  [[nodiscard]] Order order_for(int number) const {
    const auto order = plan_.orders.find(number);
    return order != plan_.orders.end() ? order->second : Order{{.number = number, .recipe = own_recipe_}};
  }

  [[nodiscard]] Path path_in(const Path& pack, const PackEntry& entry) const {
    return pack / level_path(manifest_.name, entry);
  }

  // A shipped level may have been touched up by hand. It is kept all the same, as long as it can be won.
  [[nodiscard]] Board check_kept(const Order& order) const {
    const Path path = path_in(*order.from, order.entry);
    return within_file(path_text(path), [&] {
      const std::string bytes = order.bytes.empty() ? read_file(path) : order.bytes;
      const Level level = parse_level(bytes);
      if (checksum(bytes) == order.entry.sha256) return level.board;
      require_still_solvable(level);
      listener_.warning(path_text(path) +
                        ": this level was edited; it is kept, but the manifest cannot make it again");
      return level.board;
    });
  }

  [[nodiscard]] Piece reuse(const Path& pack, PackEntry entry, std::string bytes) const {
    Level level = within_file(path_text(path_in(pack, entry)), [&] { return parse_level(bytes); });
    return {std::move(entry), std::move(bytes), std::move(level), true, same_file(pack, writer_.folder())};
  }

  [[nodiscard]] std::optional<Piece> fetch(const Path& pack, PackEntry entry, bool as_it_is) const {
    if (!as_it_is && !path_exists(path_in(pack, entry))) return std::nullopt;
    std::string bytes = read_file(path_in(pack, entry));
    if (as_it_is && checksum(bytes) != entry.sha256) {
      entry.sha256 = checksum(bytes);
      entry.edited = true;
    }
    if (checksum(bytes) != entry.sha256) return std::nullopt;
    return reuse(pack, std::move(entry), std::move(bytes));
  }

  [[nodiscard]] Piece make(PackEntry entry) const {
    const auto spec = specs_.find(entry.recipe);
    if (spec == specs_.end())
      throw InputError(fmt::format("the manifest lacks the recipe of level {}", entry.number));
    Made made = make_level(spec->second, {entry.number, entry.rerolls, entry.repeats},
                           {alarm_.start(listener_.cancel)});
    Level level = finished_level(made, manifest_.name, entry.number);
    std::string bytes = json_document(level_tree(level));
    entry.sha256 = checksum(bytes);
    entry.edited = false;
    entry.shortfall = std::move(made.shortfall);
    return {std::move(entry), std::move(bytes), std::move(level)};
  }

  // Takes the level from wherever it is ready, and only then makes it. A new level is stored at once, so that
  // a kill does not lose it while it waits for its turn.
  [[nodiscard]] Piece obtain(const Order& order) const {
    std::optional<Piece> piece;
    const auto done = writer_.journal().find(order.entry.number);
    if (!order.kept && done != writer_.journal().end() && done->second.recipe == order.entry.recipe &&
        done->second.rerolls == order.entry.rerolls && done->second.repeats >= order.entry.repeats) {
      piece = fetch(writer_.folder(), done->second, false);
    }
    if (!piece && !order.bytes.empty()) piece = reuse(*order.from, order.entry, order.bytes);
    if (!piece && order.from != nullptr) piece = fetch(*order.from, order.entry, order.kept);
    if (!piece) piece = make(order.entry);
    if (!piece->in_place) writer_.add(piece->entry, piece->bytes);
    return std::move(*piece);
  }

  // `index` is its place in the report.
  [[nodiscard]] Ready prepare(Piece piece, std::size_t index) const {
    LevelResult result{.file = level_path(manifest_.name, piece.entry),
                       .level = piece.level,
                       .shortfall = piece.entry.shortfall,
                       .is_rejected = !piece.entry.shortfall.empty()};
    if (piece.entry.edited && freshness_of(piece.level) == Freshness::stale) {
      result.level.warnings.push_back({{}, "it was edited, so its figures are stale; `report` measures it"});
    }
    if (piece.level.solution) result.decision = {Verdict::solvable, *piece.level.solution};
    const std::uint64_t nodes = specs_.at(own_recipe_).nodes;
    if (is_layout(piece.level)) {
      decide_layout(result, {.nodes = nodes});
      show_deal(result);
    } else if (result.is_rejected && !piece.level.solution) {
      decide_rejected(result, {.nodes = nodes, .cancel = listener_.cancel});
    }
    add_frames(result);
    review_in_pack(result, specs_.at(own_recipe_), piece.entry.number, index);
    const std::uint64_t digest = digest_number(piece.level.board);
    return {std::move(piece), digest, html_report.row(result, index)};
  }

  // Of two equal levels the one with the lower number stays, and the other is made again. Returns its row.
  std::string accept(Ready ready, std::size_t index) {
    const Piece& piece = ready.piece;
    const Order order = order_for(piece.entry.number);
    // Two levels may share a layout, as in link most do: their deals will differ.
    const bool fixed =
        order.kept || is_layout(piece.level) || specs_.at(own_recipe_).pinned.contains(piece.entry.number);
    while (piece.entry.shortfall.empty() && !seen_.insert(ready.digest).second && !fixed) {
      Piece next = std::move(ready.piece);
      if (next.entry.repeats >= most_repeats) {
        next.entry.shortfall =
            "it equals another level; the spec has too few different ones, so use more tiles or kinds";
      } else {
        ++next.entry.repeats;
        next = make(next.entry);
      }
      writer_.add(next.entry, next.bytes);
      ready = prepare(std::move(next), index);
    }
    const PackEntry& entry = piece.entry;
    const std::string file = level_path(manifest_.name, entry);
    if (!piece.reused && entry.repeats == order.entry.repeats && !order.entry.sha256.empty() &&
        entry.sha256 != order.entry.sha256) {
      listener_.warning(
          file +
          " differs from the level that the manifest lists, which was edited or made by another "
          "version of tileproof; use --keep to take that one over");
    }
    ++(piece.reused ? summary_.reused : summary_.made);
    if (!entry.shortfall.empty())
      summary_.shortfalls.push_back(path_text(writer_.folder() / file) + ": " + entry.shortfall);
    if (entry.shortfall.empty() && was_pushed(piece.level.difficulty)) ++summary_.pushed;
    if (entry.shortfall.empty() && piece.level.deal_seeds.empty())
      summary_.most_dead = std::max(summary_.most_dead, dead_share_in(piece.level.difficulty));
    recipes_used_.insert(entry.recipe);
    manifest_.entries[entry.number] = entry;

    return std::move(ready.row);
  }

  PackPlan plan_;
  Manifest& manifest_;
  PackWriter& writer_;
  const Listener& listener_;
  mutable Alarm alarm_;
  std::string own_recipe_;
  std::map<std::string, Spec> specs_;
  std::set<std::uint64_t> seen_;
  std::set<std::string> recipes_used_;
  PackSummary summary_;
};

}  // namespace

Level finished_level(const Made& made, const std::string& pack_name, int number) {
  Level level = made.level;
  level.name = level_name(pack_name, number);
  record_difficulty(level, made.difficulty, made.target);
  return level;
}

PackSummary assemble_pack(PackPlan plan, PackWriter& writer, int jobs, const Listener& listener) {
  return Assembler(std::move(plan), writer, listener).run(jobs);
}

}  // namespace tileproof
