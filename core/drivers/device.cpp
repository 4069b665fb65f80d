#include "core/drivers/device.hpp"

#include <utility>

#include "core/drivers/questions.hpp"
#include "core/text/text.hpp"
#include "core/worker/connection.hpp"

namespace lifescope::drivers {

struct Device::Shared {
  explicit Shared(Listing listed)
      : listing(std::move(listed)), findings(listing.facts.key() + listing.libraryStamp) {}

  Listing listing;
  Findings findings;
  std::mutex mutex;  // for the one below
  opencl::Tuning tuning;
};

Device::Device(Listing listing, std::shared_ptr<DriverWorker> worker)
    : shared_(std::make_shared<Shared>(std::move(listing))), worker_(std::move(worker)) {}

const opencl::DeviceFacts& Device::facts() const {
  return shared_->listing.facts;
}

const std::string& Device::id() const {
  return shared_->listing.id;
}

const std::string& Device::shortName() const {
  return shared_->listing.shortName;
}

std::size_t Device::ordinal() const {
  return shared_->listing.ordinal;
}

opencl::Position Device::position() const {
  return shared_->listing.position;
}

std::string Device::description() const {
  const std::string library = std::filesystem::path(driver().library).filename().string();
  return library.empty() ? facts().name : facts().name + " under " + printable(library);
}

Findings& Device::findings() const {
  return shared_->findings;
}

void Device::setTuning(opencl::Tuning tuning) const {
  const std::scoped_lock lock(shared_->mutex);
  shared_->tuning = std::move(tuning);
}

opencl::Tuning Device::tuning() const {
  const std::scoped_lock lock(shared_->mutex);
  return shared_->tuning;
}

std::unique_ptr<worker::Connection> Device::open(const worker::Patience& patience) const {
  constexpr double kStepsToOpen = 3;  // it may have a driver to load, and a context to make
  auto connection = std::make_unique<worker::Connection>(worker_->process());
  connection->ask(questions::Open{position(), facts().key()}, patience.extended(kStepsToOpen));
  // A GPU leaves the cores free, and answers most questions within this.
  if (facts().isGpu()) connection->stayAwakeFor(std::chrono::milliseconds(2));
  return connection;
}

Device Device::apart(worker::Variables more, worker::Output output) const {
  Device same = *this;
  same.worker_ = std::make_shared<DriverWorker>(driver(), std::move(more), output);
  return same;
}

}  // namespace lifescope::drivers
