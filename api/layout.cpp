#include <utility>

#include "api/arguments.hpp"
#include "formats/dealer.hpp"
#include "formats/difficulty.hpp"
#include "formats/fields.hpp"
#include "formats/json.hpp"
#include "formats/level.hpp"
#include "gen/sample.hpp"
#include "model/dealing.hpp"
#include "system/threads.hpp"
#include "tasks/levels.hpp"

struct TileproofLayout {
  tileproof::Level level;
};

using namespace tileproof;

namespace {

// What no seed could deal is refused at once, and not at the first attempt of some player.
Reply hand_out(Level level, TileproofLayout** layout) {
  require_playable(level);
  if (is_layout(level)) require_dealable(level);
  *layout = new TileproofLayout{std::move(level)};
  return {};
}

}  // namespace

int tileproof_layout_load(const char* path, TileproofLayout** layout) {
  return guarded([&] {
    *given(layout, "layout") = nullptr;
    return hand_out(open_level(given(path, "path"), {.blanks = Blanks::kept}, {}), layout);
  });
}

int tileproof_layout_parse(const char* text, TileproofLayout** layout) {
  return guarded([&] {
    *given(layout, "layout") = nullptr;
    return hand_out(level_in_text(text), layout);
  });
}

int tileproof_layout_generate(const char* spec_path, int number, TileproofControl* control,
                              TileproofLayout** layout) {
  return guarded([&] {
    *given(layout, "layout") = nullptr;
    Level made;
    const Reply reply = generate_into(made, spec_path, number, control);
    return reply.code == TILEPROOF_OK ? hand_out(std::move(made), layout) : reply;
  });
}

void tileproof_layout_free(TileproofLayout* layout) { delete layout; }

int tileproof_layout_pick_seed(const TileproofLayout* layout, std::uint64_t random) {
  return guarded([&] {
    const Level& level = given(layout, "layout")->level;
    const std::vector<DealSeed>& listed = level.deal_seeds;
    const DealSeed seed =
        listed.empty() ? level.deal_seed.value_or(sampled_seed(random, 0)) : listed[random % listed.size()];
    return Reply{TILEPROOF_OK, deal_seed_text(seed)};
  });
}

int tileproof_layout_deal(const TileproofLayout* layout, const char* seed, TileproofLevel** level) {
  return guarded([&] {
    *given(level, "level") = nullptr;
    Level dealt = given(layout, "layout")->level;
    deal_level(dealt, {.deal_seed = as_deal_seed(argument("seed", given(seed, "seed")))});
    Reply reply{TILEPROOF_OK, json_document(level_tree(dealt))};
    *level = new TileproofLevel{std::move(dealt)};
    return reply;
  });
}

int tileproof_layout_survey(const TileproofLayout* layout, const char* crowd_path, int deals,
                            std::uint64_t seed, TileproofControl* control) {
  return guarded([&] {
    const Level& level = given(layout, "layout")->level;
    if (!can_be_dealt(level)) throw InputError("this level has nothing to deal; verify and rate it instead");
    Grading grading = grading_with(crowd_path, seed);
    grading.require_crowd_for(level.board);
    grading.deals_afresh = true;

    Sampling sampling{.seed = seed, .search = begin_call(control)};
    if (deals != 0) sampling.deals = as_integer(argument("deals", std::to_string(deals)), 1, limits::plays);
    sampling.watch = {sampling.search.cancel, std::exchange(sampling.search.progress, nullptr)};
    sampling.search.memory_bytes /= sampling.search.jobs;
    Deals sample;
    with_threads(sampling.search.jobs,
                 [&] { sample = sample_deals(level, conditions_at(level, grading.conditions), sampling); });
    const PassRate rate = rate_by(grading, level, sampling.watch).pass_rate;
    return Reply{TILEPROOF_OK, json_line(deals_tree(sample).set("pass_rate", pass_rate_tree(rate)))};
  });
}

int tileproof_layout_export(const TileproofLayout* layout, const char* format) {
  return guarded([&] { return export_reply(given(layout, "layout")->level, format); });
}
