#include "cli/command.hpp"
#include "store/adapter.hpp"
#include "system/process.hpp"
#include "system/threads.hpp"

int main(int argc, char** argv) {
  using namespace tileproof;
  const std::vector<std::string> arguments = start_process(argc, argv);
  Sandbox::serve_if_asked(arguments, Adapter::start_in_sandbox);
  const int status = run_command_line(arguments);
  end_threads();
  return status;
}
