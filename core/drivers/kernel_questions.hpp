#pragma once

#include "core/opencl/work_size.hpp"
#include "core/worker/message.hpp"

namespace lifescope::opencl {

void serialize(auto& archive, WorkLimits& limits) {
  archive(limits.perDimension, limits.perGroup, limits.required, limits.largestId);
}

}  // namespace lifescope::opencl

/// What a worker is asked to do with a user's kernel, on the device that has been opened. Cells
/// travel row by row, 32 to a word, and each row starts a word.
namespace lifescope::drivers::questions {

struct BuildKernel {
  struct Answer {
    std::string log;
    std::string failure;
    opencl::WorkLimits limits;

    void serialize(auto& archive) { archive(log, failure, limits); }
  };

  std::vector<std::pair<std::string, std::string>> sources;  ///< Each a name and a text.
  std::string binary;  ///< Sealed. If it is not empty, the sources are not used.
  std::string options;
  std::string folder;  ///< Where included files are looked for.
  std::string name;
  bool packed = false;

  void serialize(auto& archive) { archive(sources, binary, options, folder, name, packed); }
};

struct SaveKernel {
  using Answer = std::string;  ///< The binary, sealed for the device.
};

struct LoadCells {
  std::int32_t columns = 0;
  std::int32_t rows = 0;
  std::vector<std::uint32_t> words;
  opencl::Extent global;
  opencl::Extent offset;
  opencl::Extent local;
  bool amidLife = false;        ///< What lies beyond the buffers then reads as live cells.
  std::uint32_t unwritten = 0;  ///< What the result is filled with beforehand.

  void serialize(auto& archive) {
    archive(columns, rows, words, global, offset, local, amidLife, unwritten);
  }
};

/// Each launch works on the result of the last.
struct LaunchKernel {
  std::uint64_t launches = 0;

  void serialize(auto& archive) { archive(launches); }
};

/// It fails if the kernel has written just outside its buffers.
struct FetchCells {
  struct Answer {
    std::vector<std::uint32_t> words;
    /// The place and the value of the first int that is neither 0 nor 1.
    std::optional<std::pair<std::uint32_t, std::uint32_t>> oddity;

    void serialize(auto& archive) { archive(words, oddity); }
  };
};

struct TimeKernel {
  using Answer = double;  ///< The seconds of one launch.

  bool withReadBack = false;

  void serialize(auto& archive) { archive(withReadBack); }
};

}  // namespace lifescope::drivers::questions
