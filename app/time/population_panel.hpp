#pragma once

#include <QAction>
#include <QLabel>
#include <QMenu>
#include <QPointer>
#include <QTimer>

#include "app/document/document.hpp"
#include "app/time/population_chart.hpp"
#include "app/widgets/translation.hpp"

namespace lifescope::ui {

/// The population chart of a board, redrawn a few times a second while it is on show.
class PopulationPanel : public QWidget {
 public:
  PopulationPanel();

  /// Call it whenever the board, or which board it is, has changed.
  void setDocument(Document& document, TimeRange range);
  QMenu& menu() { return menu_; }

 protected:
  void showEvent(QShowEvent* /*event*/) override { refresh(); }

 private:
  void refresh();
  void exportCsv();

  QPointer<Document> document_;
  TimeRange range_;
  QMenu menu_{Tr::tr("Pop&ulation Chart")};
  QAction* logarithmic_;
  QLabel* summary_ = new QLabel;
  PopulationChart* chart_;
  QTimer redrawing_;
};

}  // namespace lifescope::ui
