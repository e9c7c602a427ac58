#include "api/arguments.hpp"

#include "formats/dialect.hpp"
#include "formats/document.hpp"
#include "formats/encoding.hpp"
#include "formats/fields.hpp"
#include "formats/level.hpp"
#include "store/crowd.hpp"
#include "tasks/generate.hpp"

namespace tileproof {

Level level_in_text(const char* text) {
  if (std::string_view(given(text, "text")).size() > limits::file_bytes)
    throw InputError("the text is past the limit of 16 MiB");
  return read_level(read_document(decode_text(text), ""));
}

Reply generate_into(Level& level, const char* spec_path, int number, TileproofControl* control) {
  as_integer(argument("number", std::to_string(number)), 1, limits::pack_levels);
  const SearchOptions search = begin_call(control);
  const Spec spec = load_spec(given(spec_path, "spec_path"));
  const Made made = make_level(spec, {number}, {search.cancel, search.progress});
  if (!made.shortfall.empty()) return {TILEPROOF_NO, made.shortfall};
  level = finished_level(made, spec.name, number);
  return {};
}

Grading grading_with(const char* crowd_path, std::uint64_t seed) {
  Grading grading{.seed = seed};
  if (crowd_path != nullptr) grading.use(load_crowd(crowd_path));
  return grading;
}

Reply export_reply(Level level, const char* format) {
  return {TILEPROOF_OK, level_text(level, read_dialect(argument("format", given(format, "format"))))};
}

}  // namespace tileproof
