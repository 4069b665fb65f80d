#pragma once

#include <optional>
#include <string>

#include "core/analysis/cycle.hpp"

namespace lifescope::analysis {

enum class Kind { Empty, StillLife, Oscillator, Spaceship, Unknown };

/// What a pattern is, or becomes.
struct Identity {
  Kind kind = Kind::Unknown;
  Generation start = 0;  ///< The generation that was asked about.
  Generation from = 0;   ///< The first at which it is of its kind, or the last that was tried.
  Drift drift{};
  Population leastPopulation = 0;
  Population mostPopulation = 0;
  double heat = 0;        ///< The cells that change in a generation, on average.
  std::string apgcode{};  ///< Empty for a rule that has none.
  std::string name{};     ///< Empty if the library has no such pattern.

  /// "still life"
  std::string_view kindText() const;
  /// "c/4 diagonal", "(2,1)c/6". Empty for all but spaceships.
  std::string speed() const;
  /// Whole sentences.
  std::string description() const;
};

inline constexpr Generation kUsualLimit = 10'000;

/// The board that is studied: under a History rule with no walls, its live cells alone.
Board withoutMarks(const Board& board);

/// A limit that takes about a second to reach, however the board grows.
Generation quickLimit(const Board& board, const SimulationSetup& setup,
                      const Progress& progress = {});

/// It is unknown unless its first period ends within `limit` generations. It has no name yet.
Identity identify(const Board& board, const SimulationSetup& setup, Generation limit,
                  const Progress& progress = {});

/// The period with which the board sends cells away and is otherwise as it was, if three such
/// periods end within `limit` generations.
std::optional<Generation> periodAsGun(const Board& board, const SimulationSetup& setup,
                                      Generation limit, const Progress& progress = {});

}  // namespace lifescope::analysis
