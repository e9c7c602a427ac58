#include "model/error.hpp"

#include <fmt/format.h>

namespace tileproof {

std::string located(const std::string& file, Place place, const std::string& cause) {
  std::string where = file;
  if (place.line > 0) where += fmt::format("{}{}:{}", file.empty() ? "" : ":", place.line, place.column);
  return where.empty() ? cause : where + ": " + cause;
}

InputError::InputError(const std::string& file, Place place, const std::string& cause)
    : std::runtime_error(located(file, place, cause)), file_(file), place_(place), cause_(cause) {}

InputError InputError::in_file(const std::string& file) const {
  return file_.empty() ? InputError(file, place_, cause_) : *this;
}

}  // namespace tileproof
