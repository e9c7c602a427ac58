#pragma once

#include <optional>
#include <string>
#include <vector>

#include "gen/deal.hpp"
#include "gen/layout.hpp"
#include "solver/meter.hpp"

namespace tileproof {

Level lay_out(const StackPlan& plan, const Chapter& chapter, int number, const Stretch& stretch,
              Random& random);
void require_feasible(const StackPlan& plan, const Chapter& chapter);
void require_fixed(const StackPlan& plan, const Chapter& chapter);

int add_blockers(StackBoard& board, const BlockerOrder& order, bool is_choosy, Random& random);

std::optional<Dealt> deal_in_order(const StackBoard& layout, const std::vector<KindCount>& deck,
                                   Random& random);
std::optional<std::string> flaw_in_rules(const StackBoard& board);
FreshDeal fresh_deal(const StackBoard& board, Meter& meter, Random& random);

}  // namespace tileproof
