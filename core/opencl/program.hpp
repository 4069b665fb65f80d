#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/opencl/device.hpp"
#include "core/opencl/error.hpp"

namespace lifescope::opencl {

/// The text with a line before it that makes the compiler's messages name `name`.
std::string namedSource(std::string_view name, std::string_view text);

/// NVIDIA's compiler ignores those lines. This puts the names and line numbers into its log.
std::string withSourceNames(std::string_view log, std::string_view source);

/// A program for one device. Copies are the same program. Its calls throw Failure.
class Program {
 public:
  /// None of these builds it.
  static Program fromSource(const Device& device, const std::string& source);
  static Program fromSources(const Device& device, const std::vector<std::string>& sources);
  /// From what binary() gave for the same device and driver.
  static Program fromBinary(const Device& device, std::string_view binary);
  /// Takes over one that was made for the device.
  Program(Device device, cl::Program handle)
      : device_(std::move(device)), handle_(std::move(handle)) {}

  /// If it fails, the Failure has the log.
  const Program& build(const std::string& options = {}) const;

  const Device& device() const { return device_; }
  const cl::Program& handle() const { return handle_; }
  /// Empty for most programs that were made from a binary.
  std::string source() const;
  std::string log() const;
  /// These two need it built.
  std::string binary() const;
  std::vector<std::string> kernelNames() const;

 private:
  Device device_;
  cl::Program handle_;
};

}  // namespace lifescope::opencl
