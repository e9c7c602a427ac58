#include "store/adapter.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <utility>

#include "formats/adapter/import.hpp"
#include "formats/json.hpp"
#include "formats/level.hpp"
#include "model/support/text.hpp"

namespace tileproof {
namespace {

// A program that passes its budget on so many inputs would most likely do so on a thousand more.
constexpr int most_runaways = 3;

std::string read_program(const Path& file) {
  std::string source = read_text(ordinary_file(file));
  if (source.find('\0') != std::string::npos)
    throw InputError(path_text(file), {}, "this is not a jq program");
  return source;
}

}  // namespace

Adapter::Adapter(const Path& file, Way way, Sandbox::Budget budget)
    : name_(path_text(file)), program_(static_cast<char>(way) + read_program(file)), budget_(budget) {}

Sandbox::Answerer Adapter::start_in_sandbox(const std::string& program) {
  const JqLists lists = static_cast<Way>(program[0]) == Way::in ? JqLists::spread : JqLists::whole;
  const auto jq = std::make_shared<JqInterpreter>(program.substr(1), lists, Sandbox::end_out_of_memory);
  return [jq](const std::string& question) { return jq->answer(question); };
}

Loaded Adapter::import_levels(Tree document, const Path& file, const Hints& hints) {
  return imported_levels(run(std::move(document), file), name_, hints);
}

std::string Adapter::export_text(Level& level, const Path& file) {
  const JqRun done = run(level_tree(level), file);
  if (done.fault) throw program_error(*done.fault, name_);
  if (done.results.size() != 1) {
    throw InputError(fmt::format("{} gives {} for it, and must give one", name_,
                                 counted(std::ssize(done.results), "result")));
  }
  std::ranges::move(remarks_of(done.results[0], name_), std::back_inserter(level.warnings));
  try {
    const Tree result = read_json(done.results[0].json);
    if (result.is_null()) throw InputError("it gives null");
    std::string text = result.type == Tree::Type::quoted ? result.text : json_document(result);
    if (text.size() > limits::file_bytes)
      throw InputError(fmt::format("its result is past the limit of {} MiB", limits::file_bytes >> 20));
    return text;
  } catch (const InputError& error) {
    throw program_error({error.cause()}, name_);
  }
}

JqRun Adapter::run(Tree input, const Path& file) {
  std::unique_ptr<Sandbox> sandbox = take_sandbox();
  const Sandbox::Reply reply = sandbox->ask(jq_question(std::move(input), file.filename().string()));
  const bool is_answered = reply.end == Sandbox::End::answered;
  JqRun done = is_answered ? read_jq_answer(reply.answer) : JqRun{.fault = fault_of(reply.end)};

  const std::scoped_lock lock(mutex_);
  if (!done.fault) {
    idle_.push_back(std::move(sandbox));
  } else if (done.fault->line > 0) {
    lasting_fault_ = done.fault;
  } else if (!is_answered && ++runaways_ == most_runaways) {
    lasting_fault_ = {
        fmt::format("it was not run, since on {} other inputs {}", runaways_, done.fault->cause)};
  }
  return done;
}

std::unique_ptr<Sandbox> Adapter::take_sandbox() {
  const std::scoped_lock lock(mutex_);
  if (lasting_fault_) throw program_error(*lasting_fault_, name_);
  if (idle_.empty()) return std::make_unique<Sandbox>(start_in_sandbox, program_, budget_);
  std::unique_ptr<Sandbox> sandbox = std::move(idle_.back());
  idle_.pop_back();
  return sandbox;
}

JqFault Adapter::fault_of(Sandbox::End end) const {
  if (end == Sandbox::End::out_of_time)
    return {fmt::format("it runs past the time limit of {}", counted(budget_.seconds, "second"))};
  if (end == Sandbox::End::out_of_memory)
    return {fmt::format("it goes past the memory limit of {} MiB", budget_.bytes >> 20)};
  return {"it crashes jq, as values that are nested very deep do"};
}

}  // namespace tileproof
