#include "formats/dialect.hpp"

#include "formats/fields.hpp"
#include "formats/json.hpp"
#include "formats/level.hpp"
#include "formats/stack/sheep_writer.hpp"
#include "formats/yaml.hpp"

namespace tileproof {

Dialect read_dialect(const Tree& name) {
  return static_cast<Dialect>(as_choice(name, {"json", "yaml", "sheep"}));
}

std::string level_text(Level& level, Dialect dialect) {
  if (dialect == Dialect::sheep) return json_document(sheep_tree(level, level.dropped));
  return dialect == Dialect::yaml ? yaml_document(level_tree(level)) : json_document(level_tree(level));
}

}  // namespace tileproof
