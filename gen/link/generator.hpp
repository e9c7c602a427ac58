#pragma once

#include <optional>
#include <string>
#include <vector>

#include "gen/deal.hpp"
#include "gen/layout.hpp"
#include "gen/link/reshuffle.hpp"
#include "solver/meter.hpp"

namespace tileproof {

Level lay_out(const LinkPlan& plan, const Chapter& chapter, int number, const Stretch& stretch,
              Random& random);
void require_feasible(const LinkPlan& plan, const Chapter& chapter);
void require_fixed(const LinkPlan& plan, const Chapter& chapter);

// Whether each level gets the time limit that gives it its pass rate. It does if the spec asks, and if
// nothing else could make a level hard.
bool chooses_time_limit(const LinkPlan& plan, const Chapter& chapter);

int add_blockers(LinkBoard& board, const BlockerOrder& order, bool is_choosy, Random& random);

std::optional<Dealt> deal_in_order(const LinkBoard& layout, const std::vector<KindCount>& deck,
                                   Random& random);
inline std::optional<std::string> flaw_in_rules(const LinkBoard& /*board*/) { return std::nullopt; }
FreshDeal fresh_deal(const LinkBoard& board, Meter& meter, Random& random);

}  // namespace tileproof
