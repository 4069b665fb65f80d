#pragma once

#include "core/drivers/device.hpp"
#include "core/lab/loading.hpp"
#include "core/lab/spec.hpp"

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

/// A user's program in a worker of its own, which is started again after a crash. Its calls throw
/// Fault, or Interruption.
class Remote {
 public:
  /// `patience` is for each launch. A build gets at least a minute.
  Remote(drivers::Device device, Spec spec, worker::Patience patience);
  ~Remote();

  const Spec& spec() const { return spec_; }
  const std::stop_token& stop() const { return patience_.stop; }

  const std::vector<KernelFacts>& build(const std::string& options);
  /// Builds it for that board, and gives its kernel.
  const KernelFacts& build(const Binding& binding, Size board);
  /// Of the last build, even if that failed.
  const std::string& log() const { return log_; }
  /// Of the last build, sealed for the device.
  std::string binary();
  /// What the kernel has printed, or the driver.
  std::string printed() const;

  /// It throws a plain Error if the board does not fit the device or suit the binding.
  void load(const Binding& binding, const Cells& cells, const Loading& loading = {});
  /// That of the last load.
  const std::optional<opencl::WorkSize>& work() const { return work_; }
  /// As the questions of drivers/kernel_questions.hpp.
  void run(std::uint64_t launches);
  Result fetch();
  double time(bool withReadBack);

 private:
  template <typename Question>
  auto ask(const Question& question, double seconds);

  drivers::Device device_;
  Spec spec_;
  worker::Patience patience_;
  std::unique_ptr<worker::Connection> connection_;
  bool lost_ = false;
  bool mayCompile_ = false;
  std::optional<std::string> builtWith_;
  std::vector<KernelFacts> kernels_;
  std::string log_;
  Binding binding_;
  drivers::questions::LoadCells loaded_;
  std::optional<opencl::WorkSize> work_;
};

}  // namespace lifescope::lab
