#include "formats/any_file.hpp"

#include <algorithm>

#include "formats/crowd.hpp"
#include "formats/document.hpp"
#include "formats/encoding.hpp"
#include "formats/level.hpp"
#include "formats/sheet/sheet.hpp"
#include "formats/stack/sheep.hpp"
#include "formats/telemetry.hpp"
#include "formats/tiled/map.hpp"
#include "formats/tiled/tmx.hpp"
#include "model/support/text.hpp"

namespace tileproof {
namespace {

bool ends_with_any(std::string_view file_name, std::initializer_list<std::string_view> extensions) {
  const std::string name = lower_case(file_name);
  return std::ranges::any_of(extensions,
                             [&](std::string_view extension) { return name.ends_with(extension); });
}

// Excel saves tab-separated text as .txt.
bool is_sheet(std::string_view bytes, std::string_view file_name, bool named) {
  if (!named || !ends_with_any(file_name, {".txt"})) return ends_with_any(file_name, {".csv", ".tsv"});
  // Without its zero bytes, ASCII reads the same in any encoding.
  std::string ascii(bytes);
  std::erase(ascii, '\0');
  return ascii.find('{') == std::string::npos && ascii.find("game:") == std::string::npos;
}

Loaded read_sheet_file(std::string_view bytes, bool named, const Hints& hints) {
  Warnings warnings;
  const std::string text = decode_sheet_text(bytes, hints.encoding, warnings);
  if (!named && text.starts_with("file,name,game,verdict,")) return {};  // a report of ours
  if (is_telemetry(text)) {
    if (named) throw InputError("this is telemetry, not a level; it is the first argument of `calibrate`");
    return {};
  }
  Level level = read_sheet(text, hints);
  level.warnings.insert(level.warnings.begin(), warnings.begin(), warnings.end());
  return {.level = std::move(level), .is_sheet = true};
}

// Nothing, for a file that is neither readable nor like a level.
std::optional<Tree> parse(std::string_view bytes, std::string_view file_name, bool named) {
  std::string text;
  try {
    text = decode_text(bytes);
    return ends_with_any(file_name, {".tmx", ".xml"}) && !text.empty() ? read_tmx(text)
                                                                       : read_document(text, file_name);
  } catch (const InputError&) {
    if (named || may_be_level(text.empty() ? bytes : text, file_name)) throw;
    return std::nullopt;
  }
}

}  // namespace

bool has_level_extension(std::string_view file_name) {
  return ends_with_any(file_name, {".yaml", ".yml", ".json", ".txt", ".js", ".csv", ".tsv", ".tmx", ".tmj"});
}

Loaded read_any_file(std::string_view bytes, std::string_view file_name, bool named,
                     const Surroundings& surroundings) {
  if (bytes.starts_with("PK\x03\x04") && named)
    throw InputError("this is a workbook or an archive; save the sheet as CSV");
  if (is_sheet(bytes, file_name, named)) return read_sheet_file(bytes, named, surroundings.hints());
  const bool tiled = ends_with_any(file_name, {".tmx", ".tmj", ".xml"});
  std::optional<Tree> document = parse(bytes, file_name, named || tiled);
  if (!document) return {};
  if (tiled || is_tiled_map(*document))
    return {.level = read_tiled_map(*document, surroundings.hints(), surroundings.load)};

  const DocumentType type = type_of(*document);
  if (type == DocumentType::spec) return {.spec = std::move(document)};
  if (type == DocumentType::manifest && named)
    throw InputError("this is a pack's manifest, not a level; name the pack's folder");
  if (named && is_crowd(*document)) throw InputError("this is a crowd, not a level; give it with --crowd");
  if (type != DocumentType::level && !named) return {};
  Level level = read_level(*document);
  if (is_sheep(*document)) surroundings.hints().apply_rules(level.board);
  return {.level = std::move(level)};
}

}  // namespace tileproof
