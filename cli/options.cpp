#include "cli/options.hpp"

#include <algorithm>
#include <cstdlib>

#include "cli/file_options.hpp"
#include "formats/encoding.hpp"
#include "formats/fields.hpp"
#include "model/support/text.hpp"
#include "model/watch.hpp"
#include "tasks/jobs.hpp"

namespace tileproof {

Tree option_value(const std::string& name, const std::string& text) {
  return {.type = Tree::Type::plain, .text = text, .key = name};
}

Tree option_map(const std::string& name, const std::string& text) {
  Tree map{.type = Tree::Type::map, .key = name};
  for (const std::string& pair : split(text, ',')) {
    const std::vector<std::string> sides = split(joined(words(pair), ""), '=');
    if (sides.size() != 2 || map.has(sides[0]))
      refuse_value(option_value(name, text), "a list such as key=1,other=2");
    map.set(sides[0], option_value(sides[0], sides[1]));
  }
  return map;
}

void add_integer(Command& command, const std::string& name, const std::string& help, int low, int high,
                 std::function<void(int)> set) {
  command.option(name, "N", help, [=, set = std::move(set)](const std::string& text) {
    set(as_integer(option_value(name, text), low, high));
  });
}

void add_unsigned(Command& command, const std::string& name, const std::string& help,
                  std::function<void(std::uint64_t)> set) {
  command.option(name, "N", help, [=, set = std::move(set)](const std::string& text) {
    set(as_unsigned(option_value(name, text)));
  });
}

void add_format(Command& command, const std::vector<std::string_view>& choices, std::string& format) {
  format = choices[0];
  command.option("--format", joined({choices.begin(), choices.end()}, "|"), "How to print the results",
                 [&format, choices](const std::string& text) {
                   format = choices[as_choice(option_value("--format", text), choices)];
                 });
}

void add_crowd(Command& command, std::function<void(const FoundCrowd&)> use) {
  command.option("--crowd", "CROWD.json", "Measure pass rates by this crowd, which `calibrate` has fitted",
                 [use = std::move(use)](const std::string& text) {
                   if (text.empty()) throw InputError("--crowd is empty");
                   use(load_crowd(text));
                 });
}

void add_tray_boosters(Command& command, const std::string& help, std::optional<TrayBoosters>& boosters) {
  command.option("--boosters", "NAME=N,...", help, [&boosters](const std::string& text) {
    const Tree map = option_map("--boosters", text);
    const Fields fields(map, {"move_out", "slot"});
    TrayBoosters& counts = boosters.emplace();
    fields.read("move_out", counts.move_out, 0, limits::tray_boosters);
    fields.read("slot", counts.slot, 0, limits::tray_boosters);
  });
}

void add_jobs(Command& command, int& jobs) {
  jobs = default_jobs();
  add_integer(command, "--jobs", "Threads (default: all cores, or a container's quota)", 1, limits::threads,
              [&](int value) { jobs = value; });
}

void add_search_options(Command& command, SearchOptions& search, Grading* grading) {
  add_jobs(command, search.jobs);
  search.seconds = 60;
  // A budget in nodes should give the same verdict on a slow machine. --timeout is read after it.
  add_unsigned(command, "--nodes", "Positions to search for each level", [&](std::uint64_t nodes) {
    search.nodes = nodes;
    search.seconds = no_time_limit;
  });
  const std::string games = grading != nullptr ? "; if given, it also bounds grading" : "";
  command.option("--timeout", "SECONDS",
                 "Time for each level (default: 60, or no limit with --nodes)" + games,
                 [&search, grading](const std::string& text) {
                   search.seconds = as_number(option_value("--timeout", text), 1e-9, 1e9);
                   if (grading != nullptr && grading->plays == 0) grading->seconds = search.seconds;
                 });
  add_integer(command, "--memory", "MiB for all searches together (default: 1024)", 1, 1 << 24,
              [&](int mebibytes) { search.memory_bytes = static_cast<std::size_t>(mebibytes) << 20; });
  command.option("--engine", "auto|dfs|plain", "dfs leaves out the scouts, and plain every shortcut",
                 [&](const std::string& text) {
                   search.engine = static_cast<Engine>(
                       as_choice(option_value("--engine", text), {"auto", "dfs", "plain"}));
                 });
}

void add_encoding(Command& command, Hints& hints) {
  command.option("--encoding", "NAME", "The encoding of CSV files, such as gbk, shift_jis or windows-1252",
                 [&hints](const std::string& text) {
                   hints.encoding = text;
                   require_encoding(text, {});
                 });
}

void add_hint_options(Command& command, Hints& hints) {
  const auto add = [&](const std::string& key, const std::string& value_name, const std::string& help,
                       Tree (*read)(const std::string&, const std::string&)) {
    std::string name = "--" + key;
    std::ranges::replace(name, '_', '-');
    command.option(name, value_name, help, [&hints, key, name, read](const std::string& text) {
      hints = read_hints(Tree::map().set(key, read(name, text))).over(hints);
      require_distinct_marks(hints, "--", {});
    });
  };
  add("game", joined(drawn_games(), "|"), "The game of CSV and Tiled files", option_value);
  add("rules", "KEY=VALUE,...", "The rules of CSV, Tiled and Sheep-a-Sheep files", option_map);
  add("goal", "KEY=VALUE,...", "The goal of match3 CSV and Tiled files, as in score=60,R=10", option_value);
  add("deck", "KIND,...", "The kinds that are drawn at random in them", option_value);
  add("empty", "TEXT", "What marks an empty cell in CSV and Tiled files", option_value);
  add("wall", "TEXT", "What marks a wall in them", option_value);
  add("blank", "TEXT", "What marks a tile that is still to be dealt in them", option_value);
  add("kinds_from", "classes|pictures", "What tells kinds apart in Tiled files", option_value);
  add("ignore_layers", "NAME,...", "Tiled layers or a workbook's sheets to leave out",
      [](const std::string& /*name*/, const std::string& text) { return Tree::of(split(text, ',')); });
  add("sheets", "levels|layers", "What each sheet of a workbook holds", option_value);
  add_encoding(command, hints);
  add("tile", "WIDTH,HEIGHT", "The size of a stack tile in CSV and Tiled files",
      [](const std::string& name, const std::string& text) {
        const std::vector<std::string> sides = split(text, text.find('x') == std::string::npos ? ',' : 'x');
        if (sides.size() > 2) refuse_value(option_value(name, text), "WIDTH,HEIGHT");
        return Tree::map()
            .set("width", option_value(name, sides.front()))
            .set("height", option_value(name, sides.back()));
      });
}

void add_reading_options(Command& command, Reading& reading) {
  add_hint_options(command, reading.hints);
  command.option("--deal-seed", "A,B,C,D",
                 "Deal a bare layout as Sheep-a-Sheep does, draw a match3 level or shuffle an edge deck",
                 [&](const std::string& text) { reading.deal_seed = parse_deal_seed(text); });
  add_source_options(command, reading);
}

}  // namespace tileproof
