#include "tasks/oracle.hpp"

#include "solver/solve.hpp"
#include "system/threads.hpp"

namespace tileproof {

void Oracle::stop() {
  cancel_ = true;
  if (thread_.joinable()) thread_.join();
  cancel_ = false;
}

void Oracle::ask(Board board, Moves moves) {
  stop();
  std::packaged_task<Decision()> task([this, board = std::move(board), moves = std::move(moves)] {
    SearchOptions search = search_;
    search.cancel = &cancel_;
    Decision decision;
    with_threads(search.jobs, [&] { decision = solve(board, search, moves); });
    return decision;
  });
  answer_ = task.get_future();
  thread_ = std::thread([this, task = std::move(task)]() mutable {
    task();
    answered_();
  });
}

std::optional<Decision> Oracle::answer(bool wait) const {
  if (!wait && answer_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return std::nullopt;
  return answer_.get();
}

}  // namespace tileproof
