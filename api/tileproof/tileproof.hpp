#pragma once

// The C++ interface of libtileproof. It is a thin layer over the C one, whose comments hold here too, so the
// library's binary interface does not depend on a compiler or a standard library. It needs C++17.

#include <cstdint>
#include <memory>
#include <stdexcept>
#include <string>

#include "tileproof.h"

namespace tileproof::api {

// Bad input. Everything else is an Answer.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

enum class Result : std::uint8_t { ok = TILEPROOF_OK, no = TILEPROOF_NO, unknown = TILEPROOF_UNKNOWN };
enum class State : std::uint8_t { playing = TILEPROOF_PLAYING, won = TILEPROOF_WON, lost = TILEPROOF_LOST };

struct Answer {
  Result result = Result::unknown;
  std::string text;  // the answer itself, or why there is none

  explicit operator bool() const { return result == Result::ok; }
};

namespace detail {

inline Answer answer(int code) {
  if (code == TILEPROOF_ERROR) throw Error(tileproof_text());
  return {static_cast<Result>(code), tileproof_text()};
}

inline const char* null_if_empty(const std::string& text) { return text.empty() ? nullptr : text.c_str(); }

template <class Handle>
using Owner = std::unique_ptr<Handle, void (*)(Handle*)>;

}  // namespace detail

inline std::string version() { return tileproof_version(); }

class Control {
 public:
  Control() {
    TileproofControl* made = nullptr;
    detail::answer(tileproof_control_new(&made));
    handle_.reset(made);
  }

  Control& limit(double seconds, std::uint64_t nodes = 0, int threads = 1, int memory_mib = 0) {
    detail::answer(tileproof_control_limit(handle(), seconds, nodes, threads, memory_mib));
    return *this;
  }

  void cancel() const { tileproof_control_cancel(handle()); }
  [[nodiscard]] std::uint64_t progress() const { return tileproof_control_progress(handle()); }
  [[nodiscard]] TileproofControl* handle() const { return handle_.get(); }

 private:
  detail::Owner<TileproofControl> handle_{nullptr, tileproof_control_free};
};

class Level {
 public:
  static Level load(const std::string& path) {
    TileproofLevel* made = nullptr;
    detail::answer(tileproof_level_load(path.c_str(), &made));
    return Level(made);
  }

  static Level parse(const std::string& text) {
    TileproofLevel* made = nullptr;
    detail::answer(tileproof_level_parse(text.c_str(), &made));
    return Level(made);
  }

  // Throws Error too if the level cannot be made, or the call is cancelled.
  static Level generate(const std::string& spec_path, int number, const Control& control = {}) {
    TileproofLevel* made = nullptr;
    if (tileproof_level_generate(spec_path.c_str(), number, control.handle(), &made) != TILEPROOF_OK)
      throw Error(tileproof_text());
    return Level(made);
  }

  Answer verify(const Control& control = {}) {
    return detail::answer(tileproof_level_verify(handle(), control.handle()));
  }

  Answer rate(int plays = 0, std::uint64_t seed = 1, const Control& control = {}) {
    return detail::answer(tileproof_level_rate(handle(), plays, seed, control.handle(), &score_));
  }

  Answer rate_with_crowd(const std::string& crowd_path, int plays = 0, std::uint64_t seed = 1,
                         const Control& control = {}) {
    return detail::answer(tileproof_level_rate_with_crowd(handle(), crowd_path.c_str(), plays, seed,
                                                          control.handle(), &score_));
  }

  // From 0 to 1. Throws Error if the level has not been rated, here or in its file.
  [[nodiscard]] double pass_rate() const {
    double share = 0;
    if (tileproof_level_pass_rate(handle(), &share) != TILEPROOF_OK) throw Error(tileproof_text());
    return share;
  }

  // From 0 to 100, once `rate` has answered.
  [[nodiscard]] double score() const { return score_; }

  Answer repair(const Control& control = {}) {
    return detail::answer(tileproof_level_repair(handle(), control.handle()));
  }

  Answer tune(double pass_rate, const std::string& crowd_path = "", std::uint64_t seed = 1,
              const Control& control = {}) {
    return detail::answer(
        tileproof_level_tune(handle(), detail::null_if_empty(crowd_path), pass_rate, seed, control.handle()));
  }

  [[nodiscard]] std::string export_as(const std::string& format = "json") const {
    return detail::answer(tileproof_level_export(handle(), format.c_str())).text;
  }

  [[nodiscard]] TileproofLevel* handle() const { return handle_.get(); }

 private:
  friend class Layout;

  explicit Level(TileproofLevel* made) : handle_(made, tileproof_level_free) {}

  detail::Owner<TileproofLevel> handle_;
  double score_ = 0;
};

class Layout {
 public:
  static Layout load(const std::string& path) {
    TileproofLayout* made = nullptr;
    detail::answer(tileproof_layout_load(path.c_str(), &made));
    return Layout(made);
  }

  static Layout parse(const std::string& text) {
    TileproofLayout* made = nullptr;
    detail::answer(tileproof_layout_parse(text.c_str(), &made));
    return Layout(made);
  }

  // Throws Error too if the layout cannot be made, or the call is cancelled.
  static Layout generate(const std::string& spec_path, int number, const Control& control = {}) {
    TileproofLayout* made = nullptr;
    if (tileproof_layout_generate(spec_path.c_str(), number, control.handle(), &made) != TILEPROOF_OK)
      throw Error(tileproof_text());
    return Layout(made);
  }

  [[nodiscard]] std::string pick_seed(std::uint64_t random) const {
    return detail::answer(tileproof_layout_pick_seed(handle(), random)).text;
  }

  [[nodiscard]] Level deal(const std::string& seed) const {
    TileproofLevel* made = nullptr;
    detail::answer(tileproof_layout_deal(handle(), seed.c_str(), &made));
    return Level(made);
  }

  [[nodiscard]] Answer survey(int deals = 0, const std::string& crowd_path = "", std::uint64_t seed = 1,
                              const Control& control = {}) const {
    return detail::answer(
        tileproof_layout_survey(handle(), detail::null_if_empty(crowd_path), deals, seed, control.handle()));
  }

  [[nodiscard]] std::string export_as(const std::string& format = "json") const {
    return detail::answer(tileproof_layout_export(handle(), format.c_str())).text;
  }

  [[nodiscard]] TileproofLayout* handle() const { return handle_.get(); }

 private:
  explicit Layout(TileproofLayout* made) : handle_(made, tileproof_layout_free) {}

  detail::Owner<TileproofLayout> handle_;
};

inline Answer generate_pack(const std::string& spec_path, const std::string& out_folder,
                            const Control& control = {}) {
  return detail::answer(tileproof_pack_generate(spec_path.c_str(), out_folder.c_str(), control.handle()));
}

class Game {
 public:
  explicit Game(const Level& level) {
    TileproofGame* made = nullptr;
    detail::answer(tileproof_game_new(level.handle(), &made));
    handle_.reset(made);
  }

  Answer play(const std::string& move) { return detail::answer(tileproof_game_play(handle(), move.c_str())); }
  Answer undo() { return detail::answer(tileproof_game_undo(handle())); }

  [[nodiscard]] State state() const {
    int value = 0;
    detail::answer(tileproof_game_state(handle(), &value));
    return static_cast<State>(value);
  }

  [[nodiscard]] std::string board() const { return detail::answer(tileproof_game_board(handle())).text; }

  [[nodiscard]] Answer hint(const Control& control = {}) const {
    return detail::answer(tileproof_game_hint(handle(), control.handle()));
  }

  Answer reshuffle(std::uint64_t seed, const Control& control = {}) {
    return detail::answer(tileproof_game_reshuffle(handle(), seed, control.handle()));
  }

  [[nodiscard]] TileproofGame* handle() const { return handle_.get(); }

 private:
  detail::Owner<TileproofGame> handle_{nullptr, tileproof_game_free};
};

}  // namespace tileproof::api
