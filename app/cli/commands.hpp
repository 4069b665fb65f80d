#pragma once

#include <optional>
#include <string>
#include <vector>

#include "lifescope/life/soup.hpp"
#include "lifescope/simulation/simulation.hpp"

/// What each command is asked to do, once main.cpp has checked the arguments. A command that fails
/// throws Error.
namespace lifescope::cli {

/// Takes a devices::Survey at its first call, and warns of drivers at fault.
DeviceSource surveyOnce();

struct DevicesRequest {
  bool json = false;
  bool markdown = false;
  bool csv = false;
  bool identifiers = false;
};

struct RunRequest {
  std::string file;  ///< "-" is standard input.
  std::optional<Soup> soup;
  std::vector<std::string> merges;
  std::optional<Laws> laws;
  Generation generations = 0;
  EngineChoice engine;
  MemoryBudget budget;
  std::string output;  ///< "-" is standard output.
  bool json = false;
};

struct BenchRequest {
  std::vector<Grid> grids;
  Rule rule;
  Generation generations = 0;
  std::vector<std::string> engines;
  std::vector<std::string> devices;
  std::string output;
  bool json = false;
};

void execute(const DevicesRequest& request);
void execute(const RunRequest& request);
void execute(const BenchRequest& request);

}  // namespace lifescope::cli
