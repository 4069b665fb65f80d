#pragma once

#include <QComboBox>
#include <QLineEdit>

#include "app/widgets/form_dialog.hpp"
#include "core/lab/spec.hpp"

namespace lifescope::ui {

/// What the lab tries a kernel under, which is not the kernel's own business.
struct LabConditions {
  std::optional<lab::Size> size;  ///< Empty for what suits the device.
  int timeoutSeconds = 10;
};

class LaunchDialog : public FormDialog {
 public:
  LaunchDialog(QWidget* parent, const lab::Settings& settings, const LabConditions& conditions);

  /// These throw Error while the dialog cannot be accepted.
  lab::Settings settings() const;
  LabConditions conditions() const;

 private:
  QLineEdit* addText(const QString& label, const std::string& text, const QString& ifEmpty);

  QLineEdit* name_;
  QComboBox* layout_;
  QComboBox* dimensions_;
  QLineEdit* local_;
  QLineEdit* offset_;
  QSpinBox* rows_;
  QSpinBox* generations_;
  QLineEdit* options_;
  QLineEdit* size_;
  QSpinBox* timeout_;
};

}  // namespace lifescope::ui
