#pragma once

#include <memory>
#include <string>

#include "core/drivers/driver_worker.hpp"
#include "core/drivers/findings.hpp"
#include "core/opencl/facts.hpp"
#include "core/worker/patience.hpp"

namespace lifescope::worker {
class Connection;
}

namespace lifescope::drivers {

/// An OpenCL device, as a process that has not loaded its driver knows it. Copies are the same
/// device, and may be used from any thread.
class Device {
 public:
  struct Listing {
    opencl::DeviceFacts facts;
    std::string id;             ///< "PLATFORM:DEVICE", among all drivers.
    std::size_t ordinal = 0;    ///< Its place among the devices of all platforms, from 0.
    opencl::Position position;  ///< With its driver alone.
    std::string libraryStamp;
    std::string shortName{};
  };

  Device(Listing listing, std::shared_ptr<DriverWorker> worker);

  const opencl::DeviceFacts& facts() const;
  const std::string& id() const;
  /// As people say it, and unlike that of any other device here.
  const std::string& shortName() const;
  std::size_t ordinal() const;
  opencl::Position position() const;
  const Driver& driver() const { return worker_->driver(); }
  /// Its name, with its driver's library.
  std::string description() const;
  Findings& findings() const;

  /// Engines that are made afterwards use it.
  void setTuning(opencl::Tuning tuning) const;
  opencl::Tuning tuning() const;

  /// A connection on which the device is open. Throws as Connection::ask() does, or Error.
  std::unique_ptr<worker::Connection> open(const worker::Patience& patience) const;
  /// The same device in a worker of its own, for work that is likely to take that down.
  Device apart(worker::Variables more = {}, worker::Output output = worker::Output::Shown) const;

  friend bool operator==(const Device& a, const Device& b) { return a.id() == b.id(); }

 private:
  struct Shared;

  std::shared_ptr<Shared> shared_;
  std::shared_ptr<DriverWorker> worker_;
};

}  // namespace lifescope::drivers
