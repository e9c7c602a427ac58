#include <filesystem>
#include <fstream>
#include <random>
#include <string>
#include <tileproof/tileproof.hpp>

#include "tests/catch.hpp"
#include "tests/support.hpp"

namespace tileproof {

TEST_CASE("the library rates a level by a calibrated crowd of its own game") {
  const std::string name = "tileproof-" + std::to_string(std::random_device()()) + ".json";
  const std::string file = std::filesystem::temp_directory_path() / name;
  std::ofstream(file) << R"({"format": 1, "calibrated_for": "link", "weights": [1,0,0,0,0,0,0,0,0,0,0]})";

  api::Level level = api::Level::parse("game: link\ngrid: [A A]");
  CHECK(contains(level.rate_with_crowd(file, 10).text, R"("calibrated": true)"));
  CHECK(contains(level.rate(10).text, R"("calibrated": false)"));
  api::Level other = api::Level::parse("game: edge\ndeck: [U]");
  CHECK_THROWS_AS(other.rate_with_crowd(file, 10), api::Error);
  CHECK(contains(tileproof_text(), "is calibrated for link"));

  std::filesystem::remove(file);
  CHECK_THROWS_AS(level.rate_with_crowd(file, 10), api::Error);
}

}  // namespace tileproof
