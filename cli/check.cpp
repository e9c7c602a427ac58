#include "tasks/check.hpp"

#include "cli/options.hpp"
#include "formats/json.hpp"
#include "report/verdicts.hpp"

namespace tileproof {

void define_check(Command& command) {
  struct Options {
    std::string level;
    std::optional<std::string> moves;
    std::optional<TrayBoosters> boosters;
    std::string proof;
    std::string format;
    Reading reading;
  };
  const auto options = std::make_shared<Options>();
  command.describe("Replay moves or re-check a proof by the plain rules, without searching",
                   "level.json --moves \"4 0 2\"");
  add_text(command, "LEVEL", "", "A level file", options->level);
  command.option("--moves", "\"M M ...\"", "The moves (default: the level's own solution)",
                 [options](const std::string& text) { options->moves = text; });
  add_text(command, "--proof", "FILE", "A proof that `verify --proofs` wrote", options->proof);
  add_tray_boosters(command, "Allow the words move_out and slot among the moves, so many times",
                    options->boosters);
  command.exclude("--proof", "--moves");
  command.exclude("--proof", "--boosters");
  add_format(command, {"text", "json"}, options->format);
  add_reading_options(command, options->reading);

  command.action([options](Console& console) {
    if (!options->proof.empty()) {
      const ProofCheck check =
          check_proof(options->level, options->proof, options->reading, console.listener("checking"));
      console.print(options->format == "json" ? json_line(proof_check_tree(check)) : proof_check_text(check));
      return check.flaw ? Status::failed : Status::ok;
    }
    const Replay replay = check_moves(options->level, options->moves, options->boosters, options->reading,
                                      console.listener("checking"));
    console.print(options->format == "json" ? json_line(replay_tree(replay)) : replay_text(replay));
    return replay.outcome == Outcome::won ? Status::ok : Status::failed;
  });
}

}  // namespace tileproof
