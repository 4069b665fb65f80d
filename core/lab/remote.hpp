#pragma once

#include "core/drivers/device.hpp"
#include "core/lab/result.hpp"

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

/// A user's kernel in a worker of its own. Its calls throw Fault, or Interruption.
class Remote {
 public:
  /// `patience` is for each launch. A build gets at least a minute.
  Remote(const drivers::Device& device, worker::Patience patience);
  ~Remote();

  void build(const Spec& spec);
  /// These hold from a build on. The log is there even if that failed.
  const std::string& log() const { return log_; }
  const opencl::WorkLimits& limits() const { return limits_; }
  /// Sealed for the device.
  std::string binary();
  /// What the kernel has printed, or the driver.
  std::string printed() const;

  /// As the questions of drivers/kernel_questions.hpp. It throws a plain Error if the board does
  /// not fit the device.
  void load(const Cells& cells, const opencl::WorkSize& work, bool amidLife = false);
  /// That of the last load.
  const std::optional<opencl::WorkSize>& work() const { return work_; }
  void run(std::uint64_t launches);
  Result fetch();
  double time(bool withReadBack);

 private:
  template <typename Question>
  auto ask(const Question& question, double seconds);

  drivers::Device device_;
  worker::Patience patience_;
  std::unique_ptr<worker::Connection> connection_;
  std::string log_;
  opencl::WorkLimits limits_;
  Size size_;
  std::optional<opencl::WorkSize> work_;
  bool mayCompile_ = false;
  bool launched_ = false;
};

}  // namespace lifescope::lab
