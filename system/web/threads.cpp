#include "system/threads.hpp"

// A page that is opened from disk may not share memory among threads, so here there is one.
namespace tileproof {

struct TaskGroup::Shared {};

int core_count() { return 1; }

void end_threads() {}

void with_threads(int /*jobs*/, const std::function<void()>& work) { work(); }

void in_isolation(int /*jobs*/, const std::function<void()>& work) { work(); }

void BriefMutex::wait() { mutex_.lock(); }

TaskGroup::TaskGroup(int /*jobs*/) {}

TaskGroup::~TaskGroup() = default;

void TaskGroup::run(int jobs, const std::function<void(TaskGroup&)>& start) {
  TaskGroup group(jobs);
  start(group);
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): other systems keep it
void TaskGroup::spawn(std::function<void()> task) { task(); }

void in_order(int /*jobs*/, std::size_t count,
              const std::function<std::function<void()>(std::size_t)>& work) {
  for (std::size_t i = 0; i < count; ++i) work(i)();
}

}  // namespace tileproof
