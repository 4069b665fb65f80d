#pragma once

#include <QSet>
#include <QTreeView>
#include <optional>

#include "app/library/library_model.hpp"
#include "app/library/previews.hpp"

namespace lifescope::ui {

/// Folders, and patterns with their thumbnails. It follows a drag itself, and not through the
/// desktop's drag and drop, so that the keys that turn and step a paste go on working meanwhile.
class PatternTree : public QTreeView {
  Q_OBJECT

 public:
  PatternTree(LibraryModel& model, Previews& previews);

  /// Null if a folder, or nothing, is current.
  const LibraryEntry* currentEntry() const { return model_.entryAt(currentIndex()); }

 Q_SIGNALS:
  // These are about the current pattern.

  /// By a click or by Return.
  void chosen();
  void starClicked();
  void dragBegan();
  /// Positions are on the screen.
  void dragMoved(QPointF position);
  void dragEnded(QPointF position, Qt::KeyboardModifiers keys);

 protected:
  void keyPressEvent(QKeyEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;
  void drawBranches(QPainter* painter, const QRect& rect, const QModelIndex& index) const override;
  void paintEvent(QPaintEvent* event) override;

 private:
  /// The model is reset at every change, which is not to close folders or move the view.
  void rememberPlace();
  void returnToPlace();
  void reopenUnder(const QModelIndex& parent);

  LibraryModel& model_;
  QSet<QString> open_;
  QString currentKey_;
  int scrolledTo_ = 0;
  std::optional<QPoint> pressed_;
  bool dragging_ = false;
};

}  // namespace lifescope::ui
