#include "core/drivers/driver_worker.hpp"

#include "core/system/places.hpp"

namespace lifescope::drivers {

std::shared_ptr<worker::Process> DriverWorker::process() {
  const std::scoped_lock lock(mutex_);
  if (!process_ || !process_->isRunning()) {
    worker::Variables variables = driver_.environment();
    variables.insert(more_.begin(), more_.end());
    process_ = std::make_shared<worker::Process>(system::helperProgram("lifescope-worker"),
                                                 variables, output_);
  }
  return process_;
}

}  // namespace lifescope::drivers
