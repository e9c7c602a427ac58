#include "store/crowd.hpp"

#include <fmt/format.h>

#include "formats/crowd.hpp"
#include "formats/document.hpp"
#include "formats/fields.hpp"
#include "model/support/text.hpp"

namespace tileproof {

void FoundCrowd::require_game_of(const Board& board) const {
  if (crowd.game == game_name(board)) return;
  throw InputError(
      fmt::format("this is {}, but the crowd in {} is calibrated for {}; each game needs its own",
                  game_name(board), source, crowd.game));
}

FoundCrowd load_crowd(const Path& file) {
  const auto read = [&] { return read_crowd(read_document(read_text(file), file.filename().string())); };
  return {within_file(path_text(file), read), path_text(file)};
}

FoundCrowd load_crowd(const Tree& value, const Path& holder) {
  return within_file(path_text(holder), [&]() -> FoundCrowd {
    if (value.is_map()) return {read_crowd(value), path_text(holder)};
    if (!value.is_scalar() || value.text.empty()) refuse_value(value, "the name of a crowd file");
    const Path file = beside(holder, value.text);
    if (!path_exists(file)) {
      throw InputError(value.place, fmt::format("there is no crowd file {}; `tileproof calibrate` makes one",
                                                printable(path_text(file))));
    }
    FoundCrowd found = load_crowd(ordinary_file(file));
    found.source += ", which " + holder.filename().string() + " names,";
    return found;
  });
}

}  // namespace tileproof
