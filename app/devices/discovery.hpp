#pragma once

#include <QObject>
#include <future>

#include "app/jobs/jobs.hpp"
#include "core/devices/survey.hpp"
#include "core/simulation/simulation.hpp"

namespace lifescope::ui {

using DeviceFinder = std::function<devices::Survey(const std::stop_token&)>;

/// Finds the devices in the background. Destruction gives that up, and frees whoever waits for
/// them.
class Discovery : public QObject {
  Q_OBJECT

 public:
  explicit Discovery(const DeviceFinder& findDevices);

  /// A setup whose boards never wait for the devices, unless they were told to use one.
  SimulationSetup setupWith(const EngineChoice& choice, const MemoryBudget& budget) const;

 Q_SIGNALS:
  void found(const lifescope::devices::Survey& survey);

 private:
  std::promise<devices::Survey> promise_;
  std::shared_future<devices::Survey> survey_ = promise_.get_future();
  Jobs jobs_;
};

}  // namespace lifescope::ui
