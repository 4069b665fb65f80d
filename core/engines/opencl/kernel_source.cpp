#include "lifescope/engines/opencl/kernel_source.hpp"

#include <fmt/format.h>

#include <algorithm>

#include <string>

#include "lifescope/engines/opencl/rule_source.hpp"
#include "lifescope/opencl/binary_cache.hpp"

namespace lifescope::opencl {
namespace {

constexpr const char* kCommon =
#include "common.cl.inc"
    ;
constexpr const char* kCells =
#include "cells.cl.inc"
    ;
constexpr const char* kWide =
#include "wide.cl.inc"
    ;

constexpr const char* kPipeline =
#include "pipeline.cl.inc"
    ;
constexpr const char* kDenseCpu =
#include "dense_cpu.cl.inc"
    ;
constexpr const char* kDenseGpu =
#include "dense_gpu.cl.inc"
    ;
constexpr const char* kWeave =
#include "weave.cl.inc"
    ;
constexpr const char* kStrip =
#include "strip.cl.inc"
    ;
constexpr const char* kFeed =
#include "feed.cl.inc"
    ;
constexpr const char* kResident =
#include "resident.cl.inc"
    ;
constexpr const char* kDraw =
#include "draw.cl.inc"
    ;
constexpr const char* kTileJob =
#include "tile_job.cl.inc"
    ;
constexpr const char* kSparseCpu =
#include "sparse_cpu.cl.inc"
    ;
constexpr const char* kSparseGpu =
#include "sparse_gpu.cl.inc"
    ;
constexpr const char* kSeams =
#include "seams.cl.inc"
    ;
constexpr const char* kSurvey =
#include "survey.cl.inc"
    ;

std::string define(std::string_view name, const auto& value) {
  return fmt::format("#define {} {}\n", name, value);
}

std::string defineFlag(std::string_view name, bool value) {
  return define(name, value ? 1 : 0);
}

std::string commonSource(KernelShape shape, int planes, CellOrder order) {
  return defineFlag("ON_CPU", shape == KernelShape::Cpu) +
         defineFlag("USE_PTX", shape == KernelShape::NvidiaGpu) +
         defineFlag("WOVEN", order == CellOrder::Woven) + define("PLANES", planes) + kCommon +
         kWeave;
}

std::string wordSource(int lanes) {
  if (lanes == 1) return "typedef uint word;\n";

  return define("LANES", lanes) + fmt::format(
                                      "typedef ulong{0} word;\n"
                                      "#define load_word vload{0}\n"
                                      "#define store_word vstore{0}\n",
                                      lanes);
}

/// Everything that the stepping kernels stand on. With one lane, a word has 32 bits.
std::string foundation(KernelShape shape, int lanes, const CompiledRule& rule,
                       const RuleSource& generated, CellOrder order = CellOrder::Plain) {
  return defineFlag("STROBES", rule.strobes()) + define("DEEP", generated.depth) +
         define("CHANNELS", rule.channels().size()) + commonSource(shape, rule.planes(), order) +
         wordSource(lanes) + generated.gates + kCells + generated.functions;
}

}  // namespace

ShapedKernel::ShapedKernel(KernelShape shape, const Program& program, const char* name,
                           std::size_t gpuGroup)
    : kernel(program, name),
      groupSize(WorkSize({shape == KernelShape::Cpu ? 1 : gpuGroup})
                    .fitted(kernel.limits())
                    .local()
                    .front()),
      // Enough to keep each compute unit busy and to even out their loads.
      mostWorkItems(std::size_t{program.device().facts().computeUnits} *
                    (shape == KernelShape::Cpu ? 16 : 2048)) {}

std::size_t ShapedKernel::workItemsFor(std::size_t items) const {
  return divideRoundingUp(std::clamp<std::size_t>(items, 1, mostWorkItems), groupSize) * groupSize;
}

WorkSize ShapedKernel::covering(std::size_t workItems, std::size_t rows) const {
  const std::size_t groups = std::max<std::size_t>(1, divideRoundingUp(workItems, groupSize));
  return WorkSize({groups * groupSize, rows}).withLocal({groupSize, 1});
}

StepKernels::StepKernels(KernelShape shape, const Program& program, bool strobes, int depth,
                         std::size_t gpuGroup)
    : depth_(depth) {
  kernels_.emplace_back(shape, program, "step_deep", gpuGroup);
  kernels_.emplace_back(shape, program, "step_even", gpuGroup);
  if (strobes) kernels_.emplace_back(shape, program, "step_odd", gpuGroup);
}

StepKernels StepKernels::dense(const Queue& queue, KernelShape shape, const CompiledRule& rule,
                               bool deadEdges, const Tuning& tuning) {
  const bool onCpu = shape == KernelShape::Cpu;
  const RuleSource generated(shape, rule);
  std::string source =
      foundation(shape, onCpu ? tuning.at("lanes") : 1, rule, generated, denseOrder(shape)) +
      defineFlag("DEAD_EDGES", deadEdges);
  if (onCpu) {
    source += define("BLOCK_WORDS", tuning.at("block_words")) +
              define("BLOCK_ROWS", tuning.at("block_rows")) + kDenseCpu;
  } else {
    const bool queued = shape == KernelShape::NvidiaGpu && rule.planes() == 1 &&
                        queue.device().facts().copiesInBackground;
    source += defineFlag("QUEUED_LOADS", queued) + define("GROUP", tuning.at("group")) +
              define("TURNS", tuning.at("unroll")) + define("OWN_WORDS", 2 * stripWords(shape)) +
              kPipeline + kStrip + kFeed + kDenseGpu;
  }
  return {shape, cachedProgram(queue.device(), source), rule.strobes(), generated.depth,
          static_cast<std::size_t>(onCpu ? 1 : tuning.at("group"))};
}

StepKernels StepKernels::sparse(const Queue& queue, KernelShape shape, const CompiledRule& rule) {
  const bool onCpu = shape == KernelShape::Cpu;
  const RuleSource generated(shape, onCpu ? rule.transposed() : rule);
  const std::string source =
      foundation(shape, onCpu ? usualLanes(queue.device().facts()) : 1, rule, generated) +
      kTileJob + (onCpu ? kSparseCpu : define("OWN_WORDS", 2) + kPipeline + kSparseGpu);
  return {shape, cachedProgram(queue.device(), source), rule.strobes(), generated.depth};
}

Program residentProgram(const Device& device, KernelShape shape, const CompiledRule& rule,
                        std::size_t planeWords) {
  return cachedProgram(device, foundation(shape, 1, rule, RuleSource(shape, rule)) +
                                   define("PLANE_WORDS", planeWords) + kResident);
}

Program wideProgram(const Device& device, KernelShape shape, const CompiledRule& rule) {
  return cachedProgram(device, foundation(shape, 1, rule, RuleSource(shape, rule)) + kWide);
}

Program housekeepingProgram(const Device& device, KernelShape shape, int planes, CellOrder order) {
  return cachedProgram(device, commonSource(shape, planes, order) + kSurvey + kDraw + kSeams);
}

}  // namespace lifescope::opencl
