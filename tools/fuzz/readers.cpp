// The libFuzzer target for the readers. FUZZ_AS names the file that the input poses as, which chooses the
// reader.
#include <cstdint>
#include <cstdlib>

#include "formats/any_file.hpp"
#include "formats/json.hpp"
#include "formats/level.hpp"
#include "formats/spec.hpp"

namespace tileproof {
namespace {

void read_as_level(std::string_view bytes, std::string_view name) {
  const Surroundings surroundings{
      .hints = [&] { return Hints{.game = bytes.size() % 2 == 0 ? "link" : "stack"}; },
      .load = [&](const std::string& /*path*/) { return std::string(bytes.substr(bytes.size() / 2)); }};
  const Loaded loaded = read_any_file(bytes, name, true, surroundings);
  if (loaded.spec) {
    read_spec(*loaded.spec, "fuzz",
              [](const std::string& path, const Board& /*rules*/) { return read_level(read_json(path)); });
  }
  if (!loaded.level || tile_kinds(loaded.level->board).size() > 300) return;

  // What is read must survive being written.
  const std::string text = json_document(level_tree(*loaded.level));
  try {
    if (digest(read_level(read_json(text)).board) != digest(loaded.level->board)) std::abort();
  } catch (const InputError& error) {
    if (std::string_view(error.what()).find("past the limit") == std::string_view::npos)
      throw std::logic_error(error.what());
  }
}

}  // namespace
}  // namespace tileproof

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const char* const name = std::getenv("FUZZ_AS");
  try {
    tileproof::read_as_level({reinterpret_cast<const char*>(data), size}, name != nullptr ? name : "a.yaml");
  } catch (const tileproof::InputError&) {
    return 0;
  }
  return 0;
}
