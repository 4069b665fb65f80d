#include "core/lab/baselines.hpp"

#include "core/engines/catalogue.hpp"
#include "core/engines/stopwatch.hpp"
#include "core/life/soup.hpp"

namespace lifescope::lab {
namespace {

double timeEngine(const EngineId& id, Size size) {
  try {
    const auto engine = makeEngine(id, {}, {drivers::driverSeconds()}, EngineUse::Timing);
    const Board soup{{{}, Grid::torus(size.columns, size.rows)},
                     Soup{size.columns, size.rows}.pattern()};
    return engine->load(soup) ? 0 : secondsPerGeneration(*engine);
  } catch (const opencl::DeviceError&) {
    return 0;  // which is no fault of the user's kernel
  }
}

}  // namespace

Baseline Baselines::on(const drivers::Device& device, Size size) {
  // The plain loop's time goes with the number of cells.
  constexpr Size kSample{128, 128};
  const std::pair key(device.facts().key(), size);
  if (!known_.contains(key))
    known_[key] = {timeEngine({EngineKind::Reference}, kSample) * size.cells() / kSample.cells(),
                   timeEngine({EngineKind::Cpu}, size), timeEngine(EngineId::on(device), size)};
  return known_.at(key);
}

}  // namespace lifescope::lab
