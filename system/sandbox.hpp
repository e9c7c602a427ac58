#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

// All that running a user's program asks of the system.
namespace tileproof {

// A process of its own, for code that may run without end, take all memory or crash. It has no environment,
// and on POSIX systems can open no file. One thread may use it at a time.
class Sandbox {
 public:
  // Both run in the sandbox, so what they change lasts there from one question to the next, and not here.
  using Answerer = std::function<std::string(const std::string& question)>;
  using Starter = Answerer (*)(const std::string& program);

  struct Budget {
    int seconds = 0;  // of processor time, for each question
    std::size_t bytes = 0;
  };

  enum class End : std::uint8_t { answered, out_of_time, out_of_memory, crashed };

  struct Reply {
    End end = End::answered;
    std::string answer;
  };

  Sandbox(Starter start, const std::string& program, Budget budget);
  Sandbox(const Sandbox&) = delete;
  Sandbox& operator=(const Sandbox&) = delete;
  ~Sandbox();

  // After any end but an answer, the sandbox is of no more use.
  Reply ask(std::string_view question);

  // For an answerer that is refused memory.
  [[noreturn]] static void end_out_of_memory();

  // For `main`. Windows cannot copy a process, so it starts the tool again, and there this never returns.
  static void serve_if_asked(const std::vector<std::string>& arguments, Starter start);

 private:
  struct Inside;
  std::unique_ptr<Inside> inside_;
};

}  // namespace tileproof
