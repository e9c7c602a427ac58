#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "cli/console.hpp"
#include "report/github.hpp"
#include "report/junit.hpp"

namespace tileproof {

// How a command says what it found of one file.
struct Wording {
  std::string_view command;
  std::string doing;
  std::function<std::vector<std::string>(const LevelResult&)> lines;  // the first of which can stand alone
  std::function<Tree(const LevelResult&)> tree;
};

// Prints results as text, as JSON lines, or for JUnit or GitHub.
class ResultPrinter {
 public:
  static std::vector<std::string_view> formats() { return {"text", "json", "junit", "github"}; }

  ResultPrinter(std::string format, Wording wording, Console& console);

  // It must not outlive the printer.
  Listener listener();

  // `tally` counts the results in words.
  void finish(const std::string& tally);

 private:
  void print(const LevelResult& result);

  std::string format_;
  Wording wording_;
  Console& console_;
  JunitReport junit_;
  GithubReport github_;
};

}  // namespace tileproof
