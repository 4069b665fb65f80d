#include "core/search/soup_program.hpp"

#include <fmt/format.h>
#include <algorithm>

#include "core/engines/opencl/rule_source.hpp"

namespace lifescope::search {
namespace {

using drivers::questions::PrepareSoups;

constexpr const char* kCommonSource =
#include "common.cl.inc"
    ;
constexpr const char* kCellsSource =
#include "cells.cl.inc"
    ;
constexpr const char* kPagesSource =
#include "soup_pages.cl.inc"
    ;
constexpr const char* kStepsSource =
#include "soup_steps.cl.inc"
    ;
constexpr const char* kCensusSource =
#include "soup_census.cl.inc"
    ;
constexpr const char* kSoupsSource =
#include "soups.cl.inc"
    ;

// As in kernels/soup_pages.cl.
constexpr std::size_t kDevicePages = 256;
constexpr std::size_t kDevicePageBytes = std::size_t{3} * 34 * 16;
constexpr std::size_t kSavedWords = 1104;

/// The soup lies across the middle of a row of pages, with a blank one at each end.
int place(const Soups& soups, std::vector<std::uint8_t>& placements) {
  constexpr Coord kMiddleRow = 64;
  Rect area;
  for (const Soups::Placement& each : soups.placements())
    area = area.united(Rect::at(each.cell, 1, 1));
  const Coord pages = divideRoundingUp<Coord>(area.width(), Page::kWidth) + 2;
  const Point corner{(pages * Page::kWidth - area.width()) / 2, kMiddleRow - area.height() / 2};
  for (const auto& [bit, cell] : soups.placements()) {
    const auto [x, y] = cell - area.topLeft() + corner;
    for (const Coord part : {Coord{bit}, 1 + x / Page::kWidth, y, x % Page::kWidth})
      placements.push_back(static_cast<std::uint8_t>(part));
  }
  return static_cast<int>(pages);
}

}  // namespace

PrepareSoups soupProgram(const opencl::DeviceFacts& facts, opencl::KernelShape shape,
                         const Soups& soups, const CommonObjects& common) {
  constexpr std::uint64_t kGroupsPerUnit = 24;
  const bool onCpu = shape == opencl::KernelShape::Cpu;
  PrepareSoups program;

  program.lanes = onCpu ? 1 : 32;
  program.savedBytes = kSavedWords * sizeof(std::uint32_t);
  program.pageBytes = kDevicePages * kDevicePageBytes;
  const std::uint64_t room =
      std::min(facts.memoryBytes / 16, facts.largestBufferBytes) / program.pageBytes;
  program.groups = std::clamp<std::uint64_t>(
      std::min(facts.computeUnits * (facts.isGpu() ? kGroupsPerUnit : 1), room), 1,
      PrepareSoups::kMostGroups);
  program.shapes = common.shapes;
  const auto define = [&](std::string_view name, auto value) {
    program.source += fmt::format("#define {} {}\n", name, value);
  };
  define("FIRST_PAGES", place(soups, program.placements));
  define("PLACEMENTS", soups.placements().size());
  define("LANES", program.lanes);
  define("PAGES", kDevicePages);
  define("SAVED_WORDS", kSavedWords);
  define("COMMON_OBJECTS", drivers::questions::kCommonObjects);
  define("CLUSTER_WORDS", drivers::questions::RunSoups::kClusterWords);
  define("SHAPE_SLOTS", CommonObjects::kSlots);
  define("SHAPE_MIXER", fmt::format("{}UL", CommonObjects::kMixer));
  // Mesa 25 miscompiles functions that it is forced to inline.
  define("FORCE_INLINING", shape == opencl::KernelShape::PortableGpu ? 0 : 1);
  for (const char* one : {"PLANES", "CHANNELS"}) define(one, 1);
  const opencl::RuleSource rule(
      shape, CompiledRule(soups.rule()),
      shape == opencl::KernelShape::NvidiaGpu ? Gates::Ternary : Gates::Binary, Page::kMargin);
  program.source += std::string(kCommonSource) + "typedef uint word;\n" + rule.gates +
                    kCellsSource + rule.functions + kPagesSource + kStepsSource + kCensusSource +
                    kSoupsSource;

  return program;
}

}  // namespace lifescope::search
