#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "core/engines/catalogue.hpp"
#include "core/life/progress.hpp"

namespace lifescope::bench {

/// Engines run one soup in equal turns, one at a time, so that none takes another's cores.
struct Race {
  static constexpr Coord kPictureSide = 128;

  struct Lane {
    EngineId engine;
    Generation generation = 0;
    double seconds = 0;     ///< In its own turns.
    Frame picture{};        ///< Of the middle of its board.
    std::string failure{};  ///< Why it is out of the race.
    /// Set at the end: whether it and the leader have the same cells at its last generation. The
    /// leader agrees if all the others do.
    std::optional<bool> agrees{};

    double generationsPerSecond() const {
      return generation == 0 ? 0 : static_cast<double>(generation) / seconds;
    }
  };

  enum class Stage { Preparing, Running, Comparing, Over };

  struct Standing {
    Laws laws;
    Stage stage = Stage::Preparing;
    std::vector<Lane> lanes{};

    /// Those still in the race, the fastest first.
    std::vector<const Lane*> ranking() const;
  };

  Laws laws;  ///< The grid is finite, and a soup fills it.
  std::vector<EngineId> engines;
  double seconds = 10;  ///< For all the turns together.
  MemoryBudget budget{};
  std::function<std::unique_ptr<Engine>(const EngineId&, const MemoryBudget&,
                                        const worker::Patience&, EngineUse)>
      make = makeEngine;

  /// `show` is told of each round. Throws Error if the soup does not fit, and Interruption.
  Standing run(const Progress& progress, const std::function<void(const Standing&)>& show) const;
};

}  // namespace lifescope::bench
