#include "gen/maker.hpp"

#include "gen/methods.hpp"
#include "model/dealing.hpp"
#include "model/support/text.hpp"

namespace tileproof {
namespace {

void judge_pinned(const Level& pinned, Judge& judge) {
  const bool accepted = is_layout(pinned) ? judge.accepts_layout({.board = pinned.board,
                                                                  .deck = pinned.deck,
                                                                  .window = pinned.window,
                                                                  .deal_seeds = pinned.deal_seeds})
                                          : judge.accepts(pinned.board, pinned.solution.value_or(Moves{}));
  if (!accepted) judge.best().shortfall.insert(0, "the pinned level falls short: ");
}

// "new ice", so that a game can explain it.
std::string mark_of_novelty(const Chapter& chapter) {
  std::vector<std::string> names;
  for (const BlockerOrder& order : chapter.blockers) {
    if (order.is_new) names.emplace_back(order.sort.name);
  }
  return names.empty() ? "" : "new " + listed(names);
}

}  // namespace

Made make_level(const Spec& spec, Ticket ticket, Watch watch) {
  const Commission commission(spec, ticket, watch);
  const auto pin = spec.pinned.find(ticket.number);
  Judge judge(commission);
  if (pin != spec.pinned.end()) {
    judge_pinned(pin->second, judge);
  } else if (!is_group_board(commission.chapter.rules())) {
    make_with_dial(commission, judge);
  } else if (spec.ships_layouts) {
    make_layout(commission, judge);
  } else {
    make_deal(commission, judge);
  }

  Made made = judge.finish();
  made.level.meta = spec.meta;
  if (commission.chapter.aim) made.level.mark = commission.chapter.aim->curve.mark_at(ticket.number);
  if (pin == spec.pinned.end()) {
    if (const std::string mark = mark_of_novelty(commission.chapter); !mark.empty()) made.level.mark = mark;
    return made;
  }
  if (!pin->second.meta.is_null()) made.level.meta = pin->second.meta;
  if (!pin->second.mark.empty()) made.level.mark = pin->second.mark;
  return made;
}

}  // namespace tileproof
