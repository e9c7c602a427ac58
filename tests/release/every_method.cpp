// A program as a user of version 0.1.0 wrote it, with that version's C++ header. It uses every method.
#include <cstdlib>
#include <iostream>
#include <tileproof/tileproof.hpp>

namespace {

using namespace tileproof::api;

void require(bool holds, const char* what) {
  if (!holds) throw std::logic_error(what);
}

bool is_refused(const std::string& path) {
  try {
    Level::load(path);
    return false;
  } catch (const Error&) {
    return true;
  }
}

void use_levels(const Control& control) {
  require(is_refused("missing.yaml"), "a missing file is an error");
  require(Level::load("link.yaml").verify(control).result == Result::no, "a dead level is unsolvable");
  require(control.progress() > 0, "the search counts its positions");
  Level level = Level::generate("specs/match3.yaml", 2);
  require(level.verify() && level.rate(20) && level.score() > 0, "a generated level is solved and rated");
  require(static_cast<bool>(Level::parse(level.export_as("yaml")).verify()), "an exported level opens");
}

void use_game(const Control& control) {
  Game game(Level::parse("game: link\ngrid: [A B, B A]"));
  require(game.state() == State::lost, "crossed pairs are a dead-lock");
  require(game.reshuffle(1, control) && game.play(game.hint().text), "a reshuffle gives a move");
  require(game.play(game.hint(control).text) && game.state() == State::won, "the hints win");
  require(game.undo() && game.state() == State::playing, "a win is taken back");
}

}  // namespace

// It runs among the samples, and is given a folder for a pack.
int main(int argc, char** argv) try {
  require(argc == 2 && !version().empty(), "there is a folder, and a version");
  Control control;
  control.limit(0, 100000);
  use_levels(control);
  use_game(control);
  require(static_cast<bool>(generate_pack("spec.yaml", argv[1], control)), "a pack is made");
  control.cancel();
  require(Level::load("link.yaml").rate(20, 1, control).result == Result::unknown, "a cancelled call stops");
  return EXIT_SUCCESS;
} catch (const std::exception& error) {
  std::cerr << "failed: " << error.what() << '\n';
  return EXIT_FAILURE;
}
