#include "store/adapter.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cstdlib>
#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "formats/json.hpp"
#include "store/find.hpp"
#include "system/threads.hpp"
#include "tests/catch.hpp"

using namespace tileproof;
using Catch::Matchers::Contains;

namespace {

constexpr Sandbox::Budget small_budget{.seconds = 1, .bytes = std::size_t{64} << 20};
constexpr Sandbox::Budget ample_budget{.seconds = 60, .bytes = std::size_t{1} << 30};

// A program in a file that lasts as long as this does.
class Program {
 public:
  explicit Program(const std::string& source, Sandbox::Budget budget = ample_budget)
      : file_(saved(source)), adapter_(file_, Adapter::Way::in, budget) {}
  ~Program() { std::filesystem::remove(file_); }

  std::vector<Part> parts(const std::string& json, const Hints& hints = {}) {
    return adapter_.import_levels(read_json(json), "in/stage.json", hints).parts;
  }

  Level level(const std::string& json, const Hints& hints = {}) { return parts(json, hints).at(0).read(); }

 private:
  static Path saved(const std::string& source) {
    static int count = 0;
    const std::string name = "tileproof-" + std::to_string(getpid()) + "-" + std::to_string(++count) + ".jq";
    Path file = std::filesystem::temp_directory_path() / name;
    write_file(file, source);
    return file;
  }

  Path file_;
  Adapter adapter_;
};

std::vector<std::string> part_names(const std::vector<Part>& parts) {
  std::vector<std::string> names;
  names.reserve(parts.size());
  for (const Part& part : parts) names.push_back(part.name);
  return names;
}

std::string named_by(const std::string& filter) {
  return R"({game: "link", grid: ["A A"], name: ()" + filter + " | tostring)}";
}

}  // namespace

TEST_CASE("a program's results are a file's levels, one by one or in lists") {
  Program program(R"(.[] | if type == "array" then map({game: "link", grid: ["A A"]} + .) else . end)");
  const std::vector<Part> parts =
      program.parts(R"([[{"name": "a"}, {}, {"name": "b"}], [], [{"name": "b"}, {"name": 2}], 7])");
  CHECK(part_names(parts) == std::vector<std::string>{"a", "2", "b#3", "b#4", "2#5", "6"});
  CHECK(parts[3].read().name == "b");
  CHECK_THROWS_WITH(parts[5].read(), Contains("'7' is no level"));
  CHECK(part_names(program.parts(R"([[{"name": "a"}]])")) == std::vector<std::string>{""});
  CHECK(program.parts("[]").empty());
}

TEST_CASE("a program that fails half way keeps the levels before, and says that the rest are unread") {
  Program program(R"(.[] | {game: "link", grid: [.[]]})");
  const std::vector<Part> parts = program.parts(R"([["A A"], 5, ["B B"]])");
  REQUIRE(parts.size() == 2);
  CHECK(tile_kinds(parts[0].read().board) == std::vector<std::string>{"A", "A"});
  CHECK_THROWS_WITH(parts[1].read(),
                    Contains(".jq fails on it: Cannot iterate") && Contains("were not read"));
  CHECK(program.parts(R"([["A A"]])").size() == 1);
}

TEST_CASE("kinds keep their spelling through a program") {
  Program program(R"({game: "stack", tiles: [keys[] as $x | {$x, y: -0, layer: 0, kind: .[$x]}]})");
  const Level level = program.level(R"([9007199254740993, 9007199254740992, 7.0, "010", "草", true])");
  CHECK(tile_kinds(level.board) ==
        std::vector<std::string>{"9007199254740993", "9007199254740992", "7", "010", "草", "true"});
  CHECK(level.warnings.empty());
  CHECK_THAT(program.level(R"(["null"])").warnings.at(0).cause, Contains("a key that is missing"));
}

TEST_CASE("a mistake in a result is named by its path, and has no place in the studio's file") {
  Program program(R"({game: "stack", tiles: map({x, y: 0, layer: 0, kind: "a"})})");
  CHECK_THROWS_WITH(
      program.level(R"([{"x": 0}, {"X": 1}])"),
      Catch::Matchers::StartsWith("in what ") && Contains("at .tiles[1].x: 'x' must be a number"));
  const Level level = program.level(R"([{"x": 0}])");
  CHECK(level.place.line == 0);
  CHECK(level.tile_places.empty());
}

TEST_CASE("hints give a result the game and the rules that it leaves out") {
  Program program(".");
  const Hints hints =
      read_hints(read_json(R"({"game": "link", "rules": {"turns": 1, "tray": 3}, "empty": 0})"));
  const Level level = program.level(R"({"grid": [[1, 0, 1]]})", hints);
  CHECK(tile_kinds(level.board) == std::vector<std::string>{"1", "1"});
  CHECK_THAT(describe_rules(level.board), Contains("turns 1"));
  CHECK_THAT(describe_rules(program.level(R"({"grid": ["A A"], "rules": {"turns": 3}})", hints).board),
             Contains("turns 3"));
}

TEST_CASE("what a program passes to debug is a warning on its next level") {
  Program program(R"(.[] | if . then ("odd" | debug | empty) else {game: "link", grid: ["A A"]} end)");
  const std::vector<Part> parts = program.parts("[false, true, false]");
  CHECK(parts.at(0).read().warnings.empty());
  CHECK_THAT(parts.at(1).read().warnings.at(0).cause, Contains(".jq says: odd"));
  CHECK(program.level("[false, true]").warnings.size() == 1);
  CHECK_THROWS_WITH(program.parts("[true]"), Contains("gives nothing, and says: odd"));
}

TEST_CASE("a program sees its input and that file's name, and nothing else") {
  setenv("TILEPROOF_TEST_VARIABLE", "set", 1);
  CHECK(Program(named_by("[$ENV, env, input_filename]")).level("{}").name == R"([{},{},"stage.json"])");
  for (const char* source : {R"(import "a" as $a; .)", "# a remark\ninclude \"a\"; .", R"("a" | modulemeta)"})
    CHECK_THROWS_WITH(Program(source).parts("{}"), Contains("other files"));
  CHECK_THROWS_WITH(Program("[inputs]").parts("{}"), Contains("only the one input"));
}

TEST_CASE("a sandbox can open no file") {
  static constexpr auto read = [](const std::string& path) -> std::string {
    const int file = open(path.c_str(), O_RDONLY);
    if (file < 0) return "refused";
    close(file);
    return "read";
  };
  const Path file =
      std::filesystem::temp_directory_path() / ("tileproof-" + std::to_string(getpid()) + ".txt");
  write_file(file, "text");
  CHECK(read(file.string()) == "read");
  const auto start = [](const std::string& /*program*/) -> Sandbox::Answerer { return read; };
  CHECK(Sandbox(start, "", ample_budget).ask(file.string()).answer == "refused");
  remove_file(file);
}

TEST_CASE("a program that does not compile or halts is named with the cause") {
  CHECK_THROWS_WITH(Program(".a\n| nonesuch").parts("{}"),
                    Catch::Matchers::EndsWith(".jq:2 does not compile: nonesuch/0 is not defined"));
  CHECK_THROWS_WITH(Program(R"("enough" | halt_error)").parts("{}"), Contains("fails on it: enough"));
}

TEST_CASE("a program cannot run without end") {
  CHECK_THROWS_WITH(Program("until(false; .)", small_budget).parts("{}"), Contains("time limit of 1 second"));
  CHECK_THROWS_WITH(Program("repeat(.)").parts("{}"), Contains("limit of 10000 results"));

  Program hungry(R"("ab" | until(false; . + .))", {.seconds = 60, .bytes = small_budget.bytes});
  for (int input = 0; input < 3; ++input) CHECK_THROWS_WITH(hungry.parts("{}"), Contains("limit of 64 MiB"));
  CHECK_THROWS_WITH(hungry.parts("{}"), Contains("it was not run"));
}

TEST_CASE("threads share a program", "[threads]") {
  Program program(named_by(".[0]"));
  constexpr int jobs = 3;
  std::vector<std::string> names;
  const auto work = [&](std::size_t i) -> std::function<void()> {
    return [&, name = program.level("[" + std::to_string(i) + "]").name] { names.push_back(name); };
  };
  with_threads(jobs, [&] { in_order(jobs, 30, work); });
  REQUIRE(names.size() == 30);
  for (std::size_t i = 0; i < names.size(); ++i) CHECK(names[i] == std::to_string(i));
}

TEST_CASE("a part's name makes one plain file's name") {
  CHECK(part_file_name("Forest 1 草") == "Forest 1 草");
  CHECK(part_file_name("../a\\b:%\n") == "%2E.%2Fa%5Cb%3A%25%0A");
  CHECK(part_file_name(std::string(300, 'a')).size() < 100);
  CHECK(part_file_name(std::string(300, 'a')) != part_file_name(std::string(301, 'a')));
}
