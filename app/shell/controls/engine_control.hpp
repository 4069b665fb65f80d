#pragma once

#include <QComboBox>
#include <vector>

#include "core/simulation/simulation.hpp"

namespace lifescope::ui {

/// A list of `auto`, the engines, and each OpenCL device.
class EngineControl : public QComboBox {
  Q_OBJECT

 public:
  EngineControl();

  void setDevices(const std::vector<drivers::Device>& devices);
  /// Shows what the board is on, which differs from what was picked if that was refused.
  void showChoice(const EngineChoice& choice, const std::optional<EngineId>& engine);

 Q_SIGNALS:
  void chosen(const lifescope::EngineChoice& choice);

 private:
  void addChoice(const QString& text, const QString& tip, const EngineChoice& choice);

  std::vector<EngineChoice> choices_;
};

}  // namespace lifescope::ui
