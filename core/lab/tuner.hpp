#pragma once

#include <functional>

#include "core/board/board.hpp"
#include "core/drivers/device.hpp"
#include "core/engines/opencl/parameters.hpp"
#include "core/life/progress.hpp"

namespace lifescope::lab {

struct Tuned {
  struct Candidate {
    opencl::Tuning tuning;
    std::optional<double> seconds;  ///< For a generation. Empty if it was wrong, or failed.
  };

  opencl::Tuning winner{};  ///< Empty if nothing was clearly faster than the defaults.
  double seconds = 0;
  double defaultSeconds = 0;
  Coord side = 0;  ///< Of the torus that they were timed on.
  std::vector<Candidate> candidates{};

  /// One sentence.
  std::string summary() const;
};

/// "group=128 unroll=4", or "the defaults".
std::string describe(const opencl::Tuning& tuning);

/// Searches the built-in dense kernel's parameters in a worker of its own, in under a minute, and
/// stores the winner for the device and its driver. Throws Error, or Interruption.
Tuned tune(const drivers::Device& device, const Progress& progress = {});

/// The search itself: one parameter after another, each from the best so far, for as long as all of
/// it can end within `seconds`. Throws Error if the defaults give no time.
Tuned search(const std::vector<opencl::Parameter>& parameters,
             const std::function<std::optional<double>(const opencl::Tuning&)>& time,
             double seconds, const Progress& progress = {});

/// Times candidates. It keeps the boards and their right results between them.
class TestTrack {
 public:
  /// Empty if any cell is wrong. Throws as an engine does.
  std::optional<double> time(const drivers::Device& device, const opencl::Tuning& tuning,
                             Coord side, const std::stop_token& stop = {});

 private:
  std::vector<std::pair<Board, Pattern>> laps_;
};

}  // namespace lifescope::lab
