#include <fmt/format.h>

#include <algorithm>

#include "formats/difficulty.hpp"
#include "formats/json.hpp"
#include "formats/level.hpp"
#include "model/dealing.hpp"
#include "model/likeness.hpp"
#include "model/support/text.hpp"
#include "model/version.hpp"
#include "report/format.hpp"
#include "report/page.hpp"
#include "report/picture.hpp"
#include "report/verdicts.hpp"

namespace tileproof {
namespace {

constexpr std::string_view data_mark = "<!-- levels -->";

// Users' text reaches the page only as JSON, in which no `<` is left to close the element.
std::string data_element(const std::string& attributes, const Tree& tree) {
  return fmt::format("<script type=\"application/json\" {}>{}</script>\n", attributes,
                     joined(split(json_line(tree), '<'), "\\u003c"));
}

std::string html_head(const std::string& title) {
  const std::string_view page = report_page;
  Tree about = Tree::map().set("title", title).set("version", tool_version());
  about.set("seconds_a_setting", seconds_a_setting);
  return std::string(page.substr(0, page.find(data_mark))) + data_element("id=\"about\"", about);
}

// The page compares these itself. So it marks both of two twins, and no row has to wait for another.
std::vector<std::string> fingerprint_texts(const LevelResult& result) {
  const std::optional<Fingerprints>& known = result.review.fingerprints;
  std::vector<std::string> texts;
  for (const std::uint64_t fingerprint : known ? *known : fingerprints_of(result.level.board))
    texts.push_back(fmt::format("{:x}", fingerprint));
  return texts;
}

// Its move limit, goal score or time limit, or 0 if it has none.
int own_setting(Board board) {
  const int* dial = dial_of(board);
  return dial == nullptr ? 0 : *dial;
}

std::string html_row(const LevelResult& result, std::size_t index) {
  Tree tree = report_row(result);
  if (!result.part.empty()) tree.set("source", shown_name(result));
  if (!result.error.empty()) return data_element("class=\"level\"", tree);
  tree.set("rules", describe_rules(result.level.board)).set("fingerprints", fingerprint_texts(result));
  if (result.is_rejected) tree.set("rejected", true);
  if (const int setting = own_setting(result.level.board); setting > 0) tree.set("own_setting", setting);
  Tree difficulty = result.level.difficulty;
  std::erase_if(difficulty.items, [](const Tree& item) { return item.key == "death_map"; });
  std::string html = data_element("class=\"level\"", tree.set("difficulty", std::move(difficulty)));
  if (index < most_pictures || !complaint(result).empty()) {
    html += data_element(fmt::format("id=\"picture-{}\"", index), picture_tree(result));
    if (result.review.losses && !result.review.losses->decided.empty())
      html += data_element(fmt::format("id=\"loss-{}\"", index), loss_picture_tree(result));
  }
  return html;
}

// A layout that is dead however it is dealt has no kinds to show.
std::string playable_row(const LevelResult& result, std::size_t index) {
  std::string html = html_row(result, index);
  if (!result.error.empty() || std::ranges::count(tile_kinds(result.level.board), any_deal) > 0) return html;
  const Tree level = level_tree({.name = result.level.name, .board = result.level.board});
  return html + data_element(fmt::format("id=\"playable-{}\"", index), Tree::of(json_line(level)));
}

std::string html_tail(const std::vector<std::string>& gone) {
  const std::string_view page = report_page;
  return data_element("id=\"gone\"", Tree::of(gone)) +
         std::string(page.substr(page.find(data_mark) + data_mark.size()));
}

}  // namespace

const ReportFormat html_report{
    .extension = ".html",
    .head = html_head,
    .row = html_row,
    .tail = html_tail,
    .recognises =
        [](std::string_view start) { return start.find(R"(name="generator" content="tileproof")") < 300; },
};

const ReportFormat playable_report{.extension = html_report.extension,
                                   .head = html_head,
                                   .row = playable_row,
                                   .tail = html_tail,
                                   .recognises = html_report.recognises};

std::string player_element(const std::string& studio_page) {
  return data_element("id=\"player\"", Tree::of(studio_page));
}

}  // namespace tileproof
