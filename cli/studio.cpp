#include <memory>

#include "cli/file_options.hpp"
#include "cli/options.hpp"
#include "cli/server.hpp"
#include "system/process.hpp"

namespace tileproof {

void define_studio(Command& command) {
  constexpr int last_port = 65'535;
  struct Options {
    StudioOptions studio;
    SettingsFinder settings;
    std::string export_program;
    std::optional<int> port;
    bool no_open = false;
  };
  const auto options = std::make_shared<Options>();
  StudioOptions& studio = options->studio;
  command.describe("Draw, prove, grade and play levels in a browser", "levels");
  add_text(command, "PATH", "", "A folder of levels, or one level (default: this folder)", studio.path);
  command.optional("PATH");
  add_integer(command, "--port", "On 127.0.0.1, or 0 for any free one (default: 8417 if it is free)", 0,
              last_port, [options](int port) { options->port = port; });
  command.flag("--no-open", "Only print the address", options->no_open);
  add_text(command, "--pictures", "DIR", "Tile pictures, named after their kinds (default: those in PATH)",
           studio.pictures);
  add_crowd(command, [&studio](const FoundCrowd& found) { studio.grading.use(found); });
  add_search_options(command, studio.search);
  add_hint_options(command, studio.hints);
  add_import(command, options->settings);
  add_text(command, "--export", "FILE.jq", "A jq program that saves imported levels",
           options->export_program);

  command.action([options](Console& console) {
    options->studio.importer = options->settings.import_option;
    if (!options->export_program.empty())
      options->studio.exporter = std::make_shared<Adapter>(options->export_program, Adapter::Way::out);
    Door door(options->studio);
    StudioServer server(door, options->port);
    console.print(server.address());
    const bool is_opened = !options->no_open && open_in_browser(server.address());
    console.note(is_opened ? "The studio is opening in your browser. Ctrl-C stops it."
                           : "Open that address in a browser. Ctrl-C stops the studio.");
    server.serve();
    return Status::ok;
  });
}

}  // namespace tileproof
