#pragma once

#include <QStyledItemDelegate>

#include "app/library/library_model.hpp"
#include "app/library/previews.hpp"

namespace lifescope::ui {

/// Paints a pattern with its thumbnail, a line about it and its star, and a folder with its count.
class PatternDelegate : public QStyledItemDelegate {
 public:
  static constexpr int kThumbnailSide = 44;

  PatternDelegate(QObject* parent, const LibraryModel& model, Previews& previews)
      : QStyledItemDelegate(parent), model_(model), previews_(previews) {}

  static QRect starIn(const QRect& row);

  QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
  void paint(QPainter* painter, const QStyleOptionViewItem& option,
             const QModelIndex& index) const override;
  bool helpEvent(QHelpEvent* event, QAbstractItemView* view, const QStyleOptionViewItem& option,
                 const QModelIndex& index) override;

 private:
  void paintPattern(QPainter& painter, const QStyleOptionViewItem& option,
                    const QModelIndex& index) const;

  const LibraryModel& model_;
  Previews& previews_;
};

}  // namespace lifescope::ui
