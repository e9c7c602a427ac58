#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cli/command.hpp"
#include "store/crowd.hpp"
#include "tasks/grade.hpp"

// Options that several commands share, and readers for values. Each reader names the option in its errors.
namespace tileproof {

// An option's value, for the typed readers of formats/fields.hpp.
Tree option_value(const std::string& name, const std::string& text);

// Reads `a=1,b=2` as a map.
Tree option_map(const std::string& name, const std::string& text);

template <class Text>
void add_text(Command& command, const std::string& name, const std::string& value_name,
              const std::string& help, Text& value) {
  command.option(name, value_name, help, [name, &value](const std::string& text) {
    if (text.empty()) throw InputError(name + " is empty");
    value = text;
  });
}

void add_integer(Command& command, const std::string& name, const std::string& help, int low, int high,
                 std::function<void(int)> set);
void add_unsigned(Command& command, const std::string& name, const std::string& help,
                  std::function<void(std::uint64_t)> set);

// The first choice is the default.
void add_format(Command& command, const std::vector<std::string_view>& choices, std::string& format);

// The file is read as soon as the option is.
void add_crowd(Command& command, std::function<void(const FoundCrowd&)> use);

void add_tray_boosters(Command& command, const std::string& help, std::optional<TrayBoosters>& boosters);

void add_jobs(Command& command, int& jobs);

// A --timeout also bounds the games of `grading`, unless an option added before it has given their number.
void add_search_options(Command& command, SearchOptions& search, Grading* grading = nullptr);
void add_encoding(Command& command, Hints& hints);
void add_hint_options(Command& command, Hints& hints);
void add_reading_options(Command& command, Reading& reading);

}  // namespace tileproof
