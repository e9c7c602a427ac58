#include "solver/rounds.hpp"

#include <algorithm>
#include <atomic>

#include "system/threads.hpp"

namespace tileproof {
namespace {

Decision first_answer(std::vector<Decision>& answers) {
  for (Decision& answer : answers) {
    if (answer.verdict != Verdict::unknown) return std::move(answer);
  }
  return {};
}

}  // namespace

Decision run_rounds(const std::vector<Strategy>& strategies, std::int64_t first_effort, Meter& meter) {
  constexpr std::int64_t most_effort = std::int64_t{1} << 40;
  std::vector<Decision> answers(strategies.size());
  for (std::int64_t effort = first_effort; meter.spend(0); effort = std::min(2 * effort, most_effort)) {
    // The first round settles easy levels in less time than it takes to wake a thread.
    TaskGroup::run(effort == first_effort ? 1 : meter.options().jobs, [&](TaskGroup& tasks) {
      for (std::size_t i = 0; i < strategies.size(); ++i) {
        tasks.spawn([&, i] {
          if (meter.stopped()) return;
          answers[i] = strategies[i](effort);
          if (answers[i].verdict != Verdict::unknown) meter.stop();
        });
      }
    });
    if (Decision answer = first_answer(answers); answer.verdict != Verdict::unknown) return answer;
  }
  return {};
}

Decision run_with_spares(int jobs, Meter& meter, const std::function<Decision(int number)>& turn) {
  std::vector<Decision> answers(jobs);
  std::atomic<bool> is_over = false;
  const auto take = [&](int number) {
    if (is_over) return;
    answers[number] = turn(number);
    if (answers[number].verdict != Verdict::unknown) meter.stop();
  };
  TaskGroup::run(jobs, [&](TaskGroup& tasks) {
    for (int number = 1; number < jobs; ++number) tasks.spawn([&, number] { take(number); });
    take(0);
    is_over = true;
  });
  return first_answer(answers);
}

}  // namespace tileproof
