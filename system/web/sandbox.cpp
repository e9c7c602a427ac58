#include "system/sandbox.hpp"

#include <emscripten.h>

#include <cstdlib>

// WebAssembly has no processes, so the program runs in the engine itself. The engine's owner is told how long
// it may take, and ends the engine's worker if it takes longer or crashes.

// clang-format off
EM_JS(void, announce_program, (int seconds), { Module["onProgram"]?.(seconds); })
// clang-format on

namespace tileproof {

struct Sandbox::Inside {
  Answerer answer;
  Budget budget;
};

Sandbox::Sandbox(Starter start, const std::string& program, Budget budget)
    : inside_(new Inside{start(program), budget}) {}

Sandbox::~Sandbox() = default;

Sandbox::Reply Sandbox::ask(std::string_view question) {
  announce_program(inside_->budget.seconds);
  Reply reply{End::answered, inside_->answer(std::string(question))};
  announce_program(0);
  return reply;
}

void Sandbox::end_out_of_memory() { std::abort(); }

}  // namespace tileproof
