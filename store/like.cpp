#include "store/like.hpp"

#include <fmt/format.h>

#include <map>

#include "formats/fields.hpp"
#include "formats/level.hpp"
#include "formats/stack/house_style.hpp"
#include "model/result.hpp"
#include "model/stack/house_style.hpp"
#include "model/support/text.hpp"
#include "store/find.hpp"
#include "store/load.hpp"

namespace tileproof {
namespace {

class LikeMeasurer {
 public:
  LikeMeasurer(const Path& spec, const Hints& hints, SettingsFinder& settings,
               std::set<std::string>& warnings)
      : spec_(spec), hints_(hints), settings_(settings), warnings_(warnings) {}

  // In the spec itself, or in one of its chapters.
  void replace_in(Tree& holder) {
    const Tree* layout = holder.find("layout");
    const Tree* like = layout != nullptr ? layout->find("like") : nullptr;
    if (like == nullptr || like->is_map()) return;
    if (!like->is_scalar() || like->text.empty()) refuse_value(*like, "the name of a folder of stack levels");
    if (!measured_.contains(like->text)) measured_[like->text] = house_style_tree(measure(*like));
    Tree changed = *layout;
    Tree style = measured_[like->text];
    style.place = like->place;
    changed.set("like", std::move(style));
    holder.set("layout", std::move(changed));
  }

 private:
  HouseStyle measure(const Tree& name) {
    const Path folder = beside(spec_, name.text);
    const std::string shown = printable(path_text(folder));
    if (!path_exists(folder)) throw InputError(name.place, fmt::format("there is no folder {}", shown));
    StyleSurvey survey;
    for (const Input& input : find_inputs({path_text(ordinary_file(folder))}).inputs) {
      if (!input.error.empty()) throw InputError(name.place, input.error);
      if (!input.warning.empty()) warnings_.insert(located(input.path, {}, input.warning));
      within_file(input.path, [&] { add_file(input, survey); });
    }
    if (survey.empty()) throw InputError(name.place, fmt::format("there is no stack level in {}", shown));
    return survey.style();
  }

  void add_file(const Input& input, StyleSurvey& survey) {
    // A sheet or a map that does not name its game is taken for the spec's.
    Hints hints = hints_.over(settings_.above(input.path).settings.hints);
    if (hints.game.empty()) hints.game = StackBoard::game;
    const Contents contents = load_input(input, hints, settings_);
    if (contents.looks_like_level)
      warnings_.insert(located(input.path, {}, "this looks like a level, but 'like' has skipped it"));
    for (const Part& part : contents.levels)
      add_level(read_part(part, input.path), shown_name(input.path, part.name), survey);
  }

  void add_level(const Level& level, const std::string& name, StyleSurvey& survey) {
    for (const Warning& warning : level.warnings)
      warnings_.insert(located(name, warning.place, warning.cause));
    if (const auto* board = std::get_if<StackBoard>(&level.board)) {
      survey.add(*board);
    } else {
      const std::string_view game = game_name(level.board);
      warnings_.insert(located(name, {}, fmt::format("this is a {} level, so 'like' leaves it out", game)));
    }
  }

  const Path& spec_;
  const Hints& hints_;
  SettingsFinder& settings_;
  std::set<std::string>& warnings_;
  std::map<std::string, Tree> measured_;  // by the name that the spec uses
};

}  // namespace

void measure_likes(Tree& spec, const Path& path, const Hints& hints, SettingsFinder& settings,
                   std::set<std::string>& warnings) {
  within_file(path_text(path), [&] {
    // For any other game `like` is an unknown key, and the spec's reader says so.
    if (!std::holds_alternative<StackBoard>(read_game(spec))) return;
    LikeMeasurer measurer(path, hints, settings, warnings);
    measurer.replace_in(spec);
    for (Tree& entry : spec.items) {
      if (entry.key != "chapters") continue;
      for (Tree& chapter : entry.items) measurer.replace_in(chapter);
    }
  });
}

}  // namespace tileproof
