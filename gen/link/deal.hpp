#pragma once

#include <optional>

#include "gen/deal.hpp"

namespace tileproof {

std::optional<Dealt> deal_in_order(const LinkBoard& layout, const std::vector<KindCount>& deck,
                                   Random& random);

}  // namespace tileproof
