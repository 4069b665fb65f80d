#pragma once

#include <QLabel>
#include <QProgressBar>
#include <QToolButton>

#include "app/document/document.hpp"

namespace lifescope::ui {

/// The strip under a board: every generation that it has had, to drag along, with a mark at each
/// edit. During a long journey it also shows the progress.
class TimelineBar : public QWidget {
 public:
  explicit TimelineBar(Document& document);

 private:
  class Track;

  void refresh();

  Document& document_;
  Track* track_;
  QLabel* first_ = new QLabel;
  QLabel* last_ = new QLabel;
  QProgressBar* progress_ = new QProgressBar;
  QLabel* wait_ = new QLabel;
  QToolButton* cancel_ = new QToolButton;
};

}  // namespace lifescope::ui
