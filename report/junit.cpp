#include "report/junit.hpp"

#include <fmt/format.h>

#include <pugixml.hpp>
#include <sstream>

#include "model/support/text.hpp"
#include "report/verdicts.hpp"

namespace tileproof {
namespace {

// XML 1.0 cannot hold control characters or the last two code points of the first plane, even escaped.
std::string xml_text(const std::string& text) {
  std::string legal = printable(valid_utf8(text));
  for (const char* illegal : {"\xEF\xBF\xBE", "\xEF\xBF\xBF"}) {
    for (std::size_t at = 0; (at = legal.find(illegal, at)) != std::string::npos;) legal[at + 2] = '\xBD';
  }
  return legal;
}

}  // namespace

void JunitReport::add(const LevelResult& result) {
  tally_.add(result);
  seconds_ += result.decision.seconds;
  pugi::xml_document document;
  pugi::xml_node test = document.append_child("testcase");
  test.append_attribute("classname") =
      result.error.empty() ? std::string(game_name(result.level.board)).c_str() : "unreadable";
  test.append_attribute("name") = xml_text(result.file).c_str();
  test.append_attribute("file") = xml_text(result.file).c_str();
  test.append_attribute("time") = fmt::format("{:.3f}", result.decision.seconds).c_str();
  if (!complaint(result).empty()) {
    pugi::xml_node fault = test.append_child(result.error.empty() ? "failure" : "error");
    fault.append_attribute("type") = std::string(fault_name(result)).c_str();
    fault.append_attribute("message") = xml_text(complaint(result)).c_str();
    fault.text() = xml_text(verdict_text(result)).c_str();
  }
  std::ostringstream text;
  test.print(text, "  ", pugi::format_default, pugi::encoding_utf8, 2);
  cases_ += text.str();
}

std::string JunitReport::text() const {
  const std::string counts =
      fmt::format(R"(name="tileproof" tests="{}" failures="{}" errors="{}" time="{:.3f}")",
                  tally_.levels() + tally_.errors, tally_.unsolvable + tally_.unknown + tally_.shortfalls,
                  tally_.errors, seconds_);
  return fmt::format(
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites {0}>\n  <testsuite {0} skipped=\"0\">\n{1}  "
      "</testsuite>\n</testsuites>\n",
      counts, cases_);
}

}  // namespace tileproof
