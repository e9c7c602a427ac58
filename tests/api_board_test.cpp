#include <tileproof/tileproof.hpp>

#include "formats/json.hpp"
#include "formats/level.hpp"
#include "tests/catch.hpp"
#include "tests/support.hpp"

namespace tileproof {
namespace {

// One key of the board, in JSON with no spaces or quotes.
std::string shown(const api::Game& game, const char* key) {
  const Tree board = read_json(game.board());
  REQUIRE(board.has(key));
  std::string text = json_line(*board.find(key));
  std::erase_if(text, [](char letter) { return letter == ' ' || letter == '"'; });
  return text;
}

}  // namespace

TEST_CASE("a stack board shows its tray, and what is left of its ice") {
  api::Game game(api::Level::parse(R"(game: stack
format: 2
tiles: [{x: 0, y: 0, layer: 0, kind: A}, {x: 1, y: 0, layer: 0, kind: A},
        {x: 2, y: 0, layer: 0, kind: A, lock: {hits: 2, by: pick}}])"));
  REQUIRE(game.play("1"));
  CHECK(shown(game, "tray") == "[{id:1,kind:A}]");
  CHECK(shown(game, "tiles") ==
        "[{id:0,kind:A,x:0,y:0,layer:0,hits:0,fuse:0},{id:2,kind:A,x:2,y:0,layer:0,hits:1,fuse:0}]");
  CHECK(shown(game, "legal") == "[0]");
  REQUIRE((game.play("0") && game.play("2")));
  CHECK(shown(game, "state") + shown(game, "tiles") + shown(game, "tray") == "won[][]");
}

TEST_CASE("a link board shows where its tiles have fallen") {
  api::Game game(api::Level::parse("game: link\nrules: {gravity: down}\ngrid: [B B, A A]"));
  REQUIRE(game.play("1,0-1,1"));
  CHECK(shown(game, "tiles") ==
        "[{row:1,col:0,id:0,kind:B,frozen:false},{row:1,col:1,id:1,kind:B,frozen:false}]");
  CHECK(shown(game, "path") == "[{row:1,col:0},{row:1,col:1}]");
  CHECK(shown(game, "legal") == "[1,0-1,1]");
}

TEST_CASE("a match3 board shows the gems that have dropped in") {
  api::Game game(api::Level::parse(R"(game: match3
rules: {moves: 2}
goal: {score: 99}
grid: [R R G R]
drops: [B Y, Y B, B Y, Y B])"));
  REQUIRE(game.play("0,2-0,3"));
  const Tree board = read_json(game.board());
  std::string kinds;
  for (const Tree& cell : board.find("cells")->items) kinds += cell.find("kind")->text;
  CHECK(kinds == "BYBG");
  CHECK(shown(game, "moves_left") + shown(game, "scores") == "1[3]");
}

TEST_CASE("the moves that a board offers can be played, to the end of every game") {
  Random random{7};
  for (const auto small : {small_blocked_stack, small_blocked_link, small_match3, small_edge}) {
    for (int i = 0; i < 10; ++i) {
      const Board board = small(random);
      api::Game game(api::Level::parse(json_line(level_tree({.name = "a", .board = board}))));
      Moves played;
      for (const std::string& move : random_game(board, random)) {
        const Tree now = read_json(game.board());
        Moves offered;
        for (const Tree& item : now.find("legal")->items) offered.push_back(item.text);
        for (const std::string& one : offered) CHECK((game.play(one) && game.undo()));
        CHECK(std::set(offered.begin(), offered.end()).size() == offered.size());
        CHECK(offered.empty() == legal_moves(board, played).empty());
        REQUIRE(game.play(played.emplace_back(move)));
      }
      CHECK(shown(game, "state") != "playing");
    }
  }
}

}  // namespace tileproof
