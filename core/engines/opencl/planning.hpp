#pragma once

#include "core/engines/opencl/store_plan.hpp"
#include "core/engines/packed/dense_layout.hpp"
#include "core/rules/circuits/compiled_rule.hpp"

namespace lifescope::opencl {

/// How a GPU steps a board that is too small to keep it busy. Tests reach the other way's edge
/// cases so.
enum class SmallBoards { Resident, InStrips };

/// Whether a GPU leaves out the settled tiles of a dense board. Timings want every cell stepped,
/// and tests want sleep on small boards.
enum class Sleep { Never, WhereItPays, Always };

/// How a device's programs are to be made.
struct Build {
  KernelShape shape = KernelShape::Cpu;
  Tuning tuning{};  ///< What it lacks, or has no allowed value for, takes the default.
  SmallBoards small = SmallBoards::Resident;
  Plainness plainness = Plainness::Usual;
  Sleep sleep = Sleep::Never;
};

/// The 32-bit words that each plane of a resident board has room for.
std::size_t residentPlaneWords(int planes);

/// `layout` is null for a sparse store.
Stepping steppingOf(const DeviceFacts& facts, const Build& build, const CompiledRule& rule,
                    const packed::DenseLayout* layout);
StorePlan planStore(const DeviceFacts& facts, const Build& build, const CompiledRule& rule,
                    const packed::DenseLayout* layout);

}  // namespace lifescope::opencl
