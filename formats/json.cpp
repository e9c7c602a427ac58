#include "formats/json.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <nlohmann/json.hpp>
#include <utility>

#include "formats/encoding.hpp"
#include "formats/tree_builder.hpp"

namespace tileproof {
namespace {

using Json = nlohmann::json;

// The parser tells its listener nothing about places, so the listener watches how far it has read.
struct WatchedChar {
  using iterator_category = std::input_iterator_tag;
  using value_type = char;
  using difference_type = std::ptrdiff_t;
  using pointer = const char*;
  using reference = const char&;

  const char* at;
  const char** watcher;

  reference operator*() const { return *at; }
  WatchedChar& operator++() {
    *watcher = ++at;
    return *this;
  }
  bool operator==(const WatchedChar& other) const { return at == other.at; }
};

// The text after any white space and comments.
std::string_view past_blanks(std::string_view text) {
  while (true) {
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(" \t\r\n")));
    if (!text.starts_with("//") && !text.starts_with("/*")) return text;
    const std::string_view closer = text.starts_with("//") ? "\n" : "*/";
    const std::size_t end = text.find(closer, 2);
    if (end == std::string_view::npos) return {};
    text.remove_prefix(end + closer.size());
  }
}

class Listener final : public nlohmann::json_sax<Json> {
 public:
  Listener(std::string_view text, std::string_view value, const ItemTaker& take)
      : take_(take),
        text_(text),
        value_(value),
        read_(value.data()),
        token_end_(value.data()),
        places_(text) {}

  Tree parse() {
    const char* const first = value_.data();
    Json::sax_parse(WatchedChar{first, &read_}, WatchedChar{first + value_.size(), &read_}, this,
                    Json::input_format_t::json, /*strict=*/true, /*ignore_comments=*/true);
    return builder_.take();
  }

  bool null() override { return add(Tree::Type::null, ""); }
  bool boolean(bool value) override { return add(Tree::Type::plain, value ? "true" : "false"); }
  bool number_integer(number_integer_t value) override {
    return add(Tree::Type::plain, std::to_string(value));
  }
  bool number_unsigned(number_unsigned_t value) override {
    return add(Tree::Type::plain, std::to_string(value));
  }
  bool number_float(number_float_t /*value*/, const string_t& text) override {
    return add(Tree::Type::plain, text);
  }
  bool string(string_t& text) override { return add(Tree::Type::quoted, text); }
  bool key(string_t& text) override { return add(Tree::Type::quoted, text); }
  bool binary(binary_t& /*bytes*/) override { return false; }
  bool start_object(std::size_t /*size*/) override { return open(Tree::Type::map); }
  bool start_array(std::size_t /*size*/) override { return open(Tree::Type::list); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }

  bool parse_error(std::size_t /*offset*/, const std::string& /*token*/,
                   const Json::exception& error) override {
    std::string cause = error.what();
    refuse_trailing_comma();
    if (cause.find("unexpected end of input") != std::string::npos ||
        cause.find("missing closing quote") != std::string::npos) {
      cause = "it ends too soon; the file may be cut short";
    } else if (cause.find("invalid literal") != std::string::npos) {
      cause = cause.ends_with("expected end of input")
                  ? "more text or code follows the value; keep it in a file of its own"
                  : "invalid literal; JSON has keys and text in double quotes, and true, false and null in "
                    "lower case";
    } else {
      const std::size_t dash = cause.find(" - ");
      cause.erase(0, dash == std::string::npos ? cause.find("] ") + 2 : dash + 3);
      cause.resize(std::min({cause.size(), cause.find("; last read"), cause.find(" parsing '")}));
    }
    throw InputError(next_place(), "bad JSON: " + cause);
  }

 private:
  // The parser blames the bracket after it. Comments may lie between the two.
  void refuse_trailing_comma() {
    if (read_ == value_.data() || (read_[-1] != ']' && read_[-1] != '}')) return;
    // The parser reads one character past a number, so the comma may be the last of the token before.
    const char* const start =
        token_end_ > value_.data() && token_end_[-1] == ',' ? token_end_ - 1 : token_end_;
    const std::string_view rest = past_blanks({start, read_});
    if (!rest.starts_with(',') || past_blanks(rest.substr(1)).size() != 1) return;
    throw InputError(places_.at(rest.data() - text_.data()),
                     fmt::format("bad JSON: a trailing comma before the {}; remove it", read_[-1]));
  }

  // Where the token that was just read began.
  Place next_place() {
    const char* start = std::exchange(token_end_, read_);
    while (start < read_ - 1 && std::string_view(" \t\n,:").find(*start) != std::string_view::npos) ++start;
    return places_.at(start - text_.data());
  }

  bool add(Tree::Type type, std::string text) {
    builder_.add({.type = type, .place = next_place(), .text = std::move(text)});
    return true;
  }

  bool open(Tree::Type type) {
    builder_.open(type, next_place());
    return true;
  }

  bool close() {
    token_end_ = read_;
    Tree tree = builder_.close();
    const std::string* key = take_ ? builder_.top_level_list() : nullptr;
    if (key != nullptr && take_(*key, tree)) {
      builder_.discount(tree);
    } else {
      builder_.add(std::move(tree));
    }
    return true;
  }

  const ItemTaker& take_;
  std::string_view text_;
  std::string_view value_;
  const char* read_;
  const char* token_end_;
  PlaceFinder places_;
  TreeBuilder builder_;
};

// What follows `const name =` or `export default`, if the code starts so.
std::string_view assigned_value(std::string_view code) {
  constexpr std::string_view export_default = "export default";
  if (code.starts_with(export_default)) return past_blanks(code.substr(export_default.size()));
  const std::size_t equals = code.find_first_of("={[:\"#");
  if (equals == std::string_view::npos || code[equals] != '=') return {};
  return past_blanks(code.substr(equals + 1));
}

// The `{...}` or `[...]` of `const name = {...};`, or else all of the text.
std::string_view unwrapped(std::string_view text) {
  const std::string_view value = assigned_value(past_blanks(text));
  if (!value.starts_with('{') && !value.starts_with('[')) return text;
  return value.substr(0, value.find_last_not_of("; \t\n") + 1);
}

bool is_json_literal(const std::string& text) {
  const auto is_digit = [](char c) { return c >= '0' && c <= '9'; };
  if (text.empty()) return false;
  if (text.size() < 16 && std::ranges::all_of(text, is_digit)) return text[0] != '0' || text.size() == 1;
  return text == "true" || text == "false" || ((is_digit(text[0]) || text[0] == '-') && Json::accept(text));
}

void write_text(const std::string& text, std::string& out) {
  if (std::ranges::all_of(text, [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; })) {
    out.append("\"").append(text).append("\"");
  } else {
    out += Json(text).dump(-1, ' ', false, Json::error_handler_t::replace);
  }
}

// A negative indent keeps everything on one line.
void write(const Tree& tree, int indent, std::string& out) {
  if (tree.is_null()) {
    out += "null";
  } else if (tree.type == Tree::Type::plain && is_json_literal(tree.text)) {
    out += tree.text;
  } else if (tree.is_scalar()) {
    write_text(tree.text, out);
  } else {
    const bool one_line = indent < 0 || tree.items.empty() || (indent > 0 && fits_a_line(tree));
    out += tree.is_map() ? '{' : '[';
    for (const Tree& item : tree.items) {
      if (&item != tree.items.data()) out += one_line ? ", " : ",";
      if (!one_line) out.append("\n").append(indent + 2, ' ');
      if (tree.is_map()) {
        write_text(item.key, out);
        out += ": ";
      }
      write(item, one_line ? -1 : indent + 2, out);
    }
    if (!one_line) out.append("\n").append(indent, ' ');
    out += tree.is_map() ? '}' : ']';
  }
}

}  // namespace

bool fits_a_line(const Tree& tree) {
  const auto is_word = [](const Tree& item) {
    return item.items.empty() && item.text.find(' ') == std::string::npos;
  };
  if (tree.is_list()) return std::ranges::all_of(tree.items, is_word);
  return std::ranges::all_of(tree.items, [&](const Tree& item) {
    return item.items.empty() || (item.is_list() && fits_a_line(item));
  });
}

Tree read_json(std::string_view text, const ItemTaker& take) {
  return Listener(text, unwrapped(text), take).parse();
}

bool looks_like_json(std::string_view text) {
  const std::string_view value = past_blanks(unwrapped(text));
  if (!value.starts_with('[')) return value.starts_with('{');
  // A sheet's title may be in brackets.
  const std::string_view item = past_blanks(value.substr(1));
  return item.starts_with('[') || item.starts_with('{') || item.starts_with('"');
}

std::string json_line(const Tree& tree) {
  std::string out;
  write(tree, -1, out);
  return out;
}

std::string json_document(const Tree& tree) {
  std::string out;
  write(tree, 0, out);
  return out + "\n";
}

}  // namespace tileproof
