#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "core/engines/opencl/parameters.hpp"
#include "core/rules/circuits/wide_counting.hpp"

namespace lifescope::opencl {

/// Which kernels step a store.
enum class Stepping {
  Blocks,    ///< Dense, on a CPU device.
  Strips,    ///< Dense, on a GPU.
  Resident,  ///< A small plane or plain torus, in a GPU's local memory.
  Patches,   ///< One that is larger, but too small to keep the GPU busy.
  Sliced,    ///< Larger than Life, of short range.
  Wide,      ///< Any other Larger than Life.
  Lookup,    ///< Dense, by a diagram.
  Tiles,     ///< Sparse.
};

/// Each asks less of a compiler than the one before it, and gives the same cells more slowly.
enum class Plainness {
  Usual,
  Untuned,      ///< The default parameters, and the compiler decides what to inline.
  Portable,     ///< Also the portable GPU kernels on any device, with the shortest pipeline.
  Unoptimised,  ///< Also no optimising.
};
inline constexpr std::array<std::string_view, 4> kPlainnessNames{"usual", "untuned", "portable",
                                                                 "unoptimised"};

/// Ways to make a small board take the paths that only a large one would. Proofs use them.
struct Enlargement {
  std::uint32_t group =
      0;  ///< The work-group for strips or patches. With 0, it shrinks to suit the board.
  bool tallBands = false;
  bool manyLaunches = false;
  bool alwaysSleeps = false;
};

/// The programs for one rule and layout, and all that a worker has to know to launch them.
struct StorePlan {
  Stepping stepping = Stepping::Blocks;
  KernelShape shape = KernelShape::Cpu;
  int planes = 1;
  bool alternates = false;
  int depth = 1;  ///< The generations in a deep pass.
  Tuning tuning{};

  Plainness plainness = Plainness::Usual;
  std::string options{};
  std::string housekeeping{};  ///< The source of the kernels that know no rule.
  /// One of these two may be empty. Strips step a plane's inside by the first, as that is faster.
  std::string steps{};
  std::string stepsWithDeadEdges{};
  /// Empty unless the settled tiles of a dense board are to sleep.
  std::string stepsOfAwakeTiles{};

  /// Of a wide rule: those for a whole count, and then those for its change.
  std::vector<Span> spans{};
  std::uint32_t wholeSpans = 0;
  int layers = 0;
  int stride = 1;
  int range = 1;
  int patchRows = 0;  ///< Those that a work-item of a patch has.
  /// Of a rule that needs a lookup: the entries of the diagram of each phase.
  std::vector<std::uint32_t> lookup{};

  Enlargement enlargement{};
  /// A dense store copies all its cells to the host after each pass, to show what that costs.
  bool readsBack = false;

  /// Whether the cells of a stored word are in the order of kernels/weave.cl.
  bool woven() const {
    return stepping == Stepping::Strips &&
           (shape == KernelShape::NvidiaGpu || tuning.at("strip_cells") == 128);
  }
  /// The 64-bit words of a row that a work-item of dense_gpu.cl owns.
  int stripWords() const { return woven() ? 2 : 1; }
};

/// The most 32-bit words in a row of a resident board, which needs a work-item for each.
inline constexpr std::size_t kWidestResident = 64;
/// The most work-items in a group that steps a patch.
inline constexpr int kPatchItems = 256;
/// The most generations in a launch for patches, which is their margin.
inline constexpr int kPatchMargin = 32;
inline constexpr int kMostPatchPlanes = 4;
/// The fewest rows in a block or a band of a CPU device.
inline constexpr int kLeastBlockRows = 32;

}  // namespace lifescope::opencl
