#include "tasks/convert.hpp"

#include <map>
#include <memory>

#include "formats/any_file.hpp"
#include "model/support/text.hpp"
#include "tasks/measures.hpp"

namespace tileproof {

namespace {

bool names_a_folder(const Path& out) { return is_folder(out) || !out.has_filename(); }

// A file's levels go into a folder, which within a converted folder has the file's name.
Path target_of(const LevelResult& result, const ConvertRequest& request) {
  Path out = request.out;
  const std::string extension(extension_of(request.to.value_or(Dialect::json)));
  Path below = path_below({request.path}, result.file);
  const bool is_whole_folder = is_folder(request.path);
  const bool is_one_level = !is_whole_folder && (result.part.empty() || !request.reading.level.empty());
  if (is_one_level && !names_a_folder(out)) return out;
  if (result.part.empty()) return out / below.replace_extension(extension);
  const std::string name = part_file_name(result.part) + extension;
  return is_whole_folder ? out / below.replace_extension() / name : out / name;
}

bool takes_many_levels(const std::string& out) {
  return !out.empty() && (names_a_folder(out) || !has_level_extension(out));
}

void require_fitting_out(const ConvertRequest& request) {
  const bool many = is_folder(request.path);
  if (many && request.out.empty()) throw InputError(request.path, {}, "converting a folder needs --out");
  if (many && lies_within(request.out, request.path)) {
    throw InputError(request.out, {}, "--out must lie outside the folder that is converted");
  }
  if (!many && request.to == Dialect::yaml && lower_case(request.out).ends_with(".json")) {
    throw InputError(request.out, {}, "a file so named would be read as JSON; end its name in .yaml");
  }
}

// The program that the option names, or else the tileproof.yaml over the input, or else that over the output.
std::shared_ptr<Adapter> find_exporter(const ConvertRequest& request) {
  if (!request.export_program.empty())
    return std::make_shared<Adapter>(request.export_program, Adapter::Way::out);
  for (const Path& place : {Path(request.path), Path(request.out)}) {
    if (place.empty()) continue;
    const Path file = is_folder(place) ? place / hints_file_name : place;
    if (auto exporter = request.reading.settings->above(file).exporter()) return exporter;
  }
  throw InputError("--to or --export is required, unless a tileproof.yaml has the key `export`");
}

}  // namespace

Tally convert(const ConvertRequest& request, const std::function<void(const std::string&)>& print,
              const Listener& listener) {
  require_fitting_out(request);
  const std::shared_ptr<Adapter> exporter = request.to ? nullptr : find_exporter(request);
  const auto text_of = [&](LevelResult& result, const FolderSettings& folder) {
    if (request.to) return level_text(result.level, *request.to);
    const bool has_own = request.export_program.empty() && folder.settings.export_program;
    return (has_own ? folder.exporter() : exporter)->export_text(result.level, result.file);
  };

  std::map<Path, std::string> sources;
  const auto work = [&](LevelResult& result, const SearchOptions& /*search*/) {
    Level& level = result.level;
    const FolderSettings& folder = request.reading.settings->above(result.file);
    if (request.strip) {
      level.solution.reset();
      level.difficulty = {};
    } else {
      drop_stale_measures(level, folder);
    }
    const std::string text = text_of(result, folder);
    for (const std::string& part : level.dropped) level.warnings.push_back({{}, "left out: " + part});
    if (request.out.empty()) {
      print(text);
      return;
    }
    const Path target = target_of(result, request);
    if (const auto [first, is_new] = sources.emplace(target, shown_name(result)); !is_new) {
      throw InputError("this and " + first->second + " would both become " + path_text(target));
    }
    write_new_file(target, text, result.file, request.force);
  };
  Reading reading = request.reading;
  reading.blanks = Blanks::allowed;
  if (!is_folder(request.path) && !takes_many_levels(request.out))
    reading.if_many = "give --out a folder, or choose one with --level";
  return for_each_level(find_inputs({request.path}), reading, {.jobs = 1}, work, listener);
}

}  // namespace tileproof
