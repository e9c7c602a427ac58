#include "formats/workbook/tabs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "formats/sheet/area.hpp"
#include "model/limits.hpp"
#include "model/support/text.hpp"

namespace tileproof {
namespace {

constexpr std::string_view zip_signature = "PK\x03\x04";
constexpr std::string_view compound_file_signature = "\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1";

[[noreturn]] void refuse_other_format(std::string_view what) {
  throw InputError(
      fmt::format("this is {}; save it as an Excel workbook (.xlsx), or a sheet of it as CSV", what));
}

// Excel has this container for its old format, and for any workbook with a password.
[[noreturn]] void refuse_compound_file(std::string_view bytes) {
  std::string ascii(bytes);
  std::erase(ascii, '\0');  // its names are in UTF-16
  if (ascii.find("EncryptedPackage") != std::string::npos)
    throw InputError("the workbook is encrypted; save a copy without a password");
  refuse_other_format("a file of Office 97-2003, such as .xls");
}

std::string path_of_workbook(Package& package) {
  if (package.has("content.xml")) refuse_other_format("an OpenDocument file, such as .ods");
  if (package.has("Index/Document.iwa")) refuse_other_format("a file of Apple's Numbers");
  const std::vector<Relation> relations = package.relations_of("");
  const auto main = std::ranges::find(relations, "officeDocument", &Relation::role);
  if (main == relations.end()) throw InputError("this is an archive, not a workbook; unpack it first");
  if (main->path.ends_with(".bin")) refuse_other_format("a binary workbook (.xlsb)");
  return main->path;
}

// The attribute's prefix is up to the program that wrote it.
std::string relation_id(pugi::xml_node sheet) {
  for (const pugi::xml_attribute attribute : sheet.attributes()) {
    if (std::string_view(attribute.name()).ends_with(":id")) return attribute.value();
  }
  return {};
}

class TabReader {
 public:
  explicit TabReader(std::string_view bytes) : package_(bytes) {}

  Tabs run(const std::vector<std::string>& ignored) {
    Tabs tabs;
    for (const Entry& entry : read_contents()) {
      tabs.names.push_back(entry.name);
      if (std::ranges::count(ignored, entry.name) > 0) {
        tabs.ignored.push_back(entry.name);
        continue;
      }
      if (entry.is_hidden) {
        tabs.hidden.push_back(entry.name);
        continue;
      }
      Tab tab = read_tab(entry);
      if (!tab.shown.cells.empty() || !tab.shown.pictures.empty()) tabs.visible.push_back(std::move(tab));
    }
    return tabs;
  }

 private:
  struct Entry {
    std::string name;
    std::string path;
    bool is_hidden = false;
  };

  // The worksheets, as against sheets that are only a chart; and the tables that they share.
  std::vector<Entry> read_contents() {
    const std::string path = path_of_workbook(package_);
    std::map<std::string, Relation> relations;
    for (Relation& relation : package_.relations_of(path)) {
      if (relation.role == "sharedStrings")
        tables_.strings = read_shared_strings(package_.part(relation.path).document_element());
      if (relation.role == "styles")
        tables_.styles = read_cell_styles(package_.part(relation.path).document_element());
      relations[relation.id] = relation;
    }
    const pugi::xml_document document = package_.part(path);
    const pugi::xml_node workbook = document.child("workbook");
    if (workbook.empty()) throw InputError("this is a document of Office, but not a workbook");
    tables_.counts_days_from_1904 = workbook.child("workbookPr").attribute("date1904").as_bool();
    tables_.awaits_calculation = workbook.child("calcPr").attribute("fullCalcOnLoad").as_bool();

    std::vector<Entry> entries;
    std::set<std::string> names;
    for (const pugi::xml_node sheet : workbook.child("sheets").children("sheet")) {
      const std::string name = valid_utf8(sheet.attribute("name").value());
      const auto relation = relations.find(relation_id(sheet));
      if (name.empty() || name.size() > longest_name || !names.insert(name).second)
        refuse_damaged_workbook("a sheet has the bad or repeated name " + in_quotes(name));
      if (names.size() > limits::levels_in_a_file)
        throw InputError(
            fmt::format("the workbook is past the limit of {} sheets", limits::levels_in_a_file));
      const bool is_hidden = std::string_view(sheet.attribute("state").as_string("visible")) != "visible";
      if (relation == relations.end() && !is_hidden)
        refuse_damaged_workbook("it lacks the sheet " + in_quotes(name));
      if (relation != relations.end() && relation->second.role == "worksheet")
        entries.push_back({name, relation->second.path, is_hidden});
    }
    return entries;
  }

  Tab read_tab(const Entry& entry) {
    try {
      Worksheet shown = read_worksheet(package_.part(entry.path).document_element(), tables_, package_);
      for (const Relation& relation : package_.relations_of(entry.path)) {
        if (relation.role != "drawing" || !package_.has(relation.path)) continue;
        const std::vector<Place> places =
            read_picture_places(package_.part(relation.path).document_element());
        shown.pictures.insert(shown.pictures.end(), places.begin(), places.end());
      }
      std::vector<Record> records = records_of(shown);
      return {std::move(shown), {entry.name, std::move(records)}};
    } catch (const InputError& error) {
      throw error.with(
          fmt::format(", in the sheet {}; --ignore-layers leaves a sheet out", in_quotes(entry.name)));
    }
  }

  // The rows that have text, all as wide as the widest.
  std::vector<Record> records_of(const Worksheet& shown) {
    std::size_t width = 0;
    std::size_t height = 0;
    for (const ShownCell& cell : shown.cells) {
      if (cell.text.empty()) continue;
      width = std::max<std::size_t>(width, cell.place.column);
      height = cell.place.line;
    }
    cells_ += width * height;
    if (cells_ > limits::values) {
      throw InputError(
          fmt::format("the workbook is past the limit of {} cells, with text out to column {} and row {}",
                      limits::values, column_name(static_cast<int>(width) - 1), height));
    }
    std::vector<Record> records;
    for (const ShownCell& cell : shown.cells) {
      if (cell.text.empty()) continue;
      const auto [row, column] = cell.place;
      if (records.empty() || records.back().number != row)
        records.push_back({.line = row, .number = row, .cells = std::vector<std::string>(width)});
      records.back().cells[column - 1] = cell.text;
    }
    return records;
  }

  static constexpr std::size_t longest_name = 400;  // in bytes; Google Sheets allows 100 characters

  Package package_;
  WorkbookTables tables_;
  std::size_t cells_ = 0;
};

}  // namespace

bool starts_as_workbook(std::string_view bytes) {
  return bytes.starts_with(zip_signature) || bytes.starts_with(compound_file_signature);
}

Tabs read_tabs(std::string_view bytes, const std::vector<std::string>& ignored) {
  if (bytes.starts_with(compound_file_signature)) refuse_compound_file(bytes);
  if (bytes.empty()) throw InputError("the file is empty");
  if (!starts_as_workbook(bytes))
    throw InputError(
        "this is not a workbook, whatever its name says; if it is a sheet in text, end its name in .csv");
  return TabReader(bytes).run(ignored);
}

}  // namespace tileproof
