#include <filesystem>
#include <fstream>
#include <random>
#include <thread>
#include <tileproof/tileproof.hpp>

#include "tests/catch.hpp"
#include "tests/support.hpp"

namespace api = tileproof::api;

namespace {

const char* const crossed_pairs = "game: link\ngrid: [A B, B A]";

// A folder with a spec in it, removed with its owner.
struct SpecFolder {
  explicit SpecFolder(const std::string& text) {
    std::filesystem::create_directories(path);
    std::ofstream(spec) << text;
  }
  SpecFolder(const SpecFolder&) = delete;
  SpecFolder& operator=(const SpecFolder&) = delete;
  ~SpecFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path, ignored);
  }

  std::filesystem::path path =
      std::filesystem::temp_directory_path() / ("tileproof-" + std::to_string(std::random_device()()));
  std::string spec = path / "p.yaml";
};

// Cancels the control as soon as it shows progress.
std::jthread cancel_once_started(const api::Control& control) {
  return std::jthread([&](const std::stop_token& stop) {
    while (control.progress() == 0 && !stop.stop_requested()) std::this_thread::yield();
    control.cancel();
  });
}

}  // namespace

TEST_CASE("the library verifies, rates and exports a level") {
  api::Level level = api::Level::parse("game: link\ngrid: [A A]\n");
  CHECK(level.verify().text == "0,0-0,1");
  CHECK_THROWS_AS(level.pass_rate(), api::Error);
  CHECK(tileproof::contains(level.rate(50).text, R"("plays": 50)"));
  CHECK(level.score() > 0);
  CHECK(level.pass_rate() == 1);
  const tileproof::Level again = tileproof::level_from(level.export_as("yaml"));
  CHECK(again.solution == tileproof::Moves{"0,0-0,1"});
  CHECK(again.difficulty.has("score"));
  CHECK(api::Level::parse(crossed_pairs).verify().result == api::Result::no);
}

TEST_CASE("a game goes through a dead-lock, a reshuffle and hints to a win") {
  api::Game game(api::Level::parse(crossed_pairs));
  CHECK(game.state() == api::State::lost);
  CHECK(game.hint().result == api::Result::no);
  CHECK_FALSE(game.undo());
  CHECK(api::Level::parse(game.reshuffle(1).text).verify());
  CHECK(game.play("9,9-0,0").result == api::Result::no);
  while (game.state() == api::State::playing) REQUIRE(game.play(game.hint().text));
  CHECK(game.state() == api::State::won);
  CHECK(game.undo());
  CHECK(game.state() == api::State::playing);
}

TEST_CASE("bad input is a code and a text in C, and an Error in C++") {
  TileproofLevel* level = nullptr;
  CHECK(tileproof_level_parse("game: link\ngird: [A A]", &level) == TILEPROOF_ERROR);
  CHECK(std::string(tileproof_text()) == "2:1: unknown key 'gird'; did you mean 'grid'?");
  CHECK(level == nullptr);
  CHECK(tileproof_level_load("\xFF.json", &level) == TILEPROOF_ERROR);
  CHECK(std::string(tileproof_text()).starts_with("\xEF\xBF\xBD.json: "));
  CHECK(tileproof_level_parse(nullptr, &level) == TILEPROOF_ERROR);
  CHECK(tileproof_level_verify(nullptr, nullptr) == TILEPROOF_ERROR);
  CHECK(tileproof_game_state(nullptr, nullptr) == TILEPROOF_ERROR);
  CHECK_THROWS_AS(api::Level::load("no such file"), api::Error);
  CHECK_THROWS_AS(api::Level::parse("game: link\ngrid: ['? ?']"), api::Error);
  CHECK_THROWS_AS(api::Level::parse(crossed_pairs).export_as("pdf"), api::Error);
  CHECK_THROWS_AS(api::Control().limit(-1), api::Error);
}

TEST_CASE("a rating shows progress, and another thread can cancel it", "[threads]") {
  const api::Control control;
  const std::jthread canceller = cancel_once_started(control);
  CHECK(api::Level::parse(crossed_pairs).rate(10'000'000, 1, control).result == api::Result::unknown);
  CHECK(control.progress() > 0);
}

TEST_CASE("the library makes the levels of the pack, and finishes a pack that was cancelled") {
  const SpecFolder folder("{game: stack, count: 40, plays: 100, deck: 6, layout: {tiles: 36, layers: 3}}");
  const std::string pack = folder.path / "pack";
  const api::Control cancelled;
  cancelled.cancel();
  CHECK(api::generate_pack(folder.spec, pack, cancelled).result == api::Result::unknown);
  CHECK_FALSE(std::filesystem::exists(pack + "/manifest.json"));
  const api::Control control;
  CHECK(api::generate_pack(folder.spec, pack, control));
  CHECK(control.progress() == 40);
  api::Level third = api::Level::generate(folder.spec, 3);
  CHECK(third.export_as() == api::Level::load(pack + "/levels/p-0003.json").export_as());
  CHECK(api::Game(third).hint(cancelled).result == api::Result::unknown);
  CHECK(api::Game(third).hint(control));
  CHECK(control.progress() > 0);
}
