#include "tasks/levels.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "formats/level.hpp"
#include "gen/layout.hpp"
#include "model/dealing.hpp"
#include "model/slips.hpp"
#include "model/support/text.hpp"
#include "solver/threads.hpp"
#include "store/load.hpp"
#include "store/pack.hpp"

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

// Nothing, for a file in a folder that is plainly no level.
std::optional<Level> open_input(const Input& input, const Reading& reading) {
  if (!input.error.empty()) throw InputError(input.error);
  return within_file(input.path, [&] {
    const std::string bytes = read_file(input.path);
    if (!input.sha256.empty() && checksum(bytes) != input.sha256) {
      throw InputError(
          "the file does not have the checksum that its pack's manifest lists; it was edited or damaged");
    }
    Loaded loaded = load_file(input.path, bytes, input.named, reading.hints, *reading.settings);
    if (loaded.spec && (input.named || reading.blanks == Blanks::kept)) {
      if (!reading.deal_seed && reading.blanks == Blanks::dealt)
        throw InputError("this is a spec, not a level; use `generate`, or deal it with --deal-seed");
      const auto [recipe, spec] = gather_spec(*loaded.spec, input.path, reading.hints, *reading.settings);
      loaded.level = only_layout(spec);
      for (const std::string& warning : recipe.warnings) loaded.level->warnings.push_back({{}, warning});
    }
    if (loaded.level) {
      if (!input.warning.empty()) loaded.level->warnings.push_back({{}, input.warning});
      const bool may_need_encoding = loaded.is_sheet || loaded.spec || reading.has_other_sheet;
      if (input.named && !reading.hints.encoding.empty() && !may_need_encoding)
        loaded.level->warnings.push_back({{}, "--encoding is not applied: it is for CSV files"});
      warn_of_idle_options(*loaded.level, reading, input.named);
      deal_level(*loaded.level, reading);
      std::ranges::move(likely_slips(loaded.level->board), std::back_inserter(loaded.level->warnings));
    }
    return std::move(loaded.level);
  });
}

void pass_on_warnings(const Level& level, const std::string& file, const Listener& listener) {
  for (const Warning& warning : level.warnings) listener.warning(located(file, warning.place, warning.cause));
}

}  // namespace

void deal_level(Level& level, const Reading& reading) {
  if (reading.blanks != Blanks::allowed) require_playable(level);
  const std::optional<DealSeed> seed = reading.deal_seed ? reading.deal_seed : level.deal_seed;
  if (reading.blanks == Blanks::kept) return;
  if (seed && can_be_dealt(level)) {
    level.board = dealt_board(level, *seed);
    level.deck.clear();
  }
  const std::vector<int> blanks = blank_tiles(level.board);
  if (blanks.empty() || reading.blanks == Blanks::allowed || traits_of(level.board).draws_its_own_blanks)
    return;
  if (level.deck.empty() && is_group_board(level.board)) {
    throw InputError(fmt::format(
        "tile {} has no kind; give every tile one, or add a 'deck' and use --deal-seed", blanks[0]));
  }
  throw InputError(fmt::format("this is a layout with {} still to be dealt; deal it with --deal-seed A,B,C,D",
                               counted(std::ssize(blanks), "tile")));
}

Level open_level(const Path& path, const Reading& reading, const Listener& listener) {
  Level level = open_input({.path = path.string(), .named = true}, reading).value_or(Level{});
  pass_on_warnings(level, path.string(), listener);
  return level;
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
      std::optional<Level> level = open_input(inputs[i], reading);
      skipped = !level;
      if (level) {
        result.level = std::move(*level);
        within_file(result.file, [&] { work(result, share); });
      }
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
