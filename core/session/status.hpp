#pragma once

#include "core/session/session.hpp"

namespace lifescope {

/// Numbers a runner's commands, from 1.
using Ticket = std::uint64_t;

/// What a timeline has to show.
struct TimeStatus {
  Generation first = 0;
  Generation last = 0;
  std::vector<Generation> edits{};  ///< The newest few hundred.
  std::vector<PopulationLog::Sample> populations{};
  std::optional<Generation> target{};  ///< Of a seek that is under way.
  double fractionDone = 0;
  std::optional<double> secondsLeft{};
};

/// A board and its picture at one moment.
struct BoardStatus {
  Ticket acknowledged = 0;  ///< All commands up to this one have taken effect.
  Laws laws;
  Generation generation = 0;
  Totals totals;
  Frame frame;
  Frame overview;  ///< Of all the cells, perhaps a moment ago. Blank unless it is wanted.
  Pattern selection;
  /// Empty while the board runs, if the selection is too large to count in every frame.
  std::optional<Population> selectedPopulation;
  SaveMark mark;
  bool modified = false;
  bool touched = false;
  std::string undoLabel;  ///< Empty if there is nothing to undo.
  std::string redoLabel;
  EngineChoice choice;
  std::optional<EngineId> engine;  ///< Empty while preparing, or if the chosen one has refused.
  bool preparing = false;          ///< An engine is being built or loaded.
  bool running = false;
  bool backwards = false;           ///< The direction of the run.
  bool stepping = false;            ///< Some of a step or a seek is still to do.
  double generationsPerSecond = 0;  ///< As measured. 0 until it is known.
  TimeStatus time{};
};

}  // namespace lifescope
