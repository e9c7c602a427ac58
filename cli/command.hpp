#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "cli/console.hpp"
#include "tasks/levels.hpp"

namespace CLI {
class App;
}

namespace tileproof {

// One subcommand's options. It keeps CLI11, which is slow to compile, in one source file.
// A name without dashes is a positional argument, and is required unless it is made `optional`.
class Command {
 public:
  using Reader = std::function<void(const std::string&)>;
  using Action = std::function<Status(Console&)>;

  Command(CLI::App& app, Action& chosen) : app_(app), chosen_(chosen) {}

  void describe(const std::string& summary, const std::string& example);

  // `read` may throw InputError.
  void option(const std::string& name, const std::string& value_name, const std::string& help, Reader read);
  void require(const std::string& name);
  void optional(const std::string& name);
  void exclude(const std::string& name, const std::string& other);
  void flag(const std::string& name, const std::string& help, bool& value);
  void paths(const std::string& name, const std::string& help, std::vector<std::string>& values);

  // What to do once the options are read.
  void action(Action run);

 private:
  CLI::App& app_;
  Action& chosen_;
};

void define_calibrate(Command& command);
void define_check(Command& command);
void define_convert(Command& command);
void define_merge(Command& command);
void define_repair(Command& command);
void define_tune(Command& command);
void define_studio(Command& command);
void define_survey(Command& command);
void define_explain(Command& command);
void define_generate(Command& command);
void define_play(Command& command);
void define_report(Command& command);
void define_verify(Command& command);

// Runs the tool, and returns its exit code.
int run_command_line(const std::vector<std::string>& arguments);

}  // namespace tileproof
