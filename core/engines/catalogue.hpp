#pragma once

#include <array>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "core/drivers/inventory.hpp"
#include "core/engines/engine.hpp"
#include "core/engines/memory_budget.hpp"

namespace lifescope {

enum class EngineKind { Reference, Cpu, OpenCl, HashLife };

/// The names on the command line, in the order of EngineKind.
inline constexpr std::array<std::string_view, 4> kEngineNames{"reference", "cpu", "opencl",
                                                              "hashlife"};

std::optional<EngineKind> engineNamed(std::string_view name);

/// An engine from outside this catalogue, such as one around a user's kernel.
struct CustomEngine {
  std::string label;
  Generation stride = 1;  ///< It is at its best on multiples of this.
  std::function<std::unique_ptr<Engine>()> make;
};

/// One engine on one piece of hardware.
struct EngineId {
  EngineKind kind = EngineKind::Cpu;
  std::optional<drivers::Device> device{};       ///< Set exactly when the kind is OpenCl.
  std::shared_ptr<const CustomEngine> custom{};  ///< It takes the built-in one's place.

  static EngineId on(const drivers::Device& device) { return {EngineKind::OpenCl, device}; }

  std::string_view name() const { return kEngineNames[static_cast<std::size_t>(kind)]; }
  /// "CPU", "OpenCL: NVIDIA H100"
  std::string label() const;
  bool isGpu() const { return device && device->facts().isGpu(); }

  friend bool operator==(const EngineId&, const EngineId&) = default;
};

/// A timing has every cell of a dense board stepped, even where it has settled.
enum class EngineUse { Running, Timing };

/// The engine has no board yet. `patience` is for each call to a device's driver.
std::unique_ptr<Engine> makeEngine(const EngineId& id, const MemoryBudget& budget = {},
                                   const worker::Patience& patience = {drivers::driverSeconds()},
                                   EngineUse use = EngineUse::Running);

/// For a short piece of work. Throws Error or Interruption.
Board advancedOnCpu(const Board& board, Generation count, const std::stop_token& stop = {});

}  // namespace lifescope
