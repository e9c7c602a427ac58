#pragma once

#include <stdexcept>
#include <string>
#include <vector>

namespace tileproof {

// A place in a file, counted from 1. Line 0 stands for the file as a whole.
struct Place {
  int line = 0;
  int column = 0;
};

// "file:line:column: cause", without the parts that are not known.
std::string located(const std::string& file, Place place, const std::string& cause);

// Something that the user can put right: a bad file, option or folder.
class InputError : public std::runtime_error {
 public:
  explicit InputError(const std::string& cause) : InputError({}, {}, cause) {}
  InputError(Place place, const std::string& cause) : InputError({}, place, cause) {}
  InputError(const std::string& file, Place place, const std::string& cause);

  // Readers see only bytes, so whoever opened the file adds its name. An error that has a file keeps it.
  [[nodiscard]] InputError in_file(const std::string& file) const;

  // With a remark after its cause.
  [[nodiscard]] InputError with(const std::string& remark) const { return {file_, place_, cause_ + remark}; }

  [[nodiscard]] const std::string& file() const { return file_; }
  [[nodiscard]] const std::string& cause() const { return cause_; }
  [[nodiscard]] Place place() const { return place_; }

 private:
  std::string file_;
  Place place_;
  std::string cause_;
};

// Runs `work`, and names `file` in any InputError that it throws.
template <class Work>
auto within_file(const std::string& file, const Work& work) {
  try {
    return work();
  } catch (const InputError& error) {
    throw error.in_file(file);
  }
}

struct Warning {
  Place place;
  std::string cause;
};
using Warnings = std::vector<Warning>;

}  // namespace tileproof
