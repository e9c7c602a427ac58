#pragma once

#include <functional>
#include <string>

#include "model/result.hpp"

namespace tileproof {

// Results for GitHub Actions: workflow commands that annotate files, and a job summary in Markdown.
class GithubReport {
 public:
  // `repository_path` gives a file's path from the root of the repository.
  explicit GithubReport(std::function<std::string(const std::string&)> repository_path)
      : repository_path_(std::move(repository_path)) {}

  // The result's annotations, each on a line. A level that passes with no warning has none. `text` says
  // the result in one line.
  std::string add(const LevelResult& result, const std::string& text);
  [[nodiscard]] std::string summary(std::string_view command, const std::string& tally) const;

 private:
  [[nodiscard]] std::string annotation(std::string_view severity, const std::string& file, Place place,
                                       std::string_view title, const std::string& message) const;

  std::function<std::string(const std::string&)> repository_path_;
  std::string rows_;
  int unlisted_ = 0;
};

}  // namespace tileproof
