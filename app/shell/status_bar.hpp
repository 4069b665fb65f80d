#pragma once

#include <QLabel>
#include <QPointer>
#include <QProgressBar>
#include <QStatusBar>
#include <QTimer>

#include "app/board/board_view.hpp"

namespace lifescope::ui {

class StatusBar : public QStatusBar {
 public:
  StatusBar();

  void showBoard(const Document& document, BoardView& view);
  /// Shows the progress of its long work, with a button to cancel that.
  void watch(Jobs& jobs);

 private:
  void showProgress(const Job& job);
  QLabel* addField(const QString& name, const QString& widestUsual, bool permanent);

  QLabel* generation_;
  QLabel* population_;
  QLabel* pointer_;
  QLabel* selection_;
  QPointer<Jobs> working_;
  Job shown_;
  QWidget* work_ = new QWidget;
  QLabel* workLabel_;
  QProgressBar* progress_ = new QProgressBar;
  QProgressBar* preparing_ = new QProgressBar;
  QTimer preparingDelay_;
  std::optional<EngineId> shownEngine_;
  QLabel* zoom_ = nullptr;
  QLabel* speed_ = nullptr;
  QLabel* engine_ = nullptr;
};

}  // namespace lifescope::ui
