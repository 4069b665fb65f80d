#pragma once

#include <QImage>
#include <QWidget>

#include "core/lab/check.hpp"

namespace lifescope::ui {

/// A board as a kernel should have left it, with the cells that it got wrong in red.
class WrongMap : public QWidget {
 public:
  WrongMap();

  /// With none, it hides.
  void showFailure(const std::optional<lab::Examination>& failure);

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  QImage image_;  // indexed: dead, alive, wrong
};

}  // namespace lifescope::ui
