#pragma once

#include <string>
#include <type_traits>

#include "core/opencl/program.hpp"
#include "core/opencl/work_size.hpp"

namespace lifescope::opencl {

/// A buffer, local memory, or a plain value. OpenCL C has no such argument as a host pointer or a
/// bool.
template <typename Type>
concept KernelArgument =
    std::is_base_of_v<cl::Memory, Type> || std::is_same_v<Type, cl::LocalSpaceArg> ||
    std::is_same_v<Type, cl::Sampler> ||
    (std::is_trivially_copyable_v<Type> && !std::is_pointer_v<Type> && !std::is_same_v<Type, bool>);

/// One kernel of a program, which it keeps alive. One thread at a time may use it.
class Kernel {
 public:
  /// Throws Failure. For a wrong name, its message lists the names that there are.
  Kernel(const Program& program, const std::string& name);

  /// Sets them all. Throws Error for too many or too few, and Failure for one of the wrong size.
  template <KernelArgument... Arguments>
  Kernel& with(const Arguments&... arguments) {
    return withAfter(0, arguments...);
  }

  /// The same for all but the first `skipped`.
  template <KernelArgument... Arguments>
  Kernel& withAfter(cl_uint skipped, const Arguments&... arguments) {
    requireArguments(skipped + sizeof...(arguments));
    (set(skipped++, arguments), ...);
    return *this;
  }

  void set(cl_uint index, const KernelArgument auto& argument) {
    try {
      handle_.setArg(index, argument);
    } catch (const cl::Error& error) {
      refuseArgument(index, error.err());
    }
  }

  /// For a plain value whose type is not known until the program runs.
  void setBytes(cl_uint index, std::string_view bytes);

  const std::string& name() const { return name_; }
  const cl::Kernel& handle() const { return handle_; }
  std::size_t argumentCount() const { return argumentCount_; }
  WorkLimits limits() const;
  /// The bytes of a work-item that are in memory rather than in registers, if the driver tells.
  std::uint64_t spilledBytes() const;

 private:
  void requireArguments(std::size_t count) const;
  [[noreturn]] void refuseArgument(cl_uint index, cl_int code) const;

  Program program_;
  std::string name_;
  cl::Kernel handle_;
  std::size_t argumentCount_;
};

}  // namespace lifescope::opencl
