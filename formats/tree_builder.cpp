#include "formats/tree_builder.hpp"

#include <fmt/format.h>

#include <string_view>
#include <unordered_map>

#include "model/limits.hpp"
#include "model/support/text.hpp"

namespace tileproof {
namespace {

[[noreturn]] void refuse_repeat(const Tree& first, const Tree& second) {
  throw InputError(second.key_place, fmt::format("the key {} is repeated; it is already on line {}",
                                                 in_quotes(second.key), first.key_place.line));
}

void require_distinct_keys(const std::vector<Tree>& items) {
  if (items.size() <= 16) {
    for (std::size_t i = 0; i < items.size(); ++i) {
      for (std::size_t j = 0; j < i; ++j) {
        if (items[i].key == items[j].key) refuse_repeat(items[j], items[i]);
      }
    }
    return;
  }
  std::unordered_map<std::string_view, const Tree*> seen;
  for (const Tree& item : items) {
    if (const auto [first, is_new] = seen.emplace(item.key, &item); !is_new)
      refuse_repeat(*first->second, item);
  }
}

}  // namespace

void TreeBuilder::count(std::size_t values, std::size_t depth, Place place) {
  if (depth > limits::nesting) {
    throw InputError(place,
                     fmt::format("lists and maps are nested past the limit of {} deep", limits::nesting));
  }
  values_ += values;
  if (values_ > limits::values) {
    throw InputError(place, fmt::format("the file is too large: past the limit of {} values, counting every "
                                        "use of an alias",
                                        limits::values));
  }
}

void TreeBuilder::count_copy(const Tree& value, std::size_t depth, Place place) {
  count(1 + (value.text.size() + value.key.size()) / 64, depth, place);
  for (const Tree& item : value.items) count_copy(item, depth + 1, place);
}

void TreeBuilder::reserve_copy(const Tree& value, Place place) { count_copy(value, open_.size(), place); }

const std::string* TreeBuilder::top_level_list() const {
  if (open_.size() != 2 || !open_[1].tree.is_list()) return nullptr;
  const std::optional<Tree>& key = open_[0].key;
  return key ? &key->text : nullptr;
}

void TreeBuilder::discount(const Tree& tree) {
  values_ -= tree.items.size();
  for (const Tree& item : tree.items) discount(item);
}

void TreeBuilder::open(Tree::Type type, Place place) {
  count(0, open_.size() + 1, place);
  open_.push_back({.tree = {.type = type, .place = place}});
  if (type == Tree::Type::map) open_.back().tree.items.reserve(4);
}

Tree TreeBuilder::close() {
  Tree tree = std::move(open_.back().tree);
  open_.pop_back();
  if (tree.is_map()) require_distinct_keys(tree.items);
  return tree;
}

void TreeBuilder::add(Tree value) {
  if (open_.empty()) {
    root_ = std::move(value);
    return;
  }
  Frame& frame = open_.back();
  if (frame.tree.is_map()) {
    if (!frame.key) {
      if (!value.is_scalar()) throw InputError(value.place, "a key must be plain text; put it in quotes");
      frame.key = std::move(value);
      return;
    }
    value.key = std::move(frame.key->text);
    value.key_place = frame.key->place;
    if (value.is_null()) value.place = value.key_place;  // nothing has no place of its own
    frame.key.reset();
  }
  count(1, 0, value.place);
  frame.tree.items.push_back(std::move(value));
}

}  // namespace tileproof
