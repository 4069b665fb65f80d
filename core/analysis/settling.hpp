#pragma once

#include <string>
#include <vector>

#include "core/analysis/cycle.hpp"

namespace lifescope::analysis {

/// What is left of a pattern that has settled.
struct Remains {
  static constexpr std::size_t kMostPlaces = 100'000;

  struct Tally {
    /// The library's name, or else the apgcode, or else a few words.
    std::string label;
    std::uint64_t count = 0;
    std::string apgcode{};
    std::optional<Drift> drift{};  ///< Empty for pieces that are no objects.
    Pattern sample{};              ///< One of them.
    Pattern cells{};               ///< All of them, at the generation of the census.
    std::vector<Rect> places{};    ///< The bounds of each, up to kMostPlaces.
  };

  Generation generation = 0;
  Population population = 0;
  std::vector<Tally> census{};  ///< The commonest first.
  bool already = false;         ///< It had settled by the generation that was asked about.

  /// Whole sentences, which name so many kinds of object.
  std::string description(std::size_t kinds) const;
};

/// Finds the first generation from which there are only objects that repeat themselves and never
/// meet; on a bounded grid, from which the whole board repeats. If there is none, as for a gun, it
/// goes on until it is cancelled.
Remains settle(const Board& board, const SimulationSetup& setup, const Progress& progress = {});

}  // namespace lifescope::analysis
