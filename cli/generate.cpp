#include "tasks/generate.hpp"

#include <fmt/format.h>

#include "cli/file_options.hpp"
#include "cli/options.hpp"
#include "cli/pack_summary.hpp"
#include "formats/fields.hpp"
#include "model/support/text.hpp"
#include "model/watch.hpp"

namespace tileproof {
namespace {

Shard read_shard(const std::string& text) {
  const std::vector<std::string> parts = split(text, '/');
  const auto index = whole_number(parts[0]);
  const auto count = parts.size() == 2 ? whole_number(parts[1]) : std::nullopt;
  if (!index || !count || *index < 1 || *index > *count || *count > limits::pack_levels) {
    refuse_value(option_value("--shard", text), "I/N with I from 1 to N, such as 2/8");
  }
  return {static_cast<int>(*index), static_cast<int>(*count)};
}

}  // namespace

void define_generate(Command& command) {
  const auto request = std::make_shared<GenerateRequest>();
  command.describe("Build, prove, grade and export a pack of levels",
                   "examples/meadow.yaml --out pack --count 20");
  add_text(command, "SPEC", "", "A spec, or the manifest of a pack to make again", request->spec);
  add_text(command, "--out", "DIR", "The pack's folder", request->out);
  command.require("--out");
  add_integer(command, "--count", "How many levels, in place of the spec's", 1, limits::pack_levels,
              [request](int count) { request->count = count; });
  add_unsigned(command, "--seed", "In place of the spec's",
               [request](std::uint64_t seed) { request->seed = seed; });
  command.option("--shard", "I/N", "Make only part I of N, for `merge` to join",
                 [request](const std::string& text) { request->shard = read_shard(text); });
  add_text(command, "--keep", "PACK", "Take over this pack's levels, and make only the missing ones",
           request->keep);
  command.option("--reroll", "N,...", "Make these levels afresh", [request](const std::string& text) {
    for (const std::string& number : split(joined(words(text), ""), ',')) {
      request->rerolls.push_back(as_integer(option_value("--reroll", number), 1, limits::pack_levels));
    }
  });
  add_crowd(command, [request](const FoundCrowd& found) { request->crowd = found; });
  add_encoding(command, request->hints);
  add_import(command, *request->settings);
  add_jobs(command, request->jobs);
  command.option("--timeout", "SECONDS", "Stop after so long; the same command then goes on from there",
                 [request](const std::string& text) {
                   request->seconds = as_number(option_value("--timeout", text), 1e-9, 1e9);
                 });

  command.action([request](Console& console) {
    try {
      return print_summary(generate(*request, console.listener("generating")), request->out, console);
    } catch (const Cancelled&) {
      console.print(printable(path_text(request->out)) +
                    ": unfinished, since --timeout ran out; the levels that were made are kept, and the same "
                    "command goes on from them");
      return Status::undecided;
    }
  });
}

}  // namespace tileproof
