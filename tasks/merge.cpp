#include "tasks/merge.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "formats/fields.hpp"
#include "formats/manifest.hpp"
#include "model/support/text.hpp"
#include "store/load.hpp"

namespace tileproof {
namespace {

// Every level is checked before anything is written. So much of what is read then is held on to, and only the
// rest is read again.
constexpr std::size_t most_held_bytes = std::size_t{256} << 20;

std::string count_of(const Manifest& manifest) {
  return Fields::any(manifest.recipe.spec).optional("count").text;
}

void require_same_pack(const Manifest& shard, const Path& folder, const Manifest& first,
                       const Path& first_folder) {
  const auto refuse = [&](const std::string& cause) { throw InputError(path_text(folder), {}, cause); };
  if (shard.recipe.version != first.recipe.version) {
    refuse(fmt::format("this shard was made by tileproof {}, but {} by {}", printable(shard.recipe.version),
                       path_text(first_folder), printable(first.recipe.version)));
  }
  if (crowd_of(shard.recipe) != crowd_of(first.recipe))
    refuse("this shard was made with another crowd than " + path_text(first_folder));
  if (recipe_id(shard.recipe) != recipe_id(first.recipe) || count_of(shard) != count_of(first)) {
    refuse("this shard was made from another spec, seed or count than " + path_text(first_folder));
  }
  if (shard.shard.count != first.shard.count) {
    refuse(fmt::format("this is one of {} shards, but {} is one of {}", shard.shard.count,
                       path_text(first_folder), first.shard.count));
  }
}

}  // namespace

PackSummary merge(const std::vector<std::string>& shards, const Path& out, int jobs,
                  const Listener& listener) {
  const std::vector<Path> folders(shards.begin(), shards.end());
  PackPlan plan;
  std::map<int, const Path*> seen;
  std::size_t bytes_read = 0;
  for (const Path& folder : folders) {
    if (same_file(folder, out) || lies_within(out, folder))
      throw InputError(path_text(out), {}, "--out must lie outside the shards");
    Manifest shard = load_finished_manifest(folder);
    if (seen.empty()) plan.manifest = {.name = shard.name, .recipe = shard.recipe, .shard = shard.shard};
    require_same_pack(shard, folder, plan.manifest, folders[0]);
    if (const auto [first, is_new] = seen.emplace(shard.shard.index, &folder); !is_new) {
      throw InputError(path_text(folder), {},
                       fmt::format("shard {}/{} is repeated; it is also {}", shard.shard.index,
                                   shard.shard.count, first->second->string()));
    }
    plan.manifest.earlier.merge(shard.earlier);
    const std::string own = recipe_id(shard.recipe);
    for (const auto& [number, entry] : shard.entries) {
      const Path path = folder / level_path(shard.name, entry);
      std::string bytes = read_file(path);
      if (checksum(bytes) != entry.sha256) {
        throw InputError(path_text(path), {}, "this level was edited or damaged; run its shard again");
      }
      Order& order = plan.orders[number];
      order = {.entry = entry, .from = &folder, .kept = entry.recipe != own && entry.shortfall.empty()};
      bytes_read += bytes.size();
      if (bytes_read <= most_held_bytes) order.bytes = std::move(bytes);
    }
  }
  std::vector<std::string> missing;
  for (int index = 1; index <= plan.manifest.shard.count; ++index) {
    if (!seen.contains(index)) missing.push_back(fmt::format("{}/{}", index, plan.manifest.shard.count));
  }
  if (!missing.empty()) throw InputError("shards are missing: " + listed(missing, 20));

  plan.manifest.shard = {};
  plan.spec = within_file(path_text(folders[0]), [&] { return spec_of(plan.manifest.recipe); });
  PackWriter writer(out, plan.manifest.name);
  writer.require_unedited();
  if (const auto& previous = writer.previous()) {
    const auto is_lost = [&](const auto& held) {
      const auto order = plan.orders.find(held.first);
      return order == plan.orders.end() || order->second.entry.recipe != held.second.recipe ||
             order->second.entry.rerolls != held.second.rerolls;
    };
    if (std::ranges::any_of(previous->entries, is_lost)) {
      throw InputError(path_text(out), {},
                       "this holds a pack with other levels than the shards; choose another --out");
    }
  }
  return assemble_pack(std::move(plan), writer, jobs, listener);
}

}  // namespace tileproof
