#include "model/tree.hpp"

#include <fmt/format.h>

namespace tileproof {

Tree Tree::of(std::string_view text) { return {.type = Type::quoted, .text = std::string(text)}; }
Tree Tree::of(bool value) { return {.type = Type::plain, .text = value ? "true" : "false"}; }
Tree Tree::of(int value) { return {.type = Type::plain, .text = std::to_string(value)}; }
Tree Tree::of(std::uint64_t value) { return {.type = Type::plain, .text = std::to_string(value)}; }
Tree Tree::of(double value) { return {.type = Type::plain, .text = fmt::format("{}", value)}; }

const Tree* Tree::find(std::string_view name) const {
  if (!is_map()) return nullptr;
  for (const Tree& item : items) {
    if (item.key == name) return &item;
  }
  return nullptr;
}

Tree& Tree::put(std::string_view name, Tree value) {
  value.key = name;
  for (Tree& item : items) {
    if (item.key != name) continue;
    item = std::move(value);
    return *this;
  }
  items.push_back(std::move(value));
  return *this;
}

}  // namespace tileproof
