#pragma once

#include <map>
#include <string>

#include "core/rules/rule.hpp"

namespace lifescope::analysis {

/// The names of the library's still lifes, oscillators and spaceships of a rule.
class Names {
 public:
  /// It runs each of them, which takes some milliseconds.
  explicit Names(const Rule& rule);

  /// Empty if it has none.
  std::string of(const std::string& apgcode) const;

 private:
  std::map<std::string, std::string> names_;
};

}  // namespace lifescope::analysis
