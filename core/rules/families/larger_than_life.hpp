#pragma once

#include "core/rules/definition.hpp"
#include "core/rules/scanner.hpp"

namespace lifescope::families {

/// Neighbours are counted over a square, a diamond or a circle of any range.
struct LargerThanLife {
  static constexpr std::string_view kName = "Larger than Life";

  WideCounts counts;
  int states = 2;
  bool asLists = true;  ///< The newer notation, in place of Golly's with its M.

  static std::optional<LargerThanLife> read(Scanner text);
  std::string text() const;
  std::string explanation() const;
  Definition definition() const;

  friend bool operator==(const LargerThanLife&, const LargerThanLife&) = default;
};

}  // namespace lifescope::families
