#pragma once

#include <QLabel>
#include <QProgressBar>
#include <QToolButton>
#include <QWidget>

#include "app/document/document.hpp"
#include "app/time/time_range.hpp"

namespace lifescope::ui {

/// The strip under a board: every generation that it has had, to drag along, with a mark at each
/// edit. During a long move it also shows the progress.
class TimelineBar : public QWidget {
  Q_OBJECT

 public:
  explicit TimelineBar(Document& document);

  /// The generations that are on show.
  TimeRange range() const;
  /// By so many halvings of the range, about the present.
  void zoom(int steps);
  void showAll();
  /// At the right end.
  void addButton(QAction* action);

 Q_SIGNALS:
  void zoomed();

 private:
  class Track;

  void refresh();

  Document& document_;
  Track* track_;
  QLabel* first_ = new QLabel;
  QLabel* last_ = new QLabel;
  QToolButton* all_ = new QToolButton;
  QProgressBar* progress_ = new QProgressBar;
  QLabel* wait_ = new QLabel;
  QToolButton* cancel_ = new QToolButton;
};

}  // namespace lifescope::ui
