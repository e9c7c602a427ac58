#include <yaml-cpp/emitter.h>

#include <algorithm>

#include "formats/json.hpp"
#include "formats/yaml.hpp"

namespace tileproof {
namespace {

// Other YAML readers take `no` for false and `010` for 8, so only ordinary words go without quotes.
void write_text(const std::string& text, YAML::Emitter& out) {
  constexpr std::array special{"y", "n", "yes", "no", "on", "off", "true", "false", "null"};
  const bool word =
      !text.empty() && std::ranges::all_of(text, [](char c) { return (c >= 'a' && c <= 'z') || c == '_'; });
  if (!word || (text != "y" && std::ranges::count(special, text) > 0)) out << YAML::DoubleQuoted;
  out << text;
}

void write(const Tree& tree, bool nested, YAML::Emitter& out) {
  if (tree.is_null()) {
    out << YAML::Null;
  } else if (tree.type == Tree::Type::plain) {
    out << tree.text;
  } else if (tree.is_scalar()) {
    write_text(tree.text, out);
  } else {
    if (nested && fits_a_line(tree)) out << YAML::Flow;
    out << (tree.is_map() ? YAML::BeginMap : YAML::BeginSeq);
    for (const Tree& item : tree.items) {
      if (tree.is_map()) write_text(item.key, out);
      write(item, true, out);
    }
    out << (tree.is_map() ? YAML::EndMap : YAML::EndSeq);
  }
}

}  // namespace

std::string yaml_document(const Tree& tree) {
  YAML::Emitter out;
  write(tree, false, out);
  return std::string(out.c_str()) + "\n";
}

}  // namespace tileproof
