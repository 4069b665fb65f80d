#pragma once

#include <QListView>
#include <optional>

#include "app/library/library_model.hpp"
#include "app/library/previews.hpp"

namespace lifescope::ui {

/// Patterns with their thumbnails. It follows a drag itself, and not through the desktop's drag and
/// drop, so that the keys that turn and step a paste go on working meanwhile.
class PatternList : public QListView {
  Q_OBJECT

 public:
  PatternList(LibraryModel& model, Previews& previews);

 Q_SIGNALS:
  /// By a click or by Return.
  void chosen(const QModelIndex& index);
  void dragBegan(const QModelIndex& index);
  /// Positions are on the screen.
  void dragMoved(QPointF position);
  void dragEnded(QPointF position, Qt::KeyboardModifiers keys);

 protected:
  void keyPressEvent(QKeyEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;
  void paintEvent(QPaintEvent* event) override;

 private:
  std::optional<QPoint> pressed_;
  bool dragging_ = false;
};

}  // namespace lifescope::ui
