#include "formats/sheet/records.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "model/error.hpp"
#include "model/limits.hpp"
#include "model/support/text.hpp"

namespace tileproof {
namespace {

// RFC 4180, with any separator.
class Splitter {
 public:
  Splitter(std::string_view text, std::string_view separator, int line)
      : text_(text), separator_(separator), line_(line) {}

  std::vector<Record> run(std::size_t most_records) {
    std::vector<Record> records;
    for (int number = 1; !text_.empty() && records.size() < most_records; ++number, ++line_) {
      Record record{.line = line_, .number = number};
      do {
        record.cells.push_back(joined(words(take_cell()), " "));
        if (++cells_ > limits::values) {
          throw InputError({line_, 1},
                           fmt::format("the sheet is past the limit of {} cells", limits::values));
        }
      } while (take(separator_));
      take("\n");
      if (separator_ == " ") std::erase(record.cells, "");
      if (record.cells.size() > 1 || record.filled() > 0) records.push_back(std::move(record));
    }
    return records;
  }

  // The line of a quote that was never closed, or 0.
  [[nodiscard]] int open_quote() const { return open_quote_; }

 private:
  bool take(std::string_view start) {
    if (!text_.starts_with(start)) return false;
    text_.remove_prefix(start.size());
    return true;
  }

  std::string take_cell() {
    while (separator_ != " " && take(" ")) {
    }
    std::string cell;
    open_quote_ = take("\"") ? line_ : 0;
    while (!text_.empty() && (open_quote_ > 0 || (text_[0] != '\n' && !text_.starts_with(separator_)))) {
      if (open_quote_ > 0 && take("\"") && !text_.starts_with('"')) {
        open_quote_ = 0;
        continue;
      }
      line_ += text_[0] == '\n' ? 1 : 0;
      cell += text_[0];
      text_.remove_prefix(1);
    }
    return cell;
  }

  std::string_view text_;
  std::string_view separator_;
  int line_;
  int open_quote_ = 0;
  std::size_t cells_ = 0;
};

// The one that splits the most rows alike. Commas come late, since they may be decimal points.
std::string_view guess_separator(std::string_view text) {
  constexpr std::size_t sample_rows = 200;
  std::string_view best = " ";
  std::pair<int, int> most;
  for (const std::string_view separator : {"\t", ";", "|", ",", "\uFF0C"}) {
    std::map<std::size_t, int> rows_by_length;
    int split_rows = 0;
    const std::vector<Record> records = Splitter(text, separator, 1).run(sample_rows);
    for (const Record& record : records) {
      const bool is_split = record.cells.size() > 1;
      rows_by_length[record.cells.size()] += is_split ? 1 : 0;
      split_rows += is_split ? 1 : 0;
    }
    for (const auto& [length, rows] : rows_by_length) {
      // A comma in a title does not make a file of spaced cells a CSV.
      if (std::pair(rows, split_rows) <= most || (split_rows == 1 && records.size() > 3 && separator != "\t"))
        continue;
      most = {rows, split_rows};
      best = separator;
    }
  }
  return best;
}

}  // namespace

int Record::filled() const { return static_cast<int>(std::ssize(cells) - std::ranges::count(cells, "")); }

std::vector<Record> read_records(std::string_view text) {
  // Excel's way to name the separator.
  const bool named = lower_case(text.substr(0, 4)) == "sep=" && text.find('\n') == 5;
  Splitter splitter(text.substr(named ? 6 : 0), named ? text.substr(4, 1) : guess_separator(text),
                    named ? 2 : 1);
  std::vector<Record> records = splitter.run(text.size());
  if (splitter.open_quote() > 0)
    throw InputError({splitter.open_quote(), 1}, "a quote on this line is never closed");
  return records;
}

}  // namespace tileproof
