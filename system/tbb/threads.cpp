#include "system/threads.hpp"

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_pipeline.h>
#include <oneapi/tbb/task_arena.h>
#include <oneapi/tbb/task_group.h>

#include <optional>
#include <thread>
#include <vector>

#ifdef TILEPROOF_SANITIZE_THREADS
#include <sanitizer/tsan_interface.h>
#endif

namespace tileproof {
namespace {

// All that a thread did before it hands something over happens before what another does after it takes that
// over. oneTBB sees to that, and these only tell ThreadSanitizer, which cannot see into it. Each task has an
// address of its own, so tasks stay unordered among themselves, and a race between two is still found.
#ifdef TILEPROOF_SANITIZE_THREADS
void hand_over(void* thing) { __tsan_release(thing); }
void take_over(void* thing) { __tsan_acquire(thing); }
#else
void hand_over(void* /*thing*/) {}
void take_over(void* /*thing*/) {}
#endif

using Task = std::function<void()>;

// A task on its way to another thread.
class Parcel {
 public:
  explicit Parcel(Task task) : task_(std::make_unique<Task>(std::move(task))) { hand_over(task_.get()); }

  // The task's captures are destroyed here too, and not later within oneTBB.
  void run() const {
    const std::unique_ptr<Task> task = std::move(task_);
    take_over(task.get());
    (*task)();
  }

 private:
  mutable std::unique_ptr<Task> task_;  // oneTBB calls its tasks as const
};

}  // namespace

struct TaskGroup::Shared {
  tbb::task_group tasks;
};

int core_count() { return tbb::info::default_concurrency(); }

void end_threads() {
  tbb::task_scheduler_handle scheduler{tbb::attach{}};
  tbb::finalize(scheduler, std::nothrow);
}

void with_threads(int jobs, const std::function<void()>& work) {
  if (jobs == 1) {
    work();
    return;
  }
  const tbb::global_control allow(tbb::global_control::max_allowed_parallelism, jobs);
  tbb::task_arena(jobs).execute(work);
}

void in_isolation(int jobs, const std::function<void()>& work) {
  if (jobs == 1) {
    work();
  } else {
    tbb::this_task_arena::isolate(work);
  }
}

void BriefMutex::wait() {
  constexpr int tries = 200;
  for (int i = 0; i < tries; ++i) {
    std::this_thread::yield();
    if (mutex_.try_lock()) return;
  }
  mutex_.lock();
}

TaskGroup::TaskGroup(int jobs) : shared_(jobs == 1 ? nullptr : std::make_unique<Shared>()) {}

TaskGroup::~TaskGroup() = default;

void TaskGroup::run(int jobs, const std::function<void(TaskGroup&)>& start) {
  TaskGroup group(jobs);
  if (group.shared_) {
    group.shared_->tasks.run_and_wait([&] { start(group); });
    take_over(&group);
  } else {
    start(group);
  }
}

void TaskGroup::spawn(std::function<void()> task) {
  if (shared_) {
    shared_->tasks.run([this, parcel = Parcel(std::move(task))] {
      parcel.run();
      hand_over(this);
    });
  } else {
    task();
  }
}

void in_order(int jobs, std::size_t count, const std::function<std::function<void()>(std::size_t)>& work) {
  if (jobs == 1) {
    for (std::size_t i = 0; i < count; ++i) work(i)();
    return;
  }
  // Enough results may wait behind a slow one that the other threads stay busy.
  const std::size_t in_flight = std::size_t{128} * jobs;
  std::size_t next = 0;
  const auto numbers = [&](tbb::flow_control& flow) {
    if (next == count) flow.stop();
    return next++;
  };
  // They wait here, since oneTBB never frees what waits in a pipeline that has thrown.
  std::vector<std::optional<Parcel>> deliveries(in_flight);
  char started = 0;
  char delivered = 0;
  const auto prepare = [&](std::size_t i) {
    take_over(&started);
    deliveries[i % in_flight].emplace(work(i));
    return i;
  };
  const auto deliver = [&](std::size_t i) {
    take_over(&delivered);
    deliveries[i % in_flight]->run();
    hand_over(&delivered);
  };
  hand_over(&started);
  tbb::parallel_pipeline(in_flight,
                         tbb::make_filter<void, std::size_t>(tbb::filter_mode::serial_in_order, numbers) &
                             tbb::make_filter<std::size_t, std::size_t>(tbb::filter_mode::parallel, prepare) &
                             tbb::make_filter<std::size_t, void>(tbb::filter_mode::serial_in_order, deliver));
  take_over(&delivered);
}

}  // namespace tileproof
