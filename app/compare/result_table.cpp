#include "app/compare/result_table.hpp"

#include <QHeaderView>
#include <QScrollBar>
#include <QStyledItemDelegate>

#include "app/theme/theme.hpp"
#include "app/widgets/text.hpp"
#include "core/bench/tables.hpp"

namespace lifescope::ui {
namespace {

constexpr int kCopyRole = Qt::UserRole;

bool isNumber(qsizetype column) {
  return column != 0 && column != 2 && column + 1 != std::ssize(bench::kHeadings);
}

/// Keeps a number clear of the words in the next column.
class Padding : public QStyledItemDelegate {
 public:
  using QStyledItemDelegate::QStyledItemDelegate;
  QString displayText(const QVariant& value, const QLocale& /*locale*/) const override {
    return "   " + value.toString();
  }
};

QList<QStandardItem*> itemsOf(const bench::Row& row, const std::optional<QColor>& colour) {
  QList<QStandardItem*> items;
  QStringList cells;
  for (const std::string& cell : row) {
    cells << qt(cell);
    items << new QStandardItem(cells.back());
    if (isNumber(items.size() - 1))
      items.back()->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
    if (colour) items.back()->setForeground(*colour);
  }
  items.front()->setData(cells.join('\t'), kCopyRole);
  items.back()->setToolTip(plainToolTip(cells.back()));
  return items;
}

}  // namespace

QStringList resultHeadings() {
  return {Tr::tr("Work"),   Tr::tr("Size"), Tr::tr("On"),    Tr::tr("Median"),
          Tr::tr("Spread"), Tr::tr("Rate"), Tr::tr("Build"), Tr::tr("Check")};
}

ResultTable::ResultTable() : CopyingTree(Tr::tr("Table of results"), kCopyRole) {
  rows_->setHorizontalHeaderLabels(resultHeadings());
  setModel(rows_);
  for (int column = 1; column < rows_->columnCount(); ++column) {
    QStandardItem& heading = *rows_->horizontalHeaderItem(column);
    if (isNumber(column)) {
      heading.setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
    } else {
      heading.setText(Padding().displayText(heading.text(), {}));
      setItemDelegateForColumn(column, new Padding(this));
    }
  }
  setColumnWidth(rows_->columnCount() - 1, 1);  // it takes what room is left
  setFrameShape(QFrame::NoFrame);
  setAlternatingRowColors(true);
  setEditTriggers(NoEditTriggers);
}

void ResultTable::list(const ReportSet& reports) {
  const Theme theme = Theme::of(palette());
  const int scrolled = verticalScrollBar()->value();
  rows_->setRowCount(0);
  for (std::size_t index = 0; index < reports.all().size(); ++index) {
    const bench::Report& report = reports.all()[index];
    if (report.results.empty() && report.skipped.empty()) continue;
    const QString hardware = reports.hardwareOf(index).join('\n');
    auto* machine =
        new QStandardItem(reports.describe(index) + " · " + hardware.section('\n', 0, 0));
    machine->setData(machine->text(), kCopyRole);
    machine->setToolTip(plainToolTip(hardware));
    for (const bench::Result& result : report.results) {
      machine->appendRow(itemsOf(bench::rowOf(report.hardware, result),
                                 result.verified ? std::nullopt : std::optional(theme.error)));
    }
    for (const bench::Skipped& skipped : report.skipped)
      machine->appendRow(itemsOf(bench::rowOf(report.hardware, skipped), theme.faintText));
    rows_->appendRow(machine);
    setFirstColumnSpanned(machine->row(), {}, true);
  }
  expandAll();
  for (int column = 0; column + 1 < rows_->columnCount(); ++column)
    setColumnWidth(column,
                   std::max(sizeHintForColumn(column), header()->sectionSizeHint(column)) + 10);
  verticalScrollBar()->setValue(scrolled);
}

}  // namespace lifescope::ui
