#pragma once

#include <QLabel>
#include <QPushButton>
#include <QStandardItemModel>
#include <QWidget>
#include <memory>

#include "app/inspector/inspection.hpp"
#include "app/theme/theme.hpp"
#include "app/widgets/copying_tree.hpp"

namespace lifescope::ui {

/// The objects that a board settled into, as a table that sorts and copies.
class CensusPanel : public QWidget {
  Q_OBJECT

 public:
  explicit CensusPanel(QAction* settle);
  ~CensusPanel() override;

  /// It may be null. It is `earlier` if the board has been edited since.
  void showCensus(const std::shared_ptr<const Census>& census, bool earlier, const Theme& theme);

 Q_SIGNALS:
  /// The place of a tally in the census.
  void chosen(std::size_t tally);

 private:
  void addRow(std::size_t place, const Theme& theme);
  void copyAsCsv() const;

  std::shared_ptr<const Census> census_;
  QStandardItemModel model_;
  QLabel* summary_;
  CopyingTree* table_;
  QPushButton* copy_;
};

}  // namespace lifescope::ui
