#include "tasks/merge.hpp"

#include "cli/options.hpp"
#include "cli/pack_summary.hpp"

namespace tileproof {

void define_merge(Command& command) {
  struct Options {
    std::vector<std::string> shards;
    Path out;
    int jobs = 1;
  };
  const auto options = std::make_shared<Options>();
  command.describe("Join the shards of a pack", "shard-1 shard-2 --out pack");
  command.paths("DIR", "The folders that `generate --shard` made", options->shards);
  add_text(command, "--out", "DIR", "The pack's folder", options->out);
  command.require("--out");
  add_jobs(command, options->jobs);

  command.action([options](Console& console) {
    return print_summary(merge(options->shards, options->out, options->jobs, console.listener("merging")),
                         options->out, console);
  });
}

}  // namespace tileproof
