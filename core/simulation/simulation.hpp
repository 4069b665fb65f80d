#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "lifescope/engines/catalogue.hpp"
#include "lifescope/opencl/inventory.hpp"
#include "lifescope/simulation/contest.hpp"

namespace lifescope {

/// What the user asked to run on.
struct EngineChoice {
  std::optional<EngineKind> kind{};              ///< Empty for `auto`.
  std::string device{};                          ///< As Inventory::find() takes it.
  std::shared_ptr<const CustomEngine> custom{};  ///< With OpenCl, in place of the built-in kernels.

  /// By the names of the command line. With no engine named, a device means `opencl`. Throws Error.
  static EngineChoice named(std::string_view engine, const std::string& device);

  friend bool operator==(const EngineChoice&, const EngineChoice&) = default;
};

/// Gives the machine's devices. It is called only when they are needed, as finding them is slow.
using DeviceSource = std::function<const opencl::Inventory&()>;

/// Finds the devices at its first call, trusting their drivers. Copies share the result, and any
/// thread may call them.
DeviceSource discoverOnce();

struct SimulationSetup {
  EngineChoice choice{};
  MemoryBudget budget{};
  DeviceSource devices = discoverOnce();
  /// Someone is watching: runs have no end, and `auto` prefers the best OpenCL device.
  bool watched = false;
  /// Whether `devices` would keep the caller waiting. `auto` then goes on without them.
  std::function<bool()> devicesAreLate = [] { return false; };
  /// The ids of those that `auto` is to avoid.
  std::vector<std::string> failedDevices{};
};

/// A board on an engine. Under `auto` it moves the board between engines as it runs.
class Simulation {
 public:
  /// Throws Error, with the reason, if the chosen engine, or under `auto` every one, is unfit.
  Simulation(const Board& board, SimulationSetup setup);

  /// Keeps the engine. The laws must be the same. If it throws, it takes no more calls.
  void reload(const Board& board) { engine_->load(board); }
  /// The edit is clipped to the grid.
  void apply(const Edit& edit);
  /// If it throws anything but an opencl::DeviceError, the board is whole at the generation
  /// reached.
  void advance(Generation count, const Stop& stop = {});
  /// The generations a second that the watcher wants. Empty for as many as possible.
  void setPace(std::optional<double> pace) { contest_.setPace(pace); }

  const Laws& laws() const { return laws_; }
  Generation generation() const { return engine_->generation(); }
  Census census() { return engine_->census(); }
  Frame render(const Viewport& viewport) { return engine_->render(viewport); }
  Board board() { return {laws_, engine_->pattern(), generation()}; }

  const EngineId& engine() const { return engineId_; }
  bool startedWithoutDevices() const { return withoutDevices_; }
  /// All the time spent stepping, without building kernels or moving the board.
  double steppingSeconds() const { return steppingSeconds_; }
  /// Why `auto` had to give up engines, since the last call.
  std::vector<std::string> takeNotices();

 private:
  bool automatic() const { return !setup_.choice.kind; }
  std::optional<EngineId> identify(std::size_t entrant) const;
  void moveTo(std::size_t entrant, const EngineId& id, const Board& board);
  /// Moves to the entrant or, failing that, to any other. `failure` is why the last one was left.
  void settleOn(std::optional<std::size_t> entrant, const Board& board, std::string failure);
  void reconsider(std::optional<Generation> remaining);
  void evacuate(const Unfit& reason);

  SimulationSetup setup_;
  Laws laws_;
  bool withoutDevices_;
  std::vector<EngineKind> entrants_;
  std::size_t entrant_ = 0;
  Contest contest_;
  EngineId engineId_;
  std::unique_ptr<Engine> engine_;
  std::unique_ptr<Engine> restingHashLife_;  // keeps what it learned for its next trial
  double steppingSeconds_ = 0;
  std::vector<std::string> notices_;
};

}  // namespace lifescope
