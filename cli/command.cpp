#include "cli/command.hpp"

#include <CLI/CLI.hpp>
#include <array>
#include <sstream>

#include "model/support/text.hpp"
#include "model/version.hpp"
#include "system/terminal.hpp"

namespace tileproof {
namespace {

struct Entry {
  const char* name;
  void (*define)(Command&);
};

constexpr std::array commands{
    Entry{"generate", define_generate}, Entry{"verify", define_verify}, Entry{"check", define_check},
    Entry{"explain", define_explain},   Entry{"play", define_play},     Entry{"report", define_report},
    Entry{"survey", define_survey},     Entry{"repair", define_repair}, Entry{"tune", define_tune},
    Entry{"convert", define_convert},   Entry{"merge", define_merge},   Entry{"calibrate", define_calibrate},
    Entry{"studio", define_studio},
};

int exit_code(Status status) {
  constexpr std::array codes{0, 3, 1, 2};
  return codes.at(static_cast<std::size_t>(status));
}

void require_known_command(std::string_view word) {
  std::vector<std::string_view> names;
  names.reserve(commands.size());
  for (const Entry& entry : commands) names.emplace_back(entry.name);
  if (!word.starts_with('-') && std::ranges::find(names, word) == names.end()) {
    throw InputError("unknown command " + in_quotes(word) + "; " + suggestion(word, names));
  }
}

Status run(const std::vector<std::string>& arguments, Console& console) {
  CLI::App app("Generates tile-puzzle levels, proves them solvable or dead-locked, and grades them.",
               "tileproof");
  app.set_version_flag("--version", "tileproof " + std::string(tool_version()));
  app.footer("Exit codes: 0 all is well, 1 a level fails, 2 bad usage or input, 3 a level is undecided.");
  app.allow_windows_style_options(false);  // there /levels is a path too
  app.require_subcommand(1);
  Command::Action chosen;
  for (const Entry& entry : commands) {
    Command command(*app.add_subcommand(entry.name), chosen);
    entry.define(command);
  }
  if (arguments.empty()) {
    write_to(Stream::error, app.help());
    return Status::bad_input;
  }
  require_known_command(arguments[0]);
  try {
    app.parse(std::vector(arguments.rbegin(), arguments.rend()));  // CLI11 takes them from the back
  } catch (const CLI::ParseError& error) {
    std::ostringstream text;
    const bool was_asked_for = app.exit(error, text, text) == 0;
    write_to(was_asked_for ? Stream::output : Stream::error, text.str());
    return was_asked_for ? Status::ok : Status::bad_input;
  }
  return chosen(console);
}

}  // namespace

void Command::describe(const std::string& summary, const std::string& example) {
  app_.description(summary);
  app_.footer("Example:\n  tileproof " + app_.get_name() + " " + example);
}

void Command::option(const std::string& name, const std::string& value_name, const std::string& help,
                     Reader read) {
  const auto callback = [read = std::move(read)](const CLI::results_t& values) {
    read(values.at(0));
    return true;
  };
  app_.add_option(name, callback, help)->type_name(value_name)->required(!name.starts_with('-'));
}

void Command::require(const std::string& name) { app_.get_option(name)->required(); }

void Command::optional(const std::string& name) { app_.get_option(name)->required(false); }

void Command::exclude(const std::string& name, const std::string& other) {
  app_.get_option(name)->excludes(other);
}

void Command::flag(const std::string& name, const std::string& help, bool& value) {
  app_.add_flag(name, value, help);
}

void Command::paths(const std::string& name, const std::string& help, std::vector<std::string>& values) {
  app_.add_option(name, values, help)->type_name("")->required();
}

void Command::action(Action run) {
  app_.callback([&chosen = chosen_, run = std::move(run)] { chosen = run; });
}

int run_command_line(const std::vector<std::string>& arguments) {
  Console console;
  try {
    return exit_code(run(arguments, console));
  } catch (const InputError& error) {
    console.note(std::string("error: ") + error.what());
  } catch (const std::bad_alloc&) {
    console.note("error: the machine ran out of memory");
  } catch (const std::exception& error) {
    console.note(std::string("error: tileproof has a fault; please report it: ") + error.what());
  }
  return exit_code(Status::bad_input);
}

}  // namespace tileproof
