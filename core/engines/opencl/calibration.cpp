#include "core/engines/opencl/calibration.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "core/engines/opencl/opencl_backend.hpp"
#include "core/engines/opencl/proof.hpp"
#include "core/engines/opencl/questions.hpp"
#include "core/engines/opencl/remote_stores.hpp"
#include "core/text/text.hpp"

namespace lifescope::opencl {
namespace {

constexpr const char* kCalibrationKind = "calibration";

bool hasForms(const Build& build) {
  return build.shape == KernelShape::PortableGpu && build.plainness == Plainness::Usual;
}

/// Names and values in turns.
std::optional<Tuning> tuningIn(const drivers::Findings::Lines& lines) {
  Tuning tuning;
  for (std::size_t index = 0; index + 1 < lines.size(); index += 2)
    tuning[lines[index]] = parseInteger<int>(lines[index + 1]).value_or(0);
  return tuning.empty() ? std::nullopt : std::optional(tuning);
}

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

bool needsCalibration(const DeviceFacts& facts, const Build& build, Stepping stepping) {
  return build.shape != KernelShape::Cpu && build.plainness < Plainness::Portable &&
         (stepping == Stepping::Strips || stepping == Stepping::Tiles) &&
         (tuningFor(facts, build.shape, build.tuning).at("depth") == 0 ||
          (facts.isGpu() && hasForms(build)));
}

std::optional<Tuning> calibrate(const drivers::Device& device, const Build& build,
                                const worker::Patience& patience) {
  constexpr double kCellsPerComputeUnit = 1 << 23;  // enough for tall bands
  constexpr double kClearlyFaster = 1.03;
  const auto filling =
      static_cast<Coord>(std::sqrt(kCellsPerComputeUnit * device.facts().computeUnits));
  const auto side = static_cast<Coord>(std::bit_floor(static_cast<std::uint64_t>(
      std::clamp<Coord>(largestBoardOn(device.facts(), {}) / 3, 1, filling))));
  const packed::DenseLayout layout({{}, Grid::torus(side, side)});
  const auto planWith = [&](const Tuning& tuning) {
    return planStore(device.facts(), {build.shape, tuning, SmallBoards::InStrips, build.plainness},
                     CompiledRule(Rule{}), &layout);
  };
  const std::string subject = worker::encode(planWith({}));
  if (const auto known = device.findings().find(kCalibrationKind, subject)) return tuningIn(*known);

  bool certain = true;
  std::map<Tuning, DepthTrial> trials;
  const auto trial = [&](const Tuning& tuning) -> std::optional<DepthTrial> {
    try {
      const StorePlan plan = planWith(tuning);
      prove(device, plan, {}, patience);
      const RemoteDense made = makeRemoteDense(device, plan, layout, patience);
      return trials[tuning] = {made.spilledBytes, secondsPerGeneration(*made.store)};
    } catch (const WrongCells&) {
      return std::nullopt;
    } catch (const DeviceError&) {
      certain = !trials.empty();  // unless the device worked a moment ago
      return std::nullopt;
    }
  };
  requireResponsive(device, patience);
  Tuning best;
  if (const auto depth = chooseDepth([&](int each) { return trial({{"depth", each}}); }))
    best["depth"] = *depth;
  // Gates of three inputs suit some hardware, and wide strips suit cheap barriers. Those are
  // cheapest in a group of one warp.
  for (Tuning other : {Tuning{{"gate_inputs", 3}}, Tuning{{"strip_cells", 128}, {"group", 32}}}) {
    if (best.empty() || !hasForms(build)) break;
    other.insert(best.begin(), best.end());
    if (const auto tried = trial(other);
        tried && kClearlyFaster * tried->secondsPerGeneration < trials[best].secondsPerGeneration)
      best = other;
  }
  drivers::Findings::Lines lines;
  for (const auto& [name, value] : best) lines.insert(lines.end(), {name, std::to_string(value)});
  if (lines.empty()) lines.emplace_back("none");
  using enum drivers::Findings::Lifetime;
  device.findings().keep(kCalibrationKind, subject, lines, certain ? Cached : ThisProcess);
  return tuningIn(lines);
}

Tuning completed(Tuning given, Tuning measured, const DeviceFacts& facts,
                 const packed::DenseLayout* layout) {
  // Wide strips are half as many, so their bands are shorter, and more goes on filling pipelines.
  constexpr Population kFewestTilesPerUnit = 1024;
  if (given["strip_cells"] == 64 || layout == nullptr ||
      layout->tileCount() < kFewestTilesPerUnit * facts.computeUnits) {
    measured.erase("strip_cells");
    measured.erase("group");
  }
  for (const auto& [name, value] : measured) {
    if (given[name] == 0) given[name] = value;
  }
  return given;
}

}  // namespace lifescope::opencl
