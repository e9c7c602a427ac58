#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "model/range.hpp"
#include "model/tree.hpp"
#include "model/version.hpp"

// Typed values out of a Tree. A bad value is an error that names its key and place, and never a default.
namespace tileproof {

// Throws "'tray' must be <wanted>, not 'seven'".
[[noreturn]] void refuse_value(const Tree& value, std::string_view wanted);

int as_integer(const Tree& value, int low, int high);
Range as_range(const Tree& value, int low, int high);  // `{min, max}`, or one number
std::uint64_t as_unsigned(const Tree& value);
double as_number(const Tree& value, double low, double high);
double as_share(const Tree& value);  // from 0 to 1, or a percentage
bool as_boolean(const Tree& value);
const std::string& as_text(const Tree& value);
const std::string& as_kind(const Tree& value);
const std::vector<Tree>& as_list(const Tree& value);

// Of each item of a list.
std::vector<Place> item_places(const Tree& list);

// The index of the value among `choices`, in any letter case.
std::size_t as_choice(const Tree& value, const std::vector<std::string_view>& choices);

// A map whose keys are all known. One that is missing or left empty has no keys.
class Fields {
 public:
  Fields(const Tree& map, std::span<const std::string_view> keys);
  Fields(const Tree& map, std::initializer_list<std::string_view> keys) : Fields(map, std::span(keys)) {}

  // For other programs' files, which hold keys that are none of our business.
  static Fields any(const Tree& map);

  [[nodiscard]] const Tree& tree() const { return map_; }
  [[nodiscard]] const Tree* find(std::string_view key) const { return map_.find(key); }
  [[nodiscard]] const Tree& required(std::string_view key) const;

  // The value, or a null tree.
  [[nodiscard]] const Tree& optional(std::string_view key) const;

  // Each of these leaves `value` as it is if the key is missing.
  void read(std::string_view key, int& value, int low, int high) const;
  void read(std::string_view key, double& value, double low, double high) const;
  void read(std::string_view key, bool& value) const;
  void read(std::string_view key, std::string& value) const;

  // Refuses `other` beside `key`.
  void exclude(std::string_view key, std::string_view other) const;

 private:
  explicit Fields(const Tree& map);

  const Tree& map_;
};

// Refuses a document of a later format than `newest`.
void require_known_format(const Tree& document, int newest = format_version);

// For a level that needs format 2 for the sake of `what`.
void warn_if_format_1(const Fields& level, std::string_view what, Warnings& warnings);

}  // namespace tileproof
