#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "lifescope/life/numbers.hpp"

namespace lifescope {

/// A two-state rule that goes by the number of live cells among the eight neighbours.
struct Rule {
  /// Bit n stands for n live neighbours.
  using Counts = std::uint16_t;
  static constexpr int kNeighbours = 8;

  Counts birth = 1 << 3;
  Counts survival = 1 << 2 | 1 << 3;

  /// Reads "B3/S23", its other usual spellings and well-known names. Throws Error.
  static Rule parse(std::string_view text);
  /// As Golly writes it.
  std::string text() const;

  bool next(bool alive, int neighbours) const {
    return (((alive ? survival : birth) >> neighbours) & 1) != 0;
  }

  /// Whether a board at `generation` holds the complement of the true state. Under B0 the empty
  /// background comes alive, and this convention of Golly's keeps what is stored finite.
  bool storesComplement(Generation generation) const;
  /// Whether the background flips in every generation (B0 without S8).
  bool strobes() const { return storesComplement(0) != storesComplement(1); }
  /// The rule, never one with B0, that takes the stored cells from `generation` to the next.
  Rule onStoredCells(Generation generation) const;

  friend bool operator==(const Rule&, const Rule&) = default;
};

struct NamedRule {
  std::string_view name;
  std::string_view rule;
};

std::span<const NamedRule> namedRules();

}  // namespace lifescope
