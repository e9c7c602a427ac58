#include "tasks/levels.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "check/proof.hpp"
#include "formats/level.hpp"
#include "gen/layout.hpp"
#include "model/dealing.hpp"
#include "model/slips.hpp"
#include "model/support/text.hpp"
#include "solver/threads.hpp"
#include "store/load.hpp"
#include "store/pack.hpp"
#include "tasks/layouts.hpp"

namespace tileproof {
namespace {

void warn_of_idle_options(Level& level, const Reading& reading, bool named) {
  const Hints& hints = reading.hints;
  if (!hints.rules.items.empty()) {
    Board asked = level.board;
    hints.apply_rules(asked);
    if (describe_rules(asked) != describe_rules(level.board))
      level.warnings.push_back({{}, "--rules is overruled by the file's own rules"});
  }
  if (hints.empty && std::ranges::count(tile_kinds(level.board), *hints.empty) > 0 && !hints.empty->empty()) {
    level.warnings.push_back({{}, "--empty is not applied: it is for CSV and Tiled files"});
  }
  if (named && level.place.line > 0 &&
      (!hints.goal.is_null() || !hints.deck.empty() || hints.wall || hints.tile)) {
    level.warnings.push_back(
        {{}, "--goal, --deck, --wall and --tile are not applied: they are for CSV and Tiled files"});
  }
  if (named && reading.deal_seed && !can_be_dealt(level)) {
    level.warnings.push_back({{}, "--deal-seed is not applied: the level is dealt already"});
  }
}

// False for a spec in a folder that stands for no one layout, as the spec of a pack beside it.
bool open_spec(Tree document, const Input& input, const Reading& reading, LevelResult& result) {
  const bool takes_undealt = reading.blanks == Blanks::allowed || reading.blanks == Blanks::kept;
  if (!reading.deal_seed && !takes_undealt)
    throw InputError("this is a spec, not a level; use `generate`, or deal it with --deal-seed");
  if (reading.swept_kinds > 0) document.set("deck", reading.swept_kinds);
  const auto [recipe, spec] = gather_spec(std::move(document), input.path, reading.hints, *reading.settings);
  if (!input.named && !has_only_layout(spec)) return false;
  result.level = only_layout(spec);
  result.level.warnings = spec.warnings;
  for (const std::string& warning : recipe.warnings) result.level.warnings.push_back({{}, warning});
  if (reading.blanks == Blanks::kept && spec.chapters[0].aim)
    result.level.warnings.push_back(
        {{}, "its 'difficulty' is for `generate`; put a band in a tileproof.yaml"});
  result.spec_conditions = spec.chapters[0].conditions;
  return true;
}

// Gives the result its level. False for a file in a folder that is plainly no level.
bool open_input(const Input& input, const Reading& reading, LevelResult& result) {
  if (!input.error.empty()) throw InputError(input.error);
  return within_file(input.path, [&] {
    const std::string bytes = read_file(input.path);
    if (!input.sha256.empty() && checksum(bytes) != input.sha256) {
      throw InputError(
          "the file does not have the checksum that its pack's manifest lists; it was edited or damaged");
    }
    Loaded loaded = load_file(input.path, bytes, input.named, reading.hints, *reading.settings);
    Level& level = result.level;
    const bool takes_spec = loaded.spec && (input.named || reading.blanks == Blanks::kept);
    if (loaded.level) {
      level = std::move(*loaded.level);
    } else if (!takes_spec || !open_spec(*loaded.spec, input, reading, result)) {
      return false;
    }
    if (!input.warning.empty()) level.warnings.push_back({{}, input.warning});
    const bool may_need_encoding = loaded.is_sheet || loaded.spec || reading.has_other_sheet;
    if (input.named && !reading.hints.encoding.empty() && !may_need_encoding)
      level.warnings.push_back({{}, "--encoding is not applied: it is for CSV files"});
    warn_of_idle_options(level, reading, input.named);
    deal_level(level, reading);
    std::ranges::move(likely_slips(level.board), std::back_inserter(level.warnings));
    return true;
  });
}

// For a layout whose verdict does not depend on its kinds.
void stand_for_every_deal(Level& layout) {
  std::vector<std::string> kinds = tile_kinds(layout.board);
  std::ranges::replace(kinds, std::string(), std::string(any_deal));
  set_tile_kinds(layout.board, kinds);
}

void pass_on_warnings(const Level& level, const std::string& file, const Listener& listener) {
  for (const Warning& warning : level.warnings) listener.warning(located(file, warning.place, warning.cause));
}

}  // namespace

void deal_level(Level& level, const Reading& reading) {
  if (reading.blanks != Blanks::allowed) require_playable(level);
  const std::optional<DealSeed> seed = reading.deal_seed ? reading.deal_seed : level.deal_seed;
  if (reading.blanks == Blanks::kept) return;
  if (seed && can_be_dealt(level)) deal_in_place(level, *seed);
  const std::vector<int> blanks = blank_tiles(level.board);
  if (blanks.empty() || reading.blanks == Blanks::allowed || traits_of(level.board).draws_its_own_blanks)
    return;
  if (reading.blanks != Blanks::dealt && flaw_in_every_game(level.board)) {
    stand_for_every_deal(level);
    return;
  }
  if (level.deck.empty() && is_group_board(level.board)) {
    throw InputError(
        fmt::format("tile {} has no kind; give every tile one, or add a 'deck' such as {{kinds: 7}}{}",
                    blanks[0], reading.blanks == Blanks::decked ? "" : " and use --deal-seed"));
  }
  const std::vector<DealSeed> own = own_seeds(level);
  if (is_layout(level) &&
      (reading.blanks == Blanks::decked || (reading.blanks == Blanks::vouched && !own.empty()))) {
    require_dealable(level);
    return;
  }
  throw InputError(
      fmt::format("this is a layout with {} still to be dealt; deal it with --deal-seed {}, or `survey` it",
                  counted(std::ssize(blanks), "tile"), own.empty() ? "A,B,C,D" : deal_seed_text(own[0])));
}

Level open_level(const Path& path, const Reading& reading, const Listener& listener) {
  LevelResult result;
  open_input({.path = path.string(), .named = true}, reading, result);
  pass_on_warnings(result.level, path.string(), listener);
  return std::move(result.level);
}

Tally for_each_level(const Listing& listing, const Reading& reading, const SearchOptions& search,
                     const LevelWork& work, const Listener& listener) {
  const std::vector<std::string>& paths = listing.paths;
  const std::vector<Input>& inputs = listing.inputs;
  Tally tally{.skipped = listing.skipped};
  std::size_t path = 0;
  bool path_has_level = false;
  const auto report = [&](const LevelResult& result) {
    path_has_level = true;
    tally.add(result);
    pass_on_warnings(result.level, result.file, listener);
    listener.result(result);
  };
  const auto reach = [&](std::size_t done) {
    for (; path < paths.size() && listing.ends[path] == done; ++path, path_has_level = false) {
      if (!path_has_level)
        report({.file = paths[path], .error = located(paths[path], {}, "there is no level in this folder")});
    }
    listener.progress(done, inputs.size());
  };

  SearchOptions share = search;
  share.memory_bytes /= std::clamp<std::size_t>(inputs.size(), 1, search.jobs);
  const auto process = [&](std::size_t i) -> std::function<void()> {
    LevelResult result{.file = inputs[i].path};
    bool skipped = false;
    try {
      skipped = !open_input(inputs[i], reading, result);
      if (!skipped) within_file(result.file, [&] { work(result, share); });
    } catch (const InputError& error) {
      result = {.file = inputs[i].path,
                .error = error.what(),
                .error_file = error.file(),
                .error_place = error.place()};
    }
    return [&, i, skipped, result = std::move(result)] {
      tally.skipped += skipped ? 1 : 0;
      if (!skipped) report(result);
      reach(i + 1);
    };
  };
  reach(0);
  with_threads(search.jobs, [&] { in_order(search.jobs, inputs.size(), process); });
  return tally;
}

}  // namespace tileproof
