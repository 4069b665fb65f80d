#pragma once

#include <QVBoxLayout>
#include <QWidget>

#include "document/notice.hpp"

namespace lifescope::ui {

/// The last few notices, each until it is dismissed. With none it takes no room.
class NoticeBar : public QWidget {
 public:
  NoticeBar();

  /// A notice replaces an earlier one with the same text or topic.
  void add(const Notice& notice, const QString& topic = {});
  void dismiss(const QString& topic);
  /// All but those added with the topic kLasting.
  void clear();

  static constexpr const char* kLasting = "lasting";

 private:
  QList<QWidget*> rows() const;
  void remove(QWidget* row);

  QVBoxLayout* layout_ = new QVBoxLayout(this);
};

}  // namespace lifescope::ui
