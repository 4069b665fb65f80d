#pragma once

#include <memory>
#include <mutex>

#include "core/drivers/driver.hpp"

namespace lifescope::drivers {

/// The one process that has a driver loaded, for all that use it. Any thread may call it.
class DriverWorker {
 public:
  /// `more` is for the worker's environment.
  explicit DriverWorker(Driver driver, worker::Variables more = {},
                        worker::Output output = worker::Output::Shown)
      : driver_(std::move(driver)), more_(std::move(more)), output_(output) {}

  const Driver& driver() const { return driver_; }
  /// Starts it, if it is not running or has died. Throws Error.
  std::shared_ptr<worker::Process> process();

 private:
  Driver driver_;
  worker::Variables more_;
  worker::Output output_;
  std::mutex mutex_;
  std::shared_ptr<worker::Process> process_;
};

}  // namespace lifescope::drivers
