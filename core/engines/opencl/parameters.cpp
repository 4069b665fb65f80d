#include "core/engines/opencl/parameters.hpp"

#include <algorithm>
#include <bit>

namespace lifescope::opencl {

KernelShape shapeFor(const DeviceFacts& facts) {
  if (!facts.isGpu()) return KernelShape::Cpu;
  return facts.takesInlinePtx ? KernelShape::NvidiaGpu : KernelShape::PortableGpu;
}

int usualLanes(const DeviceFacts& facts) {
  return static_cast<int>(std::bit_floor(std::clamp(facts.wordsPerVector, 2U, 8U)));
}

std::vector<Parameter> parametersOf(const DeviceFacts& facts, KernelShape shape) {
  if (shape != KernelShape::Cpu) {
    // An H100's compute unit holds 8 warps of this kernel, and is a tenth faster with all of them
    // in one group. Unrolling the loop over rows gains 8%. A 0 is what calibrate() finds.
    std::vector<Parameter> parameters{
        {"warps", {8, 12, 16, 24, 32, 48}},
        {"group", {256, 32, 64, 128}},
        {"depth", {0, kPipelineDepths[0], kPipelineDepths[1], kPipelineDepths[2]}},
        {"band_rows", {1200, 150, 400}},
        {"unroll", {2, 1, 3, 4}}};
    if (shape == KernelShape::PortableGpu)
      parameters.insert(parameters.end(),
                        {{"strip_cells", {0, 64, 128}}, {"gate_inputs", {0, 2, 3}}});
    return parameters;
  }
  // A work-item holds a block of so many words and rows, with a word of margin at each side.
  const int lanes = usualLanes(facts);
  return {{"lanes", {lanes, 2 * lanes}},
          {"block_words", {70, 22, 38, 134}},
          {"block_rows", {128, 64, 256}}};
}

Tuning tuningFor(const DeviceFacts& facts, KernelShape shape, Tuning wanted) {
  Tuning tuning;
  for (const auto& [name, values] : parametersOf(facts, shape))
    tuning[name] = std::ranges::count(values, wanted[name]) != 0 ? wanted[name] : values.front();
  return tuning;
}

}  // namespace lifescope::opencl
