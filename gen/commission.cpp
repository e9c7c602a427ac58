#include "gen/commission.hpp"

#include "gen/games.hpp"

namespace tileproof {
namespace {

constexpr std::size_t memory_bytes = std::size_t{128} << 20;

template <class GamePlan>
bool leaves_clock_open(const GamePlan& plan, const Chapter& chapter) {
  if constexpr (decltype(plan.rules)::Traits::is_timed) {
    return chooses_time_limit(plan, chapter);
  } else {
    return false;
  }
}

}  // namespace

Commission::Commission(const Spec& of_spec, Ticket for_ticket, Watch with_watch)
    : spec(of_spec),
      ticket(for_ticket),
      watch(with_watch),
      chapter(spec.chapter_at(ticket.number)),
      conditions(chapter.conditions),
      sets_clock(
          std::visit([&](const auto& plan) { return leaves_clock_open(plan, chapter); }, chapter.plan)) {
  // The spec was checked only up to its count.
  if (ticket.number > spec.count) for_level(chapter, ticket.number, [&] { require_feasible(chapter); });
  conditions.crowd = conditions.crowd.at_level(ticket.number);
  if (chapter.aim) target = chapter.aim->at(ticket.number);
}

Random Commission::stream(int attempt, Purpose purpose) const {
  const auto wide = [](auto value) { return static_cast<std::uint64_t>(value); };
  return {spec.seed,     wide(ticket.number), wide(ticket.rerolls), wide(ticket.repeats),
          wide(attempt), wide(purpose)};
}

SearchOptions Commission::budget() const {
  return {.nodes = spec.nodes, .memory_bytes = memory_bytes, .cancel = watch.cancel};
}

}  // namespace tileproof
