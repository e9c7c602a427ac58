#pragma once

#include <cstdint>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "formats/adapter/jq.hpp"
#include "formats/any_file.hpp"
#include "store/files.hpp"
#include "system/sandbox.hpp"

namespace tileproof {

// A user's jq program, which turns a studio's own files into levels, or levels into such files. Several
// threads may use one at once. Its errors name the program, and leave the input to the caller.
class Adapter {
 public:
  enum class Way : std::uint8_t { in, out };

  Adapter(const Path& file, Way way,
          Sandbox::Budget budget = {limits::adapter_seconds, limits::adapter_bytes});

  [[nodiscard]] const std::string& name() const { return name_; }

  // No parts if the program gives nothing, and so says that the file is not its own.
  Loaded import_levels(Tree document, const Path& file, const Hints& hints);

  // Adds the program's remarks to the level's warnings.
  std::string export_text(Level& level, const Path& file);

  // What each of its sandboxes runs.
  static Sandbox::Answerer start_in_sandbox(const std::string& program);

 private:
  JqRun run(Tree input, const Path& file);
  std::unique_ptr<Sandbox> take_sandbox();
  [[nodiscard]] JqFault fault_of(Sandbox::End end) const;

  std::string name_;
  std::string program_;  // a letter for its way, and then its source
  Sandbox::Budget budget_;

  std::mutex mutex_;
  std::vector<std::unique_ptr<Sandbox>> idle_;  // kept, since compiling takes far longer than most runs
  std::optional<JqFault> lasting_fault_;        // that spares the other inputs a run
  int runaways_ = 0;
};

}  // namespace tileproof
