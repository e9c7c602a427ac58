/* A program as a user of version 0.1.0 wrote it, with that version's header. It makes every call. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <tileproof/tileproof.h>

static void require(int holds, int line) {
  if (holds) return;
  fprintf(stderr, "line %d failed; the library last said: %s\n", line, tileproof_text());
  exit(EXIT_FAILURE);
}

#define REQUIRE(condition) require(condition, __LINE__)

static void use_levels(struct TileproofControl* control) {
  struct TileproofLevel* level = NULL;
  double score = -1;
  REQUIRE(tileproof_level_load("missing.yaml", &level) == TILEPROOF_ERROR && level == NULL);
  REQUIRE(tileproof_level_load("link.yaml", &level) == TILEPROOF_OK);
  REQUIRE(tileproof_level_verify(level, control) == TILEPROOF_NO);
  REQUIRE(tileproof_control_progress(control) > 0);
  tileproof_level_free(level);

  REQUIRE(tileproof_level_generate("spec.yaml", 2, NULL, &level) == TILEPROOF_OK);
  REQUIRE(tileproof_level_verify(level, NULL) == TILEPROOF_OK);
  REQUIRE(tileproof_level_rate(level, 20, 1, control, &score) == TILEPROOF_OK && score >= 0);
  REQUIRE(tileproof_level_export(level, "json") == TILEPROOF_OK &&
          strstr(tileproof_text(), "old-0002") != NULL);
  tileproof_level_free(level);
}

static void use_game(struct TileproofControl* control) {
  struct TileproofLevel* level = NULL;
  struct TileproofGame* game = NULL;
  int state = -1;
  REQUIRE(tileproof_level_parse("game: link\ngrid: [A A]", &level) == TILEPROOF_OK);
  REQUIRE(tileproof_game_new(level, &game) == TILEPROOF_OK);
  REQUIRE(tileproof_game_hint(game, control) == TILEPROOF_OK && strcmp(tileproof_text(), "0,0-0,1") == 0);
  REQUIRE(tileproof_game_play(game, "0,0-0,0") == TILEPROOF_NO);
  REQUIRE(tileproof_game_play(game, "0,0-0,1") == TILEPROOF_OK);
  REQUIRE(tileproof_game_state(game, &state) == TILEPROOF_OK && state == TILEPROOF_WON);
  REQUIRE(tileproof_game_undo(game) == TILEPROOF_OK);
  REQUIRE(tileproof_game_state(game, &state) == TILEPROOF_OK && state == TILEPROOF_PLAYING);
  tileproof_game_free(game);
  tileproof_level_free(level);

  REQUIRE(tileproof_level_parse("game: link\ngrid: [A B, B A]", &level) == TILEPROOF_OK);
  REQUIRE(tileproof_game_new(level, &game) == TILEPROOF_OK);
  REQUIRE(tileproof_game_state(game, &state) == TILEPROOF_OK && state == TILEPROOF_LOST);
  REQUIRE(tileproof_game_reshuffle(game, 1, control) == TILEPROOF_OK);
  REQUIRE(tileproof_game_hint(game, control) == TILEPROOF_OK);
  tileproof_game_free(game);
  tileproof_level_free(level);
}

/* It runs among the samples, and is given a folder for a pack. */
int main(int argc, char** argv) {
  struct TileproofControl* control = NULL;
  struct TileproofLevel* level = NULL;
  REQUIRE(argc == 2 && strlen(tileproof_version()) >= strlen("0.1.0"));
  REQUIRE(tileproof_control_new(&control) == TILEPROOF_OK);
  REQUIRE(tileproof_control_limit(control, 0, 100000, 1, 64) == TILEPROOF_OK);
  use_levels(control);
  use_game(control);
  REQUIRE(tileproof_pack_generate("spec.yaml", argv[1], control) == TILEPROOF_OK);
  tileproof_control_cancel(control);
  REQUIRE(tileproof_level_generate("spec.yaml", 1, control, &level) == TILEPROOF_UNKNOWN);
  tileproof_control_free(control);
  return EXIT_SUCCESS;
}
