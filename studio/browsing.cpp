// The calls that read the studio's folder.
#include <algorithm>
#include <array>
#include <utility>

#include "check/replay.hpp"
#include "formats/base64.hpp"
#include "formats/json.hpp"
#include "formats/level.hpp"
#include "model/dealing.hpp"
#include "model/support/sha256.hpp"
#include "model/support/text.hpp"
#include "report/picture.hpp"
#include "store/pack.hpp"
#include "studio/calls.hpp"
#include "studio/document.hpp"
#include "studio/findings.hpp"
#include "studio/level_file.hpp"

namespace tileproof {
namespace {

// Empty for a file that is no picture.
std::string_view media_type_of(const std::string& name) {
  using Type = std::pair<std::string_view, std::string_view>;
  constexpr std::array<Type, 6> types{{{".png", "image/png"},
                                       {".jpg", "image/jpeg"},
                                       {".jpeg", "image/jpeg"},
                                       {".gif", "image/gif"},
                                       {".webp", "image/webp"},
                                       {".svg", "image/svg+xml"}}};
  const auto found = std::ranges::find(types, lower_case(Path(name).extension().string()), &Type::first);
  return found == types.end() ? "" : found->second;
}

std::string existing_file(const Workspace& folder, const std::string& name) {
  std::optional<std::string> bytes = folder.read(name);
  if (!bytes) throw InputError(name, {}, "there is no such file");
  return std::move(*bytes);
}

// A list must get through many levels, so each has a small budget and a glance at its pass rate.
void add_findings_for_list(const Ask& ask, const Level& level, Tree& summary) {
  constexpr double seconds_a_level = 1;
  SearchOptions search = ask.search;
  search.seconds = std::min(search.seconds, seconds_a_level);
  require_playable(level);
  if (is_layout(level)) require_dealable(level);
  if (const std::optional<Decision> decision = decide_for_page(level, search))
    summary.set("verdict", name_of(decision->verdict)).set("reason", decision->reason);
  for (const Tree& item : pass_rate_and_band(ask, level, true).items) summary.set(item.key, item);
}

Tree summary_of(const Ask& ask, const LevelFile& file, const std::string& part) {
  Tree summary = Tree::map().set("part", part);
  try {
    const Level level = file.level(part);
    summary.set("name", level.name).set("game", game_name(level.board)).set("mark", level.mark);
    summary.set("is_layout", is_layout(level)).set("warnings", causes_of(level.warnings));
    if (const std::optional<int> number = level_number(level.name)) summary.set("number", *number);
    summary.set("picture",
                picture_tree({.level = {.board = level.board}, .opening = opening_frame(level.board)}));
    add_findings_for_list(ask, level, summary);
  } catch (const InputError& error) {
    summary.set("error", error.cause());
  }
  return summary;
}

}  // namespace

Tree calls::list(const Ask& ask) {
  Session& session = ask.session;
  const Workspace::Listing listing = session.levels.list();
  const std::string settings = session.settings_version(listing);
  Tree files = Tree::list();
  for (const auto& [name, stamp, error] : listing.files) {
    const std::string own = Path(name).filename().string();
    const bool is_known = has_level_extension(own) || may_look_like_level(own);
    if ((is_known && own != hints_file_name) || !error.empty() || name == session.first_file)
      files.items.push_back(Tree::map().set("file", name).set("stamp", stamp + settings).set("error", error));
  }
  std::vector<std::string> pictures;
  const bool has_own_pictures = !session.options.pictures.empty();
  for (const Workspace::Entry& entry : has_own_pictures ? session.pictures.list().files : listing.files) {
    if (entry.error.empty() && !media_type_of(entry.name).empty()) pictures.push_back(entry.name);
  }
  const Path root = (absolute_path(session.levels.root()) / "").parent_path();
  Tree answer = Tree::map().set("folder", root.filename().string()).set("id", sha256(path_text(root)));
  answer.set("first_file", session.first_file).set("is_cut_short", listing.is_cut_short);
  return answer.set("files", std::move(files)).set("pictures", pictures);
}

// It gives no level if `version` and `settings` together are still `known`. A file that is gone has an empty
// version.
Tree calls::open(const Ask& ask) {
  const std::optional<std::string> bytes = ask.session.levels.read(ask.text("file"));
  const std::string version = bytes ? version_of(*bytes) : "";
  const std::string settings = ask.session.settings_version(ask.session.levels.list());
  Tree answer = Tree::map().set("version", version).set("settings", settings);
  if (!bytes || version + settings == ask.fields.optional("known").text) return answer;
  const LevelFile file(ask.session, ask.path(), *bytes, true);
  const Level level = file.level(ask.fields.optional("part").text);
  std::vector<std::string> warnings;
  for (const auto& [place, cause] : level.warnings)
    warnings.push_back(located(ask.text("file"), place, cause));
  return answer.set("warnings", warnings).set("document", document_tree(level, file.is_yaml()));
}

// A file may hold thousands of levels, so it takes a few, `from` the one given.
Tree calls::summarise(const Ask& ask) {
  constexpr int levels_a_call = 16;
  const std::string& name = ask.text("file");
  const Path path = ask.path();
  const bool named = name == ask.session.first_file;
  Tree answer = Tree::map().set("levels", Tree::list()).set("count", 0);
  if (!named && (ask.session.settings()->above(path).skips(path) || is_manifest(path))) return answer;
  if (!named && !has_level_extension(path.filename().string()))
    return answer.set("looks_like_level",
                      looks_like_level(read_start(ordinary_file(path), telling_bytes), name));

  const LevelFile file(ask.session, path, existing_file(ask.session.levels, name), named);
  const std::vector<Part>& parts = file.contents().levels;
  const int count = static_cast<int>(parts.size());
  int from = 0;
  ask.fields.read("from", from, 0, static_cast<int>(limits::levels_in_a_file));
  Tree levels = Tree::list();
  for (int i = from; i < std::min(count, from + levels_a_call); ++i)
    levels.items.push_back(summary_of(ask, file, parts[i].name));
  answer.set("looks_like_level", file.contents().looks_like_level);
  return answer.set("levels", std::move(levels)).set("count", count);
}

Tree calls::picture(const Ask& ask) {
  const std::string& name = ask.text("file");
  const std::string type(media_type_of(name));
  if (type.empty()) throw InputError(name, {}, "this is not a picture");
  return Tree::map().set("type", type).set("base64", to_base64(existing_file(ask.session.pictures, name)));
}

}  // namespace tileproof
