#include "tasks/levels.hpp"

#include <fmt/format.h>

#include "check/proof.hpp"
#include "formats/level.hpp"
#include "model/dealing.hpp"
#include "model/support/text.hpp"
#include "store/load.hpp"
#include "tasks/layouts.hpp"
#include "tasks/opening.hpp"

namespace tileproof {

void deal_level(Level& level, const Reading& reading) {
  if (reading.blanks != Blanks::allowed) require_playable(level);
  const std::optional<DealSeed> seed = reading.deal_seed ? reading.deal_seed : level.deal_seed;
  if (reading.blanks == Blanks::kept) return;
  if (seed && can_be_dealt(level)) deal_in_place(level, *seed);
  const std::vector<int> blanks = blank_tiles(level.board);
  if (blanks.empty() || reading.blanks == Blanks::allowed || traits_of(level.board).draws_its_own_blanks)
    return;
  if (reading.blanks != Blanks::dealt && flaw_in_every_game(level.board)) {
    level.board = for_any_deal(level.board);
    return;
  }
  if (level.deck.empty() && is_group_board(level.board)) {
    throw InputError(
        fmt::format("tile {} has no kind; give every tile one, or add a 'deck' such as {{kinds: 7}}{}",
                    blanks[0], reading.blanks == Blanks::decked ? "" : " and use --deal-seed"));
  }
  const std::vector<DealSeed> own = own_seeds(level);
  if (is_layout(level) &&
      (reading.blanks == Blanks::decked || (reading.blanks == Blanks::vouched && !own.empty()))) {
    require_dealable(level);
    return;
  }
  throw InputError(
      fmt::format("this is a layout with {} still to be dealt; deal it with --deal-seed {}, or `survey` it",
                  counted(std::ssize(blanks), "tile"), own.empty() ? "A,B,C,D" : deal_seed_text(own[0])));
}

void pass_on_warnings(const Level& level, const std::string& file, const Listener& listener) {
  for (const Warning& warning : level.warnings) listener.warning(located(file, warning.place, warning.cause));
}

Level open_level(const Path& path, const Reading& reading, const Listener& listener) {
  const Input input{.path = path_text(path), .named = true};
  Reading of_one = reading;
  of_one.if_many = "choose one with --level";
  const Part part = within_file(input.path, [&] { return open_input(input, of_one).levels.at(0); });
  Level level = read_part(part, input.path);
  pass_on_warnings(level, shown_name(input.path, part.name), listener);
  return level;
}

}  // namespace tileproof
