#include "formats/blocker_orders.hpp"

#include "formats/fields.hpp"
#include "model/limits.hpp"

namespace tileproof {
namespace {

BlockerOrder read_order(const Tree& value, const BlockerSort& sort) {
  BlockerOrder order{.sort = sort, .counter = sort.usual_counter, .place = value.key_place};
  const bool is_only_a_count =
      !value.is_map() || (!value.has("from") && (value.has("min") || value.has("max")));
  if (is_only_a_count) {
    order.count = as_range(value, 0, limits::blockers_of_a_sort);
    return order;
  }
  std::vector<std::string_view> keys{"count", "from"};
  if (!sort.counter.empty()) keys.push_back(sort.counter);
  const Fields fields(value, keys);
  order.count = as_range(fields.required("count"), 0, limits::blockers_of_a_sort);
  fields.read("from", order.from, 1, limits::pack_levels);
  if (!sort.counter.empty()) fields.read(sort.counter, order.counter, 1, limits::counter);
  return order;
}

}  // namespace

std::vector<BlockerOrder> read_blocker_orders(const Tree& section, std::span<const BlockerSort> sorts) {
  std::vector<std::string_view> names;
  for (const BlockerSort& sort : sorts) names.push_back(sort.name);
  const Fields fields(section, names);
  std::vector<BlockerOrder> orders;
  for (const BlockerSort& sort : sorts) {
    if (const Tree* value = fields.find(sort.name)) orders.push_back(read_order(*value, sort));
  }
  return orders;
}

}  // namespace tileproof
