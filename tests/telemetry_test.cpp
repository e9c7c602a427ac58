#include "formats/telemetry.hpp"

#include "formats/crowd.hpp"
#include "formats/json.hpp"
#include "tasks/level_index.hpp"
#include "tests/catch.hpp"
#include "tests/support.hpp"

namespace tileproof {
namespace {

// "a 1200 300; b 7 0"
std::string telemetry_in(const std::string& text) {
  Warnings warnings;
  std::string result;
  for (const TelemetryRow& row : read_telemetry(text, warnings)) {
    result += result.empty() ? "" : "; ";
    result += row.level + " " + std::to_string(row.attempts) + " " + std::to_string(row.wins);
  }
  return result;
}

std::string telemetry_error(const std::string& rows) {
  return error_of([&] { telemetry_in("level,attempts,wins\n" + rows); });
}

}  // namespace

TEST_CASE("telemetry reads the same however a spreadsheet saves it") {
  for (const char* text : {
           "level,attempts,wins\na,1200,300\nb,7,0\n",
           "Wins;Day;LEVEL; Attempts \n300;Mon, early;a;1.200\n\n;;;\n0;Tue;b;7",
           "Results, week 3\n\nlevel,attempts,wins,\na,\"1,200\",300,\nlevel,attempts,wins,\nb,7,0,\n",
           "level\tattempts\twins\na\t1\u202F200\t300\nb\t\uFF17\t0\n",
           "level;attempts;wins\na;1\u2019200;300,00\nb;7,0;0,00\n",
           "level,attempts,wins\na,\"1,200.00\",300.0\nb,7.00,0.0\n",
           "level,attempts,wins\na,1.2E+03,3e2\nb,7,0\nc,0,0\nExported on Monday\n",
       }) {
    INFO(text);
    CHECK(is_telemetry(text));
    CHECK(telemetry_in(text) == "a 1200 300; b 7 0");
  }
  CHECK(telemetry_in("level,attempts,wins\na,\"2,000\",\"1,000\"\nb,\"12,34,567\",5\n") ==
        "a 2000 1000; b 1234567 5");
  CHECK_FALSE(is_telemetry("x,y,kind\n0,0,attempts\n"));
}

TEST_CASE("rows with no attempts are left out with a warning") {
  Warnings warnings;
  CHECK(read_telemetry("level,attempts,wins\na,5,1\nb,0,0\nc,,\n", warnings).size() == 1);
  REQUIRE(warnings.size() == 1);
  CHECK(warnings[0].place.line == 3);
  CHECK(warnings[0].cause == "left out 2 rows with no attempts: 'b' and 'c'");
}

TEST_CASE("bad telemetry is refused with its place") {
  CHECK(contains(telemetry_error("a,5,1\nb,5,6\n"),
                 "3:3: 'b' has more wins than attempts: 6 wins in 5 attempts"));
  CHECK(contains(telemetry_error("a,0,1\n"), "more wins than attempts"));
  CHECK(contains(telemetry_error("a,1,200,300\n"), "2:4: this row has more cells than the header"));
  CHECK(contains(telemetry_error("a,5,\n"), "2:3: 'wins' must be a count"));
  CHECK(contains(telemetry_error(",5,1\n"), "2:1: this row names no level"));
  CHECK(contains(telemetry_error("a,150.000,75\nb,40.000,3\n"),
                 "2:2: every number in this column ends in '.000'"));
  for (const std::string count :
       {"-1", "45%", "0.450", "12.5", "1.25e1", "1.2.3", "1.20.0", "many", "99999999999999"})
    CHECK(contains(telemetry_error("a,1000," + count + "\n"), "not '" + count + "'"));
  CHECK(contains(error_of([] { telemetry_in("level,plays,wins\na,5,1\n"); }),
                 "no column is called 'attempts'"));
  CHECK(contains(error_of([] { telemetry_in("level,attempts,wins,Wins\n"); }), "1:4: two columns"));
}

TEST_CASE("a level is found by its name, its file or its number") {
  using Ids = std::set<std::size_t>;
  LevelIndex index;
  index.add(0, "Meadow-0012", "game/one/a.json");
  index.add(1, "a", "game/two/b.json");
  index.add(2, "cave-7", "game/one/c.yaml");
  index.add(3, "cave-7", "game/two/c.yaml");
  for (const char* text : {"Meadow-0012", "meadow-0012", "a.json", "one/a", "C:\\art\\A.JSON", "12", "0012"})
    CHECK(index.find(text) == Ids{0});
  CHECK(index.find("a") == Ids{1});
  CHECK(index.find("cave-7") == Ids{2, 3});
  CHECK(index.find("7") == Ids{2, 3});
  CHECK(index.find("two\\c.yaml") == Ids{3});
  CHECK(index.find("cave-12").empty());
}

TEST_CASE("a crowd survives its file exactly") {
  const Crowd crowd{.weights = {0, 1.0 / 3, 0, 0, 0, 0, 1e-7, 0, 0, 0, 2},
                    .styles = {0, 0.1, 0, 3},
                    .drift = {-1.0 / 70000, 3, 5000},
                    .game = "stack",
                    .odds = 0.37};
  const std::string text = json_document(crowd_tree(crowd));
  CHECK(starts_as_crowd(text));
  CHECK(read_crowd(read_json(text)) == crowd);
  CHECK_FALSE(starts_as_crowd(R"({"game": "link", "crowd": )" + text + "}"));
}

}  // namespace tileproof
