#pragma once

#include <QCheckBox>
#include <QDialog>
#include <QLabel>
#include <QStandardItemModel>

#include "app/widgets/copying_tree.hpp"
#include "app/widgets/search_field.hpp"
#include "app/widgets/translation.hpp"
#include "core/devices/tables.hpp"

namespace lifescope::ui {

/// Devices side by side. It deletes itself when it closes.
class ComparisonDialog : public QDialog {
 public:
  ComparisonDialog(QWidget* parent, devices::Table table);
  ~ComparisonDialog() override;

 private:
  void fill();

  devices::Table table_;
  QStandardItemModel model_;
  CopyingTree* tree_ = new CopyingTree(Tr::tr("Comparison"), Qt::UserRole);
  SearchField* search_ = new SearchField(Tr::tr("Search properties"));
  QCheckBox* differences_ = new QCheckBox(Tr::tr("&Differences only"));
  QLabel* count_ = new QLabel;
};

}  // namespace lifescope::ui
