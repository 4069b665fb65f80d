#include "core/engines/catalogue.hpp"

#include <algorithm>

#include "core/engines/cpu/cpu_backend.hpp"
#include "core/engines/hashlife/hashlife_engine.hpp"
#include "core/engines/opencl/opencl_backend.hpp"
#include "core/engines/packed/gathering_engine.hpp"
#include "core/engines/packed/packed_engine.hpp"
#include "core/engines/reference/reference_engine.hpp"
#include "core/life/progress.hpp"

namespace lifescope {

std::optional<EngineKind> engineNamed(std::string_view name) {
  const auto* found = std::ranges::find(kEngineNames, name);
  if (found == kEngineNames.end()) return std::nullopt;
  return static_cast<EngineKind>(found - kEngineNames.begin());
}

std::string EngineId::label() const {
  if (custom) return custom->label;
  if (device) return "OpenCL: " + device->facts().name;
  if (kind == EngineKind::Reference) return "Reference";
  return kind == EngineKind::HashLife ? "HashLife" : "CPU";
}

std::unique_ptr<Engine> makeEngine(const EngineId& id, const MemoryBudget& budget,
                                   const worker::Patience& patience, EngineUse use) {
  if (id.custom) return id.custom->make();
  if (id.device) {
    opencl::Build build = opencl::usualBuild(*id.device);
    if (use == EngineUse::Running) build.sleep = opencl::Sleep::WhereItPays;
    return packed::makeGatheringEngine(
        packed::makeEngine(opencl::makeBackend(*id.device, build, budget, patience)),
        id.isGpu() ? 1 << 16 : 1 << 10);
  }
  if (id.kind == EngineKind::Reference) return makeReferenceEngine(budget);
  if (id.kind == EngineKind::HashLife) return hashlife::makeEngine(budget);
  return packed::makeGatheringEngine(packed::makeEngine(cpu::makeBackend(budget)), 0);
}

Board advancedOnCpu(const Board& board, Generation count, const std::stop_token& stop) {
  const std::unique_ptr<Engine> cpu = makeEngine({EngineKind::Cpu});
  require(cpu->load(board));
  require(cpu->advance(count, {.token = stop}));
  if (stop.stop_requested()) throw Interruption();
  return {board.laws, cpu->pattern(), cpu->generation()};
}

}  // namespace lifescope
