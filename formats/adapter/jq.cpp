#include "formats/adapter/jq.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <utility>

extern "C" {
#include <jq.h>
}

#include "formats/json.hpp"
#include "model/limits.hpp"
#include "model/support/text.hpp"

namespace tileproof {
namespace {

// It shares the program's first line, so that lines keep their numbers. jq allows `import` and `include` only
// before any definition, so it rules those out too.
constexpr std::string_view jq_prelude =
    R"(def input_filename: get_prog_origin; )"
    R"(def input: error("a program has only the one input"); def inputs: input; def input_line_number: input; )"
    R"(def modulemeta: error("a program cannot read other files"); )";

// An answer is a run of entries. Each is one of these letters, some text and a zero byte.
enum class JqEntry : char { remark = 'r', name = 'n', value = 'v', error = 'e', compile_error = 'c' };

// Takes the value over, as all of libjq's calls do.
void add_entry(JqEntry entry, jv value, std::string& answer) {
  const bool is_bare = entry != JqEntry::value && jv_get_kind(value) == JV_KIND_STRING;
  const jv text = is_bare ? value : jv_dump_string(value, 0);
  answer += static_cast<char>(entry);
  answer += jv_string_value(text);
  answer += '\0';
  jv_free(text);
}

void add_result(jv value, std::string& answer) {
  if (jv_get_kind(value) == JV_KIND_OBJECT) {
    const jv name = jv_object_get(jv_copy(value), jv_string("name"));
    const jv_kind kind = jv_get_kind(name);
    if (kind == JV_KIND_STRING || kind == JV_KIND_NUMBER) add_entry(JqEntry::name, jv_copy(name), answer);
    jv_free(name);
  }
  add_entry(JqEntry::value, value, answer);
}

// Any list but one of rows, which is a grid.
bool is_list_of_results(jv value) {
  if (jv_get_kind(value) != JV_KIND_ARRAY) return false;
  bool has_object = false;
  const int length = jv_array_length(jv_copy(value));
  for (int i = 0; i < length && !has_object; ++i) {
    const jv item = jv_array_get(jv_copy(value), i);
    has_object = jv_get_kind(item) == JV_KIND_OBJECT;
    jv_free(item);
  }
  return has_object || length == 0;
}

// jq rounds every number to a double, which would make one kind of two long ids.
void quote_long_numbers(Tree& tree) {
  constexpr std::uint64_t most_exact = std::uint64_t{1} << 53;
  for (Tree& item : tree.items) quote_long_numbers(item);
  if (tree.type != Tree::Type::plain) return;
  const std::string_view digits = std::string_view(tree.text).substr(tree.text.starts_with('-') ? 1 : 0);
  if (digits.empty() || digits.find_first_not_of("0123456789") != std::string_view::npos) return;
  const std::optional<std::uint64_t> number = whole_number(digits);
  if (!number || *number > most_exact) tree.type = Tree::Type::quoted;
}

// From "jq: error: CAUSE at <top-level>, line 3:", which a copy of that line follows.
JqFault compile_fault(std::string_view message) {
  constexpr std::string_view start = "jq: error: ";
  constexpr std::string_view place = " at <top-level>, line ";
  if (message.starts_with(start)) message.remove_prefix(start.size());
  const std::size_t end = message.find(place);
  std::string cause(message.substr(0, std::min(end, message.find(" (Unix shell"))));
  cause = cause.substr(0, cause.find(" (Windows cmd shell"));
  for (const char* word : {"unexpected import", "unexpected include", "unexpected module"}) {
    if (cause.find(word) != std::string::npos) cause = "a program cannot use modules or read other files";
  }
  if (end == std::string_view::npos) return {cause, 1};
  const std::string_view rest = message.substr(end + place.size());
  return {cause, static_cast<int>(whole_number(rest.substr(0, rest.find_first_of(",:"))).value_or(1))};
}

}  // namespace

JqInterpreter::JqInterpreter(std::string source, JqLists lists, void (*on_no_memory)())
    : source_(std::move(source)), lists_(lists), on_no_memory_(on_no_memory) {}

JqInterpreter::~JqInterpreter() { jq_teardown(&state_); }

std::string JqInterpreter::answer(const std::string& question) {
  if (state_ != nullptr || compile()) {
    const std::string_view json = std::string_view(question).substr(question.find('\0') + 1);
    jq_set_attr(state_, jv_string("PROGRAM_ORIGIN"), jv_string(question.c_str()));
    const jv input = jv_parse_sized(json.data(), static_cast<int>(json.size()));
    if (jv_is_valid(input) != 0) {
      jq_start(state_, input, 0);
      run();
    } else {
      add_entry(JqEntry::error, jv_invalid_get_msg(input), answer_);
    }
  }
  return std::exchange(answer_, {});
}

bool JqInterpreter::compile() {
  const auto no_memory = [](void* self) { static_cast<JqInterpreter*>(self)->on_no_memory_(); };
  const auto complain = [](void* answer, jv message) {
    add_entry(JqEntry::compile_error, jq_format_error(message), *static_cast<std::string*>(answer));
  };
  const auto remark = [](void* answer, jv value) {
    add_entry(JqEntry::remark, value, *static_cast<std::string*>(answer));
  };
  state_ = jq_init();
  if (state_ == nullptr) on_no_memory_();
  jq_set_nomem_handler(state_, no_memory, this);
  jq_set_error_cb(state_, complain, &answer_);
  jq_set_debug_cb(state_, remark, &answer_);
  jq_set_attr(state_, jv_string("JQ_LIBRARY_PATH"), jv_array());
  for (const char* origin : {"JQ_ORIGIN", "PROGRAM_ORIGIN"})
    jq_set_attr(state_, jv_string(origin), jv_string(""));
  return jq_compile(state_, (std::string(jq_prelude) + source_).c_str()) != 0;
}

void JqInterpreter::run() {
  std::size_t count = 0;
  jv value = jq_next(state_);
  for (; jv_is_valid(value) != 0; value = jq_next(state_)) {
    const bool is_spread = lists_ == JqLists::spread && is_list_of_results(value);
    const jv results = is_spread ? value : jv_array_append(jv_array(), value);
    const int length = jv_array_length(jv_copy(results));
    count += length;
    if (count > limits::levels_in_a_file) {
      answer_.clear();
      const std::string cause = fmt::format("it goes past the limit of {} results", limits::levels_in_a_file);
      add_entry(JqEntry::error, jv_string(cause.c_str()), answer_);
      return;
    }
    for (int i = 0; i < length; ++i) add_result(jv_array_get(jv_copy(results), i), answer_);
    jv_free(results);
  }
  if (jq_halted(state_) != 0) {
    const jv message = jq_get_error_message(state_);
    add_entry(JqEntry::error, jv_is_valid(message) != 0 ? message : jv_string("it halts"), answer_);
  } else if (jv_invalid_has_msg(jv_copy(value)) != 0) {
    add_entry(JqEntry::error, jv_invalid_get_msg(value), answer_);
  }
}

std::string jq_question(Tree input, const std::string& file_name) {
  quote_long_numbers(input);
  return file_name + '\0' + json_line(input);
}

JqRun read_jq_answer(std::string_view answer) {
  JqRun run;
  JqResult next;
  while (!answer.empty() && !run.fault) {
    const auto entry = static_cast<JqEntry>(answer[0]);
    const std::string text(answer.substr(1, answer.find('\0') - 1));
    answer.remove_prefix(text.size() + 2);
    if (entry == JqEntry::remark) next.remarks.push_back(text);
    if (entry == JqEntry::name) next.name = text;
    if (entry == JqEntry::error) run.fault = {text};
    if (entry == JqEntry::compile_error) run.fault = compile_fault(text);
    if (entry == JqEntry::value) {
      next.json = text;
      run.results.push_back(std::exchange(next, {}));
    }
  }
  if (run.fault || next.remarks.empty()) return run;
  // Remarks that no result follows must not be lost.
  if (run.results.empty()) return {.fault = JqFault{"it gives nothing, and says: " + listed(next.remarks)}};
  std::ranges::move(next.remarks, std::back_inserter(run.results.back().remarks));
  return run;
}

}  // namespace tileproof
