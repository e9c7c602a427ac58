#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "model/error.hpp"

namespace tileproof {

// What a YAML or JSON document holds, with the place of each value.
// Scalars keep their spelling, so that the kinds `no` and `010` stay what the designer typed.
struct Tree {
  // A `plain` scalar had no quotes, and may be a number or a truth value.
  enum class Type : std::uint8_t { null, plain, quoted, list, map };

  Type type = Type::null;
  Place place;
  std::string text;
  std::vector<Tree> items;  // of a list or a map
  std::string key;          // for an item of a map
  Place key_place;

  // How YAML text was laid out. Each of these can turn a drawn grid into something else.
  bool block = false;           // after `|`, from the next line on
  bool folded = false;          // over several lines, which YAML has joined
  bool cut_by_comment = false;  // followed by " # ", which may have been meant as a cell

  static Tree of(std::string_view text);
  static Tree of(const char* text) { return of(std::string_view(text)); }
  static Tree of(bool value);
  static Tree of(int value);
  static Tree of(std::uint64_t value);
  static Tree of(double value);
  static Tree of(Tree tree) { return tree; }
  template <class T>
  static Tree of(const std::vector<T>& values) {
    Tree result = list();
    for (const T& value : values) result.items.push_back(of(value));
    return result;
  }
  static Tree list() { return {.type = Type::list}; }
  static Tree map() { return {.type = Type::map}; }

  [[nodiscard]] bool is_null() const { return type == Type::null; }
  [[nodiscard]] bool is_scalar() const { return type == Type::plain || type == Type::quoted; }
  [[nodiscard]] bool is_list() const { return type == Type::list; }
  [[nodiscard]] bool is_map() const { return type == Type::map; }

  // The value of a key, or null if there is no such key or this is no map.
  [[nodiscard]] const Tree* find(std::string_view name) const;
  [[nodiscard]] bool has(std::string_view name) const { return find(name) != nullptr; }

  // Adds a key to a map, or replaces its value.
  template <class T>
  Tree& set(std::string_view name, T&& value) {
    return put(name, of(std::forward<T>(value)));
  }

 private:
  Tree& put(std::string_view name, Tree value);
};

}  // namespace tileproof
