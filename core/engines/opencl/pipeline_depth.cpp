#include "core/engines/opencl/pipeline_depth.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "core/engines/opencl/proof.hpp"
#include "core/engines/opencl/questions.hpp"
#include "core/engines/opencl/remote_stores.hpp"
#include "core/text/text.hpp"

namespace lifescope::opencl {
namespace {

constexpr const char* kDepthsKind = "depth";

/// The board is empty, which costs these kernels as much as a full one.
double secondsPerGeneration(packed::DenseStore& store) {
  constexpr double kSecondsPerRun = 0.005;
  constexpr int kRuns = 3;
  std::uint64_t passes = 1;
  const auto run = [&] {
    const auto began = Clock::now();
    store.step({store.depth()}, passes);
    return secondsSince(began);
  };
  double best = run();
  for (; best < kSecondsPerRun; best = run()) passes *= 2;
  for (int again = 1; again < kRuns; ++again) best = std::min(best, run());
  return best / static_cast<double>(passes * store.depth());
}

}  // namespace

std::optional<int> chooseDepth(const std::function<std::optional<DepthTrial>(int depth)>& trial) {
  constexpr double kClearlySlower = 1.1;
  std::optional<int> chosen;
  DepthTrial best;
  for (const int depth : kPipelineDepths) {
    const std::optional<DepthTrial> tried = trial(depth);
    if (!tried ||
        (chosen && (tried->spilledBytes > best.spilledBytes ||
                    tried->secondsPerGeneration > kClearlySlower * best.secondsPerGeneration)))
      break;
    chosen = depth;
    best = *tried;
  }
  return chosen;
}

bool needsDepth(const Build& build, Stepping stepping) {
  const auto given = build.tuning.find("depth");
  return build.shape != KernelShape::Cpu && build.plainness < Plainness::Portable &&
         (stepping == Stepping::Strips || stepping == Stepping::Tiles) &&
         (given == build.tuning.end() || std::ranges::count(kPipelineDepths, given->second) == 0);
}

std::optional<int> pipelineDepth(const drivers::Device& device, const Build& build,
                                 const worker::Patience& patience) {
  constexpr double kCellsPerComputeUnit = 1 << 21;  // enough to fill it
  const auto side = static_cast<Coord>(std::bit_floor(
      static_cast<std::uint64_t>(std::sqrt(kCellsPerComputeUnit * device.facts().computeUnits))));
  const packed::DenseLayout layout({{}, Grid::torus(side, side)});
  const auto planAt = [&](int depth) {
    return planStore(device.facts(),
                     {build.shape, {{"depth", depth}}, SmallBoards::InStrips, build.plainness},
                     CompiledRule(Rule{}), &layout);
  };
  const std::string subject = worker::encode(planAt(packed::kDeep));
  if (const auto known = device.findings().find(kDepthsKind, subject); known && !known->empty())
    return parseInteger<int>(known->front());

  bool certain = true;
  const auto trial = [&](int depth) -> std::optional<DepthTrial> {
    try {
      const StorePlan plan = planAt(depth);
      prove(device, plan, {}, patience);
      const RemoteDense made = makeRemoteDense(device, plan, layout, patience);
      return DepthTrial{made.spilledBytes, secondsPerGeneration(*made.store)};
    } catch (const WrongCells&) {
      return std::nullopt;
    } catch (const DeviceError&) {
      certain = depth != kPipelineDepths.front();  // unless the device worked a moment ago
      return std::nullopt;
    }
  };
  requireResponsive(device, patience);
  const std::optional<int> depth = chooseDepth(trial);
  using enum drivers::Findings::Lifetime;
  device.findings().keep(kDepthsKind, subject, {depth ? std::to_string(*depth) : "none"},
                         certain ? Cached : ThisProcess);
  return depth;
}

}  // namespace lifescope::opencl
