#pragma once

#include <QLabel>
#include <QProgressBar>
#include <QStatusBar>
#include <QTimer>
#include <functional>
#include <optional>

#include "lifescope/simulation/runner.hpp"

namespace lifescope::ui {

class StatusBar : public QStatusBar {
 public:
  /// `cancel` is offered beside any work in progress.
  explicit StatusBar(const std::function<void()>& cancel);

  void showBoard(const BoardStatus& status);
  void showView(std::optional<Point> pointer, double zoomFactor);
  /// `fraction` is 0 if it is not known.
  void showProgress(const QString& label, double fraction);
  void hideProgress() { work_->hide(); }

 private:
  QLabel* addField(const QString& name, const QString& widestUsual, bool permanent);

  QLabel* generation_;
  QLabel* population_;
  QLabel* pointer_;
  QWidget* work_ = new QWidget;
  QLabel* workLabel_;
  QProgressBar* progress_ = new QProgressBar;
  QProgressBar* preparing_ = new QProgressBar;
  QTimer preparingDelay_;
  QLabel* zoom_ = nullptr;
  QLabel* speed_ = nullptr;
  QLabel* engine_ = nullptr;
};

}  // namespace lifescope::ui
