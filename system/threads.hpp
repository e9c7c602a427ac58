#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <mutex>

// All that the project asks of oneTBB, whose headers are slow to compile.
namespace tileproof {

int core_count();

// For `main` to call last. Windows kills the threads that are left at an exit, whatever they hold.
void end_threads();

// Runs `work` with `jobs` threads at its disposal, even more than there are cores.
void with_threads(int jobs, const std::function<void()>& work);

// A thread that waits within `work` takes on only tasks of that work, so one level's search never sits under
// another's. Do not nest it: a thread that waits in the outer one could not help with the inner.
void in_isolation(int jobs, const std::function<void()>& work);

// A mutex that is mostly held for less time than it takes to put a thread to sleep and wake it.
class BriefMutex {
 public:
  void lock() {
    if (!mutex_.try_lock()) wait();
  }
  void unlock() { mutex_.unlock(); }

 private:
  void wait();

  std::mutex mutex_;
};

// Tasks that idle threads steal.
class TaskGroup {
 public:
  // Runs `start` and all the tasks that it and they spawn. With one job they run on this thread, in order.
  static void run(int jobs, const std::function<void(TaskGroup&)>& start);

  TaskGroup(const TaskGroup&) = delete;
  TaskGroup& operator=(const TaskGroup&) = delete;
  ~TaskGroup();

  void spawn(std::function<void()> task);

 private:
  struct Shared;
  explicit TaskGroup(int jobs);

  std::unique_ptr<Shared> shared_;
};

// Runs `work` on 0 to count - 1 in parallel, and what each call returns one at a time and in order.
void in_order(int jobs, std::size_t count, const std::function<std::function<void()>(std::size_t)>& work);

}  // namespace tileproof
