#pragma once

#include <pugixml.hpp>
#include <string>

#include "model/result.hpp"

namespace tileproof {

// Verdicts as JUnit XML. Its counts come first, so the cases are held until the end.
class JunitReport {
 public:
  void add(const LevelResult& result);
  [[nodiscard]] std::string text() const;

 private:
  pugi::xml_document cases_;
  Tally tally_;
  double seconds_ = 0;
};

}  // namespace tileproof
