#pragma once

#include <stop_token>

#include "lifescope/devices/survey.hpp"
#include "lifescope/lab/result.hpp"
#include "lifescope/system/child.hpp"

namespace lifescope::lab {

enum class Status { Correct, Wrong, BuildFailed, Crashed, TimedOut };

/// Why a kernel gave no cells. The message goes after "The kernel ...: ".
class Fault : public Error {
 public:
  Fault(Status status, const std::string& message) : Error(message), status_(status) {}
  Status status() const { return status_; }

 private:
  Status status_;
};

/// A device, and how a child process finds it.
struct Place {
  opencl::Device device;
  devices::Address address;

  static Place of(const devices::Survey& survey, const opencl::Device& device) {
    return {device, survey.addresses.at(device.id())};
  }
};

struct Patience {
  double seconds = 10;  ///< For each step. A build gets at least a minute.
  std::stop_token stop{};
};

/// A Rig in a child process. Its calls throw Fault, or Cancelled. One thread must make and use it.
class Remote {
 public:
  Remote(const Place& place, Patience patience);

  void build(const Spec& spec);
  /// These hold from a build on. The log is there even if that failed.
  const std::string& log() const { return log_; }
  const opencl::WorkLimits& limits() const { return limits_; }
  /// Sealed for the device.
  std::string binary();
  /// What the kernel has printed, or the driver.
  const std::string& printed() const { return child_.printed(); }

  /// As Rig's. It throws a plain Error if the board does not fit the device.
  void load(const Cells& cells, const opencl::WorkSize& work, bool amidLife = false);
  /// That of the last load.
  const std::optional<opencl::WorkSize>& work() const { return work_; }
  void run(std::uint64_t launches);
  Result fetch();
  double time(bool withReadBack);

  /// The built-in kernel's time for a generation under a tuning. Empty if its cells are wrong.
  std::optional<double> timeBuiltIn(const opencl::Tuning& tuning, Coord side);

 private:
  struct Message;
  Message ask(const Message& question, double seconds);

  Patience patience_;
  std::string deviceId_;
  system::Child child_;
  std::string log_;
  opencl::WorkLimits limits_;
  Size size_;
  std::optional<opencl::WorkSize> work_;
  bool mayCompile_ = false;
};

/// The child's side: `lifescope-cli worker kernel`.
[[noreturn]] void serveKernels();

}  // namespace lifescope::lab
