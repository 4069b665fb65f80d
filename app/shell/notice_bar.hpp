#pragma once

#include <QVBoxLayout>
#include <QWidget>

#include "app/jobs/notice.hpp"

namespace lifescope::ui {

/// The last few notices, each until it is dismissed. With none it takes no room.
class NoticeBar : public QWidget {
 public:
  NoticeBar();

  void add(const Notice& notice);
  void dismiss(const QString& topic);

 private:
  QList<QWidget*> rows() const;
  void remove(QWidget* row);

  QVBoxLayout* layout_ = new QVBoxLayout(this);
};

}  // namespace lifescope::ui
