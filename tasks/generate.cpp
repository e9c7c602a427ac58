#include "tasks/generate.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <set>

#include "formats/crowd.hpp"
#include "formats/document.hpp"
#include "formats/manifest.hpp"
#include "gen/layout.hpp"
#include "gen/reach.hpp"
#include "model/support/text.hpp"
#include "model/version.hpp"
#include "store/load.hpp"
#include "system/threads.hpp"
#include "tasks/alarm.hpp"

namespace tileproof {
namespace {

struct Source {
  Manifest manifest;  // a spec is read as the manifest of a pack that has no levels yet
  Spec spec;
};

Source source_of(Manifest manifest, const Path& path) {
  Spec spec = within_file(path_text(path), [&] { return spec_of(manifest.recipe); });
  return {std::move(manifest), std::move(spec)};
}

// The levels that a manifest lists are not those of another crowd.
Source with_crowd(Source source, const std::optional<FoundCrowd>& found, const Path& path) {
  if (!found || found->crowd == crowd_of(source.manifest.recipe)) return source;
  within_file(path_text(path), [&] { found->require_game_of(source.spec.chapter_of(1).rules()); });
  source.manifest.recipe.spec.set("crowd", crowd_tree(found->crowd));
  source.manifest.entries.clear();
  return source_of(std::move(source.manifest), path);
}

// `crowd` overrules the spec's, which overrules that of a tileproof.yaml. A manifest takes none from there,
// since it must make the same pack wherever it lies.
Source read_source(const Path& path, const Hints& hints, SettingsFinder& settings,
                   std::optional<FoundCrowd> crowd) {
  if (is_folder(path) && is_pack(path))
    return with_crowd(source_of(load_finished_manifest(path), path), crowd, path);
  if (is_manifest(path)) return with_crowd(source_of(load_manifest(path), path), crowd, path);
  Tree document =
      within_file(path_text(path), [&] { return read_document(read_text(path), path.filename().string()); });
  if (type_of(document) == DocumentType::level &&
      (document.has("tiles") || document.has("grid") || !document.has("game"))) {
    throw InputError(path_text(path), {},
                     "this is a level, not a spec; a spec can deal it afresh with `layout: {file: ...}`");
  }
  if (crowd) {
    std::erase_if(document.items, [](const Tree& item) { return item.key == "crowd"; });
  } else if (!document.has("crowd")) {
    crowd = settings.above(path).crowd();
  }
  auto [recipe, spec] = gather_spec(std::move(document), path, hints, settings);
  return with_crowd({{.recipe = std::move(recipe)}, std::move(spec)}, crowd, path);
}

// Whether the spec names a folder, or a file of a sort that does not state its own encoding.
bool may_name_sheets(const Recipe& recipe) {
  const std::set<Path> others{".json", ".yaml", ".yml", ".tmx", ".tmj", ".xlsx"};
  const auto may_be_sheet = [&](const auto& file) {
    return !others.contains(Path(lower_case(file.first)).extension());
  };
  const auto names_folder = [](const Tree& chapter) {
    const Tree* layout = chapter.find("layout");
    return layout != nullptr && layout->has("like");
  };
  const Tree* chapters = recipe.spec.find("chapters");
  return std::ranges::any_of(recipe.files, may_be_sheet) || names_folder(recipe.spec) ||
         (chapters != nullptr && std::ranges::any_of(chapters->items, names_folder));
}

Source load_source(const GenerateRequest& request) {
  Source source = read_source(request.spec, request.hints, *request.settings, request.crowd);
  if (request.count) source.spec.count = *request.count;
  within_file(path_text(request.spec), [&] { require_feasible(source.spec); });
  return source;
}

class PackPlanner {
 public:
  PackPlanner(const GenerateRequest& request, Source source, const Listener& listener)
      : request_(request),
        listener_(listener),
        source_(std::move(source.manifest)),
        home_(is_folder(request.spec) ? request.spec : request.spec.parent_path()),
        spec_(std::move(source.spec)) {
    Recipe& recipe = plan_.manifest.recipe = source_.recipe;
    recipe.version = tool_version();
    for (const std::string& warning : recipe.warnings) listener.warning(warning);
    const bool is_from_manifest = is_folder(request.spec) || is_manifest(request.spec);
    if (!request.hints.encoding.empty() && (is_from_manifest || !may_name_sheets(recipe)))
      listener.warning("--encoding is not applied: it is for the CSV files that a spec names");
    if (request.count) recipe.spec.set("count", spec_.count);
    if (request.seed) {
      if (spec_.seed != *request.seed) source_.entries.clear();
      spec_.seed = *request.seed;
      recipe.spec.set("seed", std::to_string(spec_.seed));
    }
    recipe_ = recipe_id(recipe);
    plan_.manifest.name = spec_.name;
    plan_.manifest.shard = request.shard.value_or(source_.shard);
    for (const int number : request.rerolls) check_reroll(number);
    if (!request.keep.empty()) load_kept();
  }

  [[nodiscard]] const std::string& name() const { return spec_.name; }

  // Later sources overrule earlier ones: the folder's own pack, then a manifest given as the spec, then
  // --keep.
  PackPlan plan(const PackWriter& writer) {
    const std::optional<Manifest>& previous = writer.previous();
    if (!same_file(request_.keep, request_.out)) writer.require_unedited();
    if (previous) require_harmless(*previous);
    if (previous && carries_on(*previous)) inherit(*previous, &request_.out, false);
    inherit(source_, &request_.out, false);
    fetch_other_versions_from_home();
    if (kept_) inherit(*kept_, &request_.keep, true);
    for (const int number : std::set(request_.rerolls.begin(), request_.rerolls.end()))
      reroll(number, writer);
    std::erase_if(plan_.orders, [&](const auto& order) { return order.first > spec_.count; });
    if (std::ranges::any_of(writer.journal(), [&](const auto& done) { return is_foreign(done.second); })) {
      listener_.warning(path_text(request_.out) +
                        ": the unfinished run here had another spec, seed, crowd or version; its levels are "
                        "being replaced");
    }
    plan_.spec = std::move(spec_);
    return std::move(plan_);
  }

 private:
  [[nodiscard]] bool is_foreign(const PackEntry& entry) const {
    return entry.recipe != recipe_ && !plan_.manifest.earlier.contains(entry.recipe);
  }

  [[nodiscard]] bool has_other_crowd(const Recipe& recipe) const {
    return crowd_of(recipe) != crowd_of(plan_.manifest.recipe);
  }

  // Whether the run takes over the folder's own pack. One that another version made from the same spec is
  // made afresh, unless the run only rerolls in it, or has its manifest for the spec.
  [[nodiscard]] bool carries_on(const Manifest& previous) const {
    Recipe recipe = previous.recipe;
    if (!request_.rerolls.empty() || recipe.version == source_.recipe.version)
      recipe.version = tool_version();
    return recipe_id(recipe) == recipe_;
  }

  void check_reroll(int number) const {
    if (number > spec_.count) {
      throw InputError(
          fmt::format("cannot reroll level {}: the pack has {}", number, counted(spec_.count, "level")));
    }
    if (spec_.pinned.contains(number))
      throw InputError(fmt::format("cannot reroll level {}: it is pinned", number));
    if (!plan_.manifest.shard.has(number))
      listener_.warning(fmt::format("--reroll {} is not applied: another shard makes that level", number));
  }

  // Asking for one shard or one reroll must not cost the rest of a pack.
  void require_harmless(const Manifest& previous) const {
    const std::string out = path_text(request_.out);
    if (previous.shard != plan_.manifest.shard) {
      throw InputError(out, {},
                       "this holds another shard, or a whole pack; give each shard a folder of its own");
    }
    std::string loss;
    const int last = previous.entries.empty() ? 0 : previous.entries.rbegin()->first;
    if (last > spec_.count)
      loss = fmt::format("the pack here goes up to level {}, and is being cut to {}", last, spec_.count);
    if (!carries_on(previous) && !same_file(request_.keep, request_.out)) {
      loss = fmt::format(
          "the pack here was made {}, and is being replaced; --keep would hold on to its levels",
          has_other_crowd(previous.recipe) ? "with another crowd" : "from another spec, seed or version");
    }
    if (loss.empty()) return;
    if (request_.rerolls.empty()) {
      listener_.warning(out + ": " + loss);
      return;
    }
    throw InputError(out, {},
                     "the pack here has another spec, seed, crowd or count, so more than the rerolls would "
                     "change; give its manifest.json as the spec, or add --keep");
  }

  void load_kept() {
    const Path& pack = request_.keep;
    // An unfinished run into the kept pack itself leaves the old manifest, and the kept levels, as they were.
    const Manifest& kept = kept_.emplace(same_file(pack, request_.out) ? load_manifest(pack / "manifest.json")
                                                                       : load_finished_manifest(pack));
    if (kept.name != spec_.name) {
      throw InputError(path_text(pack), {},
                       fmt::format("this is the pack {}, but the spec makes {}", in_quotes(kept.name),
                                   in_quotes(spec_.name)));
    }
    const int last = kept.entries.empty() ? 0 : kept.entries.rbegin()->first;
    if (last > spec_.count) {
      throw InputError(
          path_text(pack), {},
          fmt::format("keeping this pack needs a count of {} or more, not {}", last, spec_.count));
    }
    if (has_other_crowd(kept.recipe)) {
      listener_.warning(path_text(pack) +
                        ": this pack was made with another crowd, and the levels that are kept keep its pass "
                        "rates; `report` on the new pack grades them all alike");
    }
  }

  void inherit(const Manifest& manifest, const Path* from, bool keep) {
    if (manifest.entries.empty()) return;
    plan_.manifest.earlier.insert(manifest.earlier.begin(), manifest.earlier.end());
    plan_.manifest.earlier.emplace(recipe_id(manifest.recipe), manifest.recipe);
    for (const auto& [number, entry] : manifest.entries) {
      const bool is_accepted = entry.shortfall.empty();
      const bool is_kept = keep && is_accepted && path_exists(*from / level_path(manifest.name, entry));
      Order order{.entry = entry, .from = from, .kept = is_kept};
      // A level that the kept pack lacks is made by today's spec.
      if (keep && !is_kept && entry.recipe != recipe_)
        order = {{.number = number, .recipe = recipe_, .rerolls = entry.rerolls}};
      plan_.orders[number] = std::move(order);
    }
  }

  // This version may make other boards than the one that made a level, so the level itself is taken if it
  // lies beside its manifest.
  void fetch_other_versions_from_home() {
    for (const auto& [number, entry] : source_.entries) {
      const auto recipe = plan_.manifest.earlier.find(entry.recipe);
      if (recipe == plan_.manifest.earlier.end() || recipe->second.version == tool_version()) continue;
      if (path_exists(home_ / level_path(source_.name, entry))) plan_.orders[number].from = &home_;
    }
  }

  // A reroll must not come out as the level that it replaces.
  void shun(const Path& file) {
    if (!path_exists(file)) return;
    SettingsFinder settings;
    plan_.unwanted.push_back(digest_number(load_level(file, {}, settings).board));
  }

  void reroll(int number, const PackWriter& writer) {
    Order& order = plan_.orders[number];
    int rerolls = order.entry.rerolls;
    if (const auto& previous = writer.previous(); previous && previous->entries.contains(number)) {
      rerolls = std::max(rerolls, previous->entries.at(number).rerolls);
    }
    // If this command was cut short before, it has counted the reroll already.
    const auto done = writer.journal().find(number);
    const bool counted = done != writer.journal().end() && done->second.rerolls >= std::max(1, rerolls);
    if (!counted && order.from != nullptr) shun(*order.from / level_path(spec_.name, order.entry));
    order = {{.number = number, .recipe = recipe_, .rerolls = counted ? done->second.rerolls : rerolls + 1}};
  }

  const GenerateRequest& request_;
  const Listener& listener_;
  Manifest source_;
  Path home_;  // its folder
  std::optional<Manifest> kept_;
  Spec spec_;
  std::string recipe_;
  PackPlan plan_;
};

// Of the time, so that every run comes as far as making levels.
constexpr double foresight_share = 0.25;

Warnings foresee(const Spec& spec, const GenerateRequest& request, const Listener& listener) {
  Alarm alarm(request.seconds * foresight_share);
  Warnings warnings;
  try {
    const auto probe = [&] {
      warnings = unreachable_targets(spec, request.jobs, {alarm.start(listener.cancel)});
    };
    within_file(path_text(request.spec), [&] { with_threads(request.jobs, probe); });
  } catch (const Cancelled&) {
    if (!alarm.has_rung()) throw;
    warnings.push_back({{}, "--timeout left no time to see beforehand whether the targets are in reach"});
  }
  return warnings;
}

}  // namespace

Spec load_spec(const Path& path) { return load_source({.spec = path}).spec; }

PackSummary generate(const GenerateRequest& request, const Listener& listener) {
  const auto start = std::chrono::steady_clock::now();
  PackPlanner planner(request, load_source(request), listener);
  PackWriter writer(request.out, planner.name());
  PackPlan plan = planner.plan(writer);
  Warnings warnings = plan.spec.warnings;
  const auto is_made = [](const auto& order) { return !order.second.entry.sha256.empty(); };
  if (std::ranges::count_if(plan.orders, is_made) < plan.spec.count) {
    std::ranges::move(foresee(plan.spec, request, listener), std::back_inserter(warnings));
  }
  for (const Warning& warning : warnings)
    listener.warning(located(path_text(request.spec), warning.place, warning.cause));
  plan.seconds = request.seconds -
                 std::min(request.seconds * foresight_share,
                          std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
  return assemble_pack(std::move(plan), writer, request.jobs, listener);
}

}  // namespace tileproof
