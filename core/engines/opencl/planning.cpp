#include "core/engines/opencl/planning.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstring>
#include <string>

#include "core/engines/opencl/rule_source.hpp"
#include "core/rules/circuits/sliced_counting.hpp"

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

constexpr const char* kLookup =
#include "lookup.cl.inc"
    ;
constexpr const char* kDenseLookup =
#include "dense_lookup.cl.inc"
    ;
constexpr const char* kSparseLookup =
#include "sparse_lookup.cl.inc"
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
constexpr const char* kPatches =
#include "patches.cl.inc"
    ;
constexpr const char* kSliced =
#include "sliced.cl.inc"
    ;
constexpr const char* kAwakeTiles =
#include "awake_tiles.cl.inc"
    ;
constexpr const char* kBands =
#include "bands.cl.inc"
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

/// The build with all that its plainness implies.
Build resolved(Build build) {
  if (build.plainness == Plainness::Usual) return build;
  if (build.plainness == Plainness::Untuned) {
    std::erase_if(build.tuning, [](const auto& entry) { return entry.first != "depth"; });
    return build;
  }
  return {KernelShape::PortableGpu,
          {{"depth", kPipelineDepths.front()}, {"group", 64}, {"unroll", 1}},
          SmallBoards::InStrips,
          build.plainness};
}

bool fitsLocalMemory(const packed::DenseLayout& layout) {
  const auto words = static_cast<std::size_t>(divideRoundingUp(layout.area().width(), 32));
  return layout.hasPlainEdges() && words <= kWidestResident &&
         (words | 1) * static_cast<std::size_t>(layout.area().height() + 1) <=
             residentPlaneWords(static_cast<int>(layout.planes()));
}

/// On a larger board the strips' pipeline wastes less than a patch's margins do.
bool suitsPatches(const DeviceFacts& facts, const packed::DenseLayout& layout) {
  constexpr Coord kMostCellsPerUnit = 400'000;
  const Rect area = layout.area();
  return layout.hasPlainEdges() && layout.planes() <= kMostPatchPlanes && area.width() >= 32 &&
         area.height() <= kMostCellsPerUnit * facts.computeUnits / area.width();
}

/// More rows waste less on margins, but leave a small board too few work-items. Two copies of the
/// most fit the local memory that OpenCL promises.
int patchRowsFor(const DeviceFacts& facts, const packed::DenseLayout& layout) {
  constexpr Coord kFewCellsPerUnit = 50'000;
  const bool isSmall =
      layout.area().width() * layout.area().height() <= kFewCellsPerUnit * facts.computeUnits;
  return (isSmall ? 8 : 14) / static_cast<int>(layout.planes()) / 2 * 2;
}

/// One tile takes a GPU about as long as a pass over so many for each of its compute units.
bool suitsSleep(const DeviceFacts& facts, const Build& build, const packed::DenseLayout& layout) {
  constexpr Population kTilesPerUnit = 256;
  return layout.allowsDeepPasses() && (build.sleep == Sleep::Always ||
                                       (build.sleep == Sleep::WhereItPays &&
                                        layout.tileCount() >= kTilesPerUnit * facts.computeUnits));
}

std::string wordSource(int lanes) {
  if (lanes == 1) return "typedef uint word;\n";

  return define("LANES", lanes) + fmt::format(
                                      "typedef ulong{0} word;\n"
                                      "#define load_word vload{0}\n"
                                      "#define store_word vstore{0}\n",
                                      lanes);
}

/// For a work-item that steps one tile.
std::string tilePipeline() {
  return defineFlag("WOVEN", false) + define("OWN_WORDS", 2) + kPipeline;
}

/// The kernels that step, with what they need of the plan.
std::string steppingSource(const StorePlan& plan, const DeviceFacts& facts) {
  const Tuning& tuning = plan.tuning;
  switch (plan.stepping) {
    case Stepping::Blocks:
      return define("BLOCK_WORDS", tuning.at("block_words")) +
             define("BLOCK_ROWS", tuning.at("block_rows")) + kDenseCpu;
    case Stepping::Strips:
      return defineFlag("QUEUED_LOADS", plan.shape == KernelShape::NvidiaGpu && plan.planes == 1 &&
                                            facts.copiesInBackground) +
             define("GROUP", tuning.at("group")) + define("TURNS", tuning.at("unroll")) +
             defineFlag("WOVEN", plan.woven()) + define("OWN_WORDS", 2 * plan.stripWords()) +
             kPipeline + kStrip + kFeed + kDenseGpu;
    case Stepping::Resident:
      return define("PLANE_WORDS", residentPlaneWords(plan.planes)) + kResident;
    case Stepping::Patches:
      return define("PATCH_ITEMS", kPatchItems) + define("PATCH_ROWS", plan.patchRows) + kPatches;
    case Stepping::Sliced:
      return kBands + std::string(kSliced);
    case Stepping::Wide:
      return kBands + std::string(kWide);
    case Stepping::Lookup:
      return kLookup + std::string(kBands) + kDenseLookup;
    default:
      if (!plan.lookup.empty()) return kTileJob + std::string(kLookup) + kSparseLookup;
      return kTileJob + (plan.shape == KernelShape::Cpu ? kSparseCpu : tilePipeline() + kSparseGpu);
  }
}

/// With one lane, a word has 32 bits.
int lanesOf(const StorePlan& plan, const DeviceFacts& facts) {
  if (plan.stepping == Stepping::Blocks) return plan.tuning.at("lanes");
  return plan.stepping == Stepping::Tiles && plan.lookup.empty() && plan.shape == KernelShape::Cpu
             ? usualLanes(facts)
             : 1;
}

void addSpans(StorePlan& plan, const Rule& rule) {
  const WideCounting counting(rule);
  plan.layers = counting.layers;
  plan.stride = counting.stride;
  plan.spans = counting.whole;
  plan.spans.insert(plan.spans.end(), counting.change.begin(), counting.change.end());
  plan.wholeSpans = static_cast<std::uint32_t>(counting.whole.size());
}

void addLookup(StorePlan& plan, const Rule& rule) {
  if (looksUpFlat(rule)) {
    const std::vector<State> table = rule.diagram()->flat();
    plan.lookup.resize(divideRoundingUp(table.size(), sizeof(std::uint32_t)));
    std::memcpy(plan.lookup.data(), table.data(), table.size());
    return;
  }
  for (int phase = 0; phase < (rule.alternates() ? 2 : 1); ++phase)
    std::ranges::copy(rule.diagram(phase)->entries, std::back_inserter(plan.lookup));
}

}  // namespace

std::size_t residentPlaneWords(int planes) {
  // OpenCL 1.2 promises 32 KiB of local memory, of which a driver may want a little.
  constexpr std::size_t kLocalBytes = 31 << 10;
  return kLocalBytes / sizeof(std::uint32_t) / 2 / planes;
}

Stepping steppingOf(const DeviceFacts& facts, const Build& build, const CompiledRule& rule,
                    const packed::DenseLayout* layout) {
  const Build used = resolved(build);
  if (layout == nullptr) return Stepping::Tiles;
  if (const Rule& wide = rule.rule(); wide.isWide())
    return SlicedCounting::of(wide, WideCounting(wide)) ? Stepping::Sliced : Stepping::Wide;
  if (rule.needsLookup()) return Stepping::Lookup;
  if (used.shape == KernelShape::Cpu) return Stepping::Blocks;
  if (used.small == SmallBoards::InStrips) return Stepping::Strips;
  if (fitsLocalMemory(*layout)) return Stepping::Resident;
  return suitsPatches(facts, *layout) ? Stepping::Patches : Stepping::Strips;
}

StorePlan planStore(const DeviceFacts& facts, const Build& build, const CompiledRule& rule,
                    const packed::DenseLayout* layout) {
  const Build used = resolved(build);
  const bool onCpu = used.shape == KernelShape::Cpu;
  StorePlan plan{steppingOf(facts, used, rule, layout), used.shape, rule.planes(),
                 rule.alternates()};
  Tuning tuning = tuningFor(facts, used.shape, used.tuning);
  const bool isInLocalMemory =
      plan.stepping == Stepping::Resident || plan.stepping == Stepping::Patches;
  const bool hasPipeline = !isInLocalMemory && tuning["depth"] != 0;
  const bool isTernary = used.shape == KernelShape::NvidiaGpu ||
                         (tuning.contains("gate_inputs") && tuning["gate_inputs"] == 3);
  const RuleSource generated(used.shape, onCpu && layout == nullptr ? rule.transposed() : rule,
                             isTernary ? Gates::Ternary : Gates::Binary,
                             hasPipeline ? tuning["depth"] : packed::kDeep);
  tuning.erase("depth");
  // A block's planes all have to fit the cache, and the work-item's stack.
  if (onCpu) tuning["block_rows"] = std::max(tuning["block_rows"] / plan.planes, kLeastBlockRows);
  const bool isTuned = plan.stepping == Stepping::Blocks || plan.stepping == Stepping::Strips;
  if (isTuned) plan.tuning = tuning;
  if (plan.stepping == Stepping::Patches) plan.patchRows = patchRowsFor(facts, *layout);
  plan.range = rule.rule().range();
  plan.depth = isInLocalMemory ? packed::kDeep : generated.depth;
  if (plan.stepping == Stepping::Wide) addSpans(plan, rule.rule());
  if (rule.needsLookup()) addLookup(plan, rule.rule());
  plan.plainness = used.plainness;
  if (used.plainness == Plainness::Unoptimised) plan.options = "-cl-opt-disable";

  const std::string common = defineFlag("ON_CPU", onCpu) +
                             defineFlag("USE_PTX", used.shape == KernelShape::NvidiaGpu) +
                             defineFlag("STORED_WOVEN", plan.woven()) +
                             defineFlag("FORCE_INLINING", used.plainness == Plainness::Usual) +
                             define("PLANES", plan.planes) + kCommon + kWeave;
  plan.housekeeping = common + kSurvey + kDraw + kSeams;
  const std::string logic =
      defineFlag("ALTERNATES", plan.alternates) + define("DEEP", generated.depth) +
      define("CHANNELS", rule.channels().size()) + common + wordSource(lanesOf(plan, facts)) +
      generated.gates + kCells + generated.functions;
  const std::string steps = logic + steppingSource(plan, facts) + generated.lastFunctions;
  if (plan.stepping == Stepping::Strips && suitsSleep(facts, used, *layout))
    plan.stepsOfAwakeTiles = logic + tilePipeline() + kAwakeTiles;
  plan.enlargement.alwaysSleeps = used.sleep == Sleep::Always;
  const bool deadEdges = isTuned && layout != nullptr && layout->hasDeadEdges();
  if (deadEdges) plan.stepsWithDeadEdges = defineFlag("DEAD_EDGES", true) + steps;
  if (!deadEdges || !onCpu) plan.steps = defineFlag("DEAD_EDGES", false) + steps;
  return plan;
}

}  // namespace lifescope::opencl
