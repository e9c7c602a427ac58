#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/tree.hpp"

struct jq_state;

// All that the project asks of libjq.
namespace tileproof {

// One value that a program gave.
struct JqResult {
  std::string json;
  std::string name;                  // under its key `name`, if it has one
  std::vector<std::string> remarks;  // that the program passed to `debug` on the way to it
};

struct JqFault {
  std::string cause;
  int line = 0;  // of the program, if it does not compile
};

// What a program made of one input.
struct JqRun {
  std::vector<JqResult> results;
  std::optional<JqFault> fault;  // that ended it, after those results
};

enum class JqLists : std::uint8_t { whole, spread };  // whether each object in a list is a result of its own

// libjq has no budgets, aborts when it is refused memory, and is not safe among threads. So this is for use
// in a process of its own, and takes and gives plain bytes.
class JqInterpreter {
 public:
  JqInterpreter(std::string source, JqLists lists, void (*on_no_memory)());
  JqInterpreter(const JqInterpreter&) = delete;
  JqInterpreter& operator=(const JqInterpreter&) = delete;
  ~JqInterpreter();

  // For what `jq_question` made. The first call compiles the program. No call may follow one with a fault.
  std::string answer(const std::string& question);

 private:
  [[nodiscard]] bool compile();
  void run();

  std::string source_;
  JqLists lists_;
  void (*on_no_memory_)();
  jq_state* state_ = nullptr;
  std::string answer_;
};

// The program will know `file_name` as `input_filename`.
std::string jq_question(Tree input, const std::string& file_name);

JqRun read_jq_answer(std::string_view answer);

}  // namespace tileproof
