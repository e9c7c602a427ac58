#include "formats/any_file.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "formats/arrays.hpp"
#include "formats/crowd.hpp"
#include "formats/document.hpp"
#include "formats/encoding.hpp"
#include "formats/json.hpp"
#include "formats/level.hpp"
#include "formats/sheet/mask.hpp"
#include "formats/sheet/sheet.hpp"
#include "formats/stack/sheep.hpp"
#include "formats/telemetry.hpp"
#include "formats/tiled/map.hpp"
#include "formats/tiled/tmx.hpp"
#include "formats/workbook/tabs.hpp"
#include "formats/workbook/workbook.hpp"
#include "model/support/text.hpp"

namespace tileproof {
namespace {

bool ends_with_any(std::string_view file_name, std::initializer_list<std::string_view> extensions) {
  const std::string name = lower_case(file_name);
  return std::ranges::any_of(extensions,
                             [&](std::string_view extension) { return name.ends_with(extension); });
}

// Without its zero bytes and its byte order mark, ASCII reads the same in any encoding.
std::string ascii_of(std::string_view bytes) {
  std::string ascii(bytes);
  std::erase(ascii, '\0');
  ascii.erase(0, ascii.find_first_not_of("\xEF\xBB\xBF\xFF\xFE \t\r\n"));
  return ascii;
}

bool starts_as_xml(std::string_view text) { return text.starts_with("<?xml") || text.starts_with("<map "); }

// Such as "[1, 2, 2, 1]" or YAML's "- [1, 2]". Several lists with none round them are no document.
bool has_bracketed_row(const std::string& ascii) {
  const std::string_view first_line = std::string_view(ascii).substr(0, ascii.find('\n'));
  const bool is_list = first_line.starts_with('[') && first_line.find(',') < first_line.find(']') &&
                       ascii.find("\n[") == std::string::npos;
  return is_list || ascii.starts_with("- [") || ascii.find("\n- [") != std::string::npos;
}

// A sheet may have `game: link` above its rows. YAML would have those under a key, and indented.
bool ends_in_bare_row(std::string_view ascii) {
  const std::string_view text = ascii.substr(0, ascii.find_last_not_of(" \t\r\n") + 1);
  const std::string_view line = text.substr(text.find_last_of("\r\n") + 1);
  const bool is_yaml = line.find_first_of(":]}") != std::string_view::npos || line.find_first_of(" -#%") == 0;
  return !is_yaml && line != "..." && text.find(": |") == std::string_view::npos;
}

bool looks_like_document(const std::string& ascii) {
  constexpr std::array signs{"game\":", "game':", "{\"", "levelData"};
  const auto has = [&](std::string_view sign) { return ascii.find(sign) != std::string::npos; };
  const bool has_game_key = has("game:") || has("game :");
  return looks_like_json(ascii) || starts_as_xml(ascii) || has_bracketed_row(ascii) ||
         std::ranges::any_of(signs, has) || (has_game_key && !ends_in_bare_row(ascii));
}

// A file that is named is a sheet, whatever its extension, unless it looks like something else.
bool is_text_sheet(std::string_view bytes, std::string_view file_name, bool named) {
  if (ends_with_any(file_name, {".csv", ".tsv"})) return true;
  if (!named) return false;
  const std::string ascii = ascii_of(bytes);
  if (looks_like_document(ascii)) return false;
  if (!ends_with_any(file_name, {".yaml", ".yml", ".json", ".js", ".tmx", ".tmj", ".xml"})) return true;
  // Under such a name it is more likely a broken document, unless it is plainly rows of cells.
  const bool has_syntax = ascii.find_first_of(":{[<") != std::string::npos || ascii.starts_with("- ");
  return !has_syntax && looks_like_level(ascii, "rows.txt");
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
  put_first(warnings, level);
  return {.level = std::move(level), .form = Form::text_sheet};
}

// Nothing, for a file that is neither readable nor like a level.
std::optional<Tree> parse(std::string_view bytes, std::string_view file_name, bool named) {
  std::string text;
  try {
    text = decode_text(bytes);
    const bool is_xml = ends_with_any(file_name, {".tmx", ".xml"}) || (named && starts_as_xml(text));
    return is_xml && !text.empty() ? read_tmx(text) : read_document(text, file_name);
  } catch (const InputError&) {
    if (named || may_be_level(text.empty() ? bytes : text, file_name)) throw;
    return std::nullopt;
  }
}

// Such a file in a folder is taken for a level only where the hints say which game it would be of.
bool holds_array(const Tree& document, bool named, const Surroundings& surroundings) {
  if (!named) return is_bare_array(document) && !surroundings.hints().game.empty();
  return document.is_list() || has_array_inside(document);
}

Level read_own_level(const Tree& document) {
  try {
    return read_level(document);
  } catch (const InputError& error) {
    if (!document.is_map() || document.has("game")) throw;
    throw error.with("; if the file is in a format of your own, read it with --import and a jq program");
  }
}

Loaded read_parsed(Tree document, bool named, const Surroundings& surroundings) {
  const DocumentType type = type_of(document);
  if (type == DocumentType::spec) return {.spec = std::move(document)};
  if (type == DocumentType::manifest && named)
    throw InputError("this is a pack's manifest, not a level; name the pack's folder");
  if (named && is_crowd(document)) throw InputError("this is a crowd, not a level; give it with --crowd");
  if (type == DocumentType::other && holds_array(document, named, surroundings))
    return read_array(document, surroundings.hints());
  if (type != DocumentType::level && !named) return {};

  if (is_sheep(document)) {
    Level level = read_level(document);
    surroundings.hints().apply_rules(level.board);
    return {.level = std::move(level), .form = Form::sheep};
  }
  if (!has_listed_rows(document)) return {.level = read_own_level(document)};
  translate_marks(document, surroundings.hints());
  Level level = read_own_level(document);
  warn_of_mask(level, surroundings.hints());
  return {.level = std::move(level), .form = Form::listed_rows};
}

}  // namespace

bool has_level_extension(std::string_view file_name) {
  return !is_office_lock_file(file_name) &&
         ends_with_any(file_name, {".yaml", ".yml", ".json", ".txt", ".js", ".csv", ".tsv", ".tmx", ".tmj",
                                   ".xlsx", ".xlsm"});
}

Loaded read_any_file(std::string_view bytes, std::string_view file_name, bool named,
                     const Surroundings& surroundings) {
  const bool has_workbook_name = ends_with_any(file_name, {".xlsx", ".xlsm"});
  if (has_workbook_name && is_office_lock_file(file_name))
    throw InputError("this is the lock that Excel keeps on an open workbook; name the file without the ~$");
  if (has_workbook_name || (named && starts_as_workbook(bytes)))
    return read_workbook(bytes, named, surroundings.hints(), surroundings.options);
  if (is_text_sheet(bytes, file_name, named)) return read_sheet_file(bytes, named, surroundings.hints());

  const bool tiled = ends_with_any(file_name, {".tmx", ".tmj", ".xml"});
  std::optional<Tree> document = parse(bytes, file_name, named || tiled);
  if (!document) return {};
  if (tiled || is_tiled_map(*document)) {
    Level level = read_tiled_map(*document, surroundings.hints(), surroundings.load, surroundings.projects,
                                 named, surroundings.options);
    return {.level = std::move(level), .form = Form::tiled};
  }
  return read_parsed(std::move(*document), named, surroundings);
}

}  // namespace tileproof
