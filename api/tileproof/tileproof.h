/* The C interface of libtileproof. Later versions add to it, and change nothing in it.
 *
 * Text is UTF-8. No call throws, prints or keeps a pointer that it is given. One level, layout or game may be
 * used by one thread at a time; different ones are independent. */
#ifndef TILEPROOF_TILEPROOF_H
#define TILEPROOF_TILEPROOF_H

#include <stdint.h>

#if !defined(_WIN32)
#define TILEPROOF_API __attribute__((visibility("default")))
#elif defined(TILEPROOF_BUILDS_DLL)
#define TILEPROOF_API __declspec(dllexport)
#else
#define TILEPROOF_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* What a call returns. The values are the tool's exit codes. */
enum { /* NOLINT(performance-enum-size): C has no base types */
       TILEPROOF_OK = 0,
       TILEPROOF_NO = 1,     /* unsolvable, an illegal move, or a level that could not be made */
       TILEPROOF_ERROR = 2,  /* bad input, a null handle, or no memory */
       TILEPROOF_UNKNOWN = 3 /* the budget ran out, or the call was cancelled */
};

/* What the last call on this thread had to say: its answer after TILEPROOF_OK, and otherwise why not. Never
 * null. It lasts until this thread's next call that returns one of the values above. */
TILEPROOF_API const char* tileproof_text(void);

TILEPROOF_API const char* tileproof_version(void);

/* ---- Budgets, cancelling and progress. Wherever a control is null, a call gets one thread, 60 s and 256
 * MiB. */

struct TileproofControl;

TILEPROOF_API int tileproof_control_new(struct TileproofControl** control);
TILEPROOF_API void tileproof_control_free(struct TileproofControl* control);

/* For each search. 0 seconds or nodes is no limit; 0 threads is all cores; 0 MiB is the default. */
TILEPROOF_API int tileproof_control_limit(struct TileproofControl* control, double seconds, uint64_t nodes,
                                          int threads, int memory_mib);

/* These two may be called from any thread, while another works. A control that is cancelled stays so. */
TILEPROOF_API void tileproof_control_cancel(struct TileproofControl* control);
/* Since the call began: positions searched, games simulated, or for a pack the levels made. */
TILEPROOF_API uint64_t tileproof_control_progress(const struct TileproofControl* control);

/* ---- Levels. A call that makes a handle sets it to null unless it returns TILEPROOF_OK. */

struct TileproofLevel;

/* A file in any format that the tool reads. */
TILEPROOF_API int tileproof_level_load(const char* path, struct TileproofLevel** level);
/* JSON, or YAML that does not start with a brace. */
TILEPROOF_API int tileproof_level_parse(const char* text, struct TileproofLevel** level);
/* Level `number`, from 1, of the spec in that file, proved and rated. */
TILEPROOF_API int tileproof_level_generate(const char* spec_path, int number,
                                           struct TileproofControl* control, struct TileproofLevel** level);
TILEPROOF_API void tileproof_level_free(struct TileproofLevel* level);

/* The answer is a solution, with spaces between its moves. The level keeps it. */
TILEPROOF_API int tileproof_level_verify(struct TileproofLevel* level, struct TileproofControl* control);
/* Has each simulated player play `plays` games, or the default number for 0. The answer is the difficulty as
 * JSON, which the level keeps. `score` may be null. The control can cancel it, but its limits do not apply.
 */
TILEPROOF_API int tileproof_level_rate(struct TileproofLevel* level, int plays, uint64_t seed,
                                       struct TileproofControl* control, double* score);
/* The same, with the pass rate of the crowd in a file that `tileproof calibrate` wrote. A null `crowd_path`
 * is the crowd that is not calibrated. */
TILEPROOF_API int tileproof_level_rate_with_crowd(struct TileproofLevel* level, const char* crowd_path,
                                                  int plays, uint64_t seed, struct TileproofControl* control,
                                                  double* score);
/* Sets `pass_rate` to the share of the crowd's attempts that win, from 0 to 1, as the level's difficulty has
 * it: from `tileproof_level_rate`, from generating it, or from its file. The answer is its grade.
 * TILEPROOF_NO if it has none. */
TILEPROOF_API int tileproof_level_pass_rate(const struct TileproofLevel* level, double* pass_rate);

/* These two are as the commands `repair` and `tune`, but change the level itself. The answer lists the
 * changes, one to a line. Unless they return TILEPROOF_OK the level stays as it was. `pass_rate` is from 0 to
 * 1, and `crowd_path` may be null. */
TILEPROOF_API int tileproof_level_repair(struct TileproofLevel* level, struct TileproofControl* control);
TILEPROOF_API int tileproof_level_tune(struct TileproofLevel* level, const char* crowd_path, double pass_rate,
                                       uint64_t seed, struct TileproofControl* control);

/* The answer is the level in the format "json", "yaml" or "sheep". */
TILEPROOF_API int tileproof_level_export(const struct TileproofLevel* level, const char* format);

/* As the command `generate`, with its warnings as the answer. The same call finishes a pack that was
 * cancelled. */
TILEPROOF_API int tileproof_pack_generate(const char* spec_path, const char* out_folder,
                                          struct TileproofControl* control);

/* ---- Layouts, for games that deal at run time. A level that has all its kinds is a layout with one deal. */

struct TileproofLayout;

/* As for levels, but blank tiles stay blank. */
TILEPROOF_API int tileproof_layout_load(const char* path, struct TileproofLayout** layout);
TILEPROOF_API int tileproof_layout_parse(const char* text, struct TileproofLayout** layout);
TILEPROOF_API int tileproof_layout_generate(const char* spec_path, int number,
                                            struct TileproofControl* control,
                                            struct TileproofLayout** layout);
TILEPROOF_API void tileproof_layout_free(struct TileproofLayout* layout);

/* The answer is a deal seed, "A,B,C,D": the one of its `deal_seeds` that `random` picks, or else its own
 * `map_seed`. If it has neither, the seed is made from `random`, and its deal may be dead. */
TILEPROOF_API int tileproof_layout_pick_seed(const struct TileproofLayout* layout, uint64_t random);
/* Makes the level that the seed deals, as `--deal-seed` does. The answer is that level in JSON. */
TILEPROOF_API int tileproof_layout_deal(const struct TileproofLayout* layout, const char* seed,
                                        struct TileproofLevel** level);
/* Decides `deals` random deals, or 100 for 0, each within the control's limits. The answer is JSON: how many
 * are solvable, and the `pass_rate` of attempts that each get a fresh deal. `crowd_path` may be null. */
TILEPROOF_API int tileproof_layout_survey(const struct TileproofLayout* layout, const char* crowd_path,
                                          int deals, uint64_t seed, struct TileproofControl* control);
TILEPROOF_API int tileproof_layout_export(const struct TileproofLayout* layout, const char* format);

/* ---- A game in progress. */

struct TileproofGame;

enum { /* NOLINT(performance-enum-size): C has no base types */
       TILEPROOF_PLAYING = 0,
       TILEPROOF_WON = 1,
       TILEPROOF_LOST = 2 /* in link, that is a dead-lock */
};

TILEPROOF_API int tileproof_game_new(const struct TileproofLevel* level, struct TileproofGame** game);
TILEPROOF_API void tileproof_game_free(struct TileproofGame* game);

/* An illegal move changes nothing. */
TILEPROOF_API int tileproof_game_play(struct TileproofGame* game, const char* move);
/* Takes back the last move, and any reshuffle since. */
TILEPROOF_API int tileproof_game_undo(struct TileproofGame* game);
/* Sets `state` to one of the three above, without searching. */
TILEPROOF_API int tileproof_game_state(const struct TileproofGame* game, int* state);
/* The answer is JSON: the board as it stands, with what is left of its blockers, and the legal moves. */
TILEPROOF_API int tileproof_game_board(const struct TileproofGame* game);
/* The answer is a move after which the game can still be won, or empty if it is won. TILEPROOF_NO proves that
 * no win is left without a reshuffle. */
TILEPROOF_API int tileproof_game_hint(const struct TileproofGame* game, struct TileproofControl* control);
/* For link. Rearranges the tiles into a board that is proved solvable. The answer is that board, as a level
 * in JSON. TILEPROOF_NO if there is none, or the level's reshuffles are used up. */
TILEPROOF_API int tileproof_game_reshuffle(struct TileproofGame* game, uint64_t seed,
                                           struct TileproofControl* control);

#ifdef __cplusplus
}
#endif

#endif
