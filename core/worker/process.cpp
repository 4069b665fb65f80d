#include "core/worker/process.hpp"

#include <fmt/format.h>

#include "core/life/error.hpp"

namespace lifescope::worker {

Process::Process(const std::filesystem::path& program, const Variables& variables,
                 Output output) try
    : child_(program, LIFESCOPE_VERSION, variables, output) {
} catch (const std::exception& failure) {
  throw Error(fmt::format("{} could not be started: {}", program.string(), failure.what()));
}

Process::~Process() {
  end();
}

bool Process::isRunning() const {
  const std::scoped_lock lock(mutex_);
  return ending_.empty() && child_.isRunning();
}

std::string Process::end(const std::string& reason) {
  const std::scoped_lock lock(mutex_);
  if (!ending_.empty()) return ending_;
  const std::string ending = child_.end();
  return ending_ = reason.empty() ? ending : reason;
}

}  // namespace lifescope::worker
