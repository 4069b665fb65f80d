#pragma once

#include <QStandardItemModel>

#include "app/compare/report_set.hpp"
#include "app/widgets/copying_tree.hpp"

namespace lifescope::ui {

/// Every result and every skip, under the machine that it is from.
class ResultTable : public CopyingTree {
 public:
  ResultTable();

  void list(const ReportSet& reports);

 private:
  QStandardItemModel* rows_ = new QStandardItemModel(this);
};

/// Those of a bench::Row.
QStringList resultHeadings();

}  // namespace lifescope::ui
