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

/// What the driver tells of one of a program's kernels.
struct KernelFacts {
  struct Argument {
    std::string name;  ///< This and the type are empty if the driver does not tell.
    std::string type;
    bool isLocal = false;
    bool isReadOnly = false;
    bool isWriteOnly = false;

    void serialize(auto& archive) { archive(name, type, isLocal, isReadOnly, isWriteOnly); }
  };

  std::string name;
  std::vector<Argument> arguments{};
  opencl::WorkLimits limits{};
  std::uint64_t localBytes = 0;  ///< Beyond those of its arguments.
  std::uint64_t privateBytes = 0;
  std::uint64_t preferredMultiple = 0;

  void serialize(auto& archive) {
    archive(name, arguments, limits, localBytes, privateBytes, preferredMultiple);
  }
};

/// The program is then the one whose kernels are launched.
struct BuildKernel {
  struct Answer {
    std::string log;
    std::string failure;
    std::vector<KernelFacts> kernels;

    void serialize(auto& archive) { archive(log, failure, kernels); }
  };

  std::vector<std::pair<std::string, std::string>> sources;  ///< Each a name and a text.
  std::string binary;  ///< Sealed. If it is not empty, the sources are not used.
  std::string options;
  std::string folder;  ///< Where included files are looked for.

  void serialize(auto& archive) { archive(sources, binary, options, folder); }
};

struct SaveKernel {
  using Answer = std::string;  ///< The binary, sealed for the device.
};

/// What one argument of a kernel is given.
struct Value {
  enum class Kind {
    Input,
    Output,
    Bytes,
    BytesInBuffer,
    LocalMemory,
    SpareBuffer,
    SpareImage,
    WrappingSampler,
    DeadSampler
  };

  Kind kind = Kind::Input;
  std::string bytes{};
  std::uint64_t amount = 0;  ///< The bytes of memory, or an image's channel type.

  void serialize(auto& archive) { archive(kind, bytes, amount); }
};

struct Call {
  std::string kernel;
  std::vector<Value> arguments;
  opencl::Extent global;
  opencl::Extent offset;
  opencl::Extent local;

  void serialize(auto& archive) { archive(kernel, arguments, global, offset, local); }
};

/// How a kernel stores its cells.
struct CellFormat {
  /// What a value counts as that is neither of the two.
  enum class Others { Wrong, Alive, Dead };

  std::string alive;  ///< The bytes of an element. If it is packed, each of their bits is a cell.
  std::string dead;
  std::uint32_t comparedBytes = 0;  ///< At the start of an element.
  bool packed = false;
  std::uint32_t channelType = 0;  ///< Of an RGBA image, or 0 for a buffer.
  Others others = Others::Wrong;

  void serialize(auto& archive) {
    archive(alive, dead, comparedBytes, packed, channelType, others);
  }
};

struct LoadCells {
  /// What the output has before a launch.
  enum class Output { Marked, Copied, Cleared };

  std::int32_t columns = 0;  ///< These have any rim in them.
  std::int32_t rows = 0;
  std::vector<std::uint32_t> words;
  CellFormat format;
  std::vector<Call> calls;  ///< Those of one launch, in order.
  Output output = Output::Marked;
  bool inPlace = false;
  bool wrapsRim =
      false;  ///< Before each launch, the outermost cells are copied from the far sides.
  bool amidLife = false;  ///< What lies beyond the buffers then reads as live cells.

  void serialize(auto& archive) {
    archive(columns, rows, words, format, calls, output, inPlace, wrapsRim, amidLife);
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
    std::vector<std::uint32_t> alive;
    std::vector<std::uint32_t> odd;        ///< Those that are neither alive nor dead.
    std::vector<std::uint32_t> unwritten;  ///< Those of them that still have their mark.
    std::string firstOdd;                  ///< Its bytes.
    std::vector<std::string> commonest;    ///< Up to two values, the commoner first.
    bool inputChanged = false;

    void serialize(auto& archive) {
      archive(alive, odd, unwritten, firstOdd, commonest, inputChanged);
    }
  };
};

struct TimeKernel {
  using Answer = double;  ///< The seconds of one launch.

  bool withReadBack = false;

  void serialize(auto& archive) { archive(withReadBack); }
};

}  // namespace lifescope::drivers::questions
