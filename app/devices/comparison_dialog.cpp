#include "app/devices/comparison_dialog.hpp"

#include <QDialogButtonBox>
#include <QHeaderView>
#include <QPushButton>
#include <QVBoxLayout>
#include <utility>

#include "app/widgets/text.hpp"
#include "core/life/numbers.hpp"

namespace lifescope::ui {
namespace {

QList<QStandardItem*> itemsOf(const QStringList& cells) {
  QList<QStandardItem*> items;
  for (const QString& cell : cells) {
    items << new QStandardItem(cell);
    items.back()->setEditable(false);
  }
  items.front()->setData(cells.join('\t'), Qt::UserRole);
  return items;
}

}  // namespace

ComparisonDialog::ComparisonDialog(QWidget* parent, devices::Table table)
    : QDialog(parent), table_(std::move(table)) {
  setWindowTitle(Tr::tr("Devices Side by Side"));
  setAttribute(Qt::WA_DeleteOnClose);
  QStringList headings{Tr::tr("Property")};
  for (const std::string& heading : table_.headings) headings << qt(heading);
  model_.setHorizontalHeaderLabels(headings);
  for (int column = 1; column < headings.size(); ++column)
    model_.horizontalHeaderItem(column)->setToolTip(plainToolTip(headings[column]));
  tree_->setModel(&model_);
  tree_->header()->setTextElideMode(Qt::ElideMiddle);
  count_->setAccessibleName(Tr::tr("Count"));
  count_->setForegroundRole(QPalette::PlaceholderText);

  auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
  QPushButton* copy = buttons->addButton(Tr::tr("&Copy as Markdown"), QDialogButtonBox::ActionRole);
  auto* top = new QHBoxLayout;
  top->addWidget(search_, 1);
  top->addWidget(differences_);
  auto* bottom = new QHBoxLayout;
  bottom->addWidget(count_, 1);
  bottom->addWidget(buttons);
  auto* layout = new QVBoxLayout(this);
  layout->addLayout(top);
  layout->addWidget(tree_);
  layout->addLayout(bottom);
  connect(search_, &QLineEdit::textChanged, this, &ComparisonDialog::fill);
  connect(differences_, &QCheckBox::toggled, this, &ComparisonDialog::fill);
  connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
  connect(copy, &QPushButton::clicked, this, [this] {
    const devices::Table shown =
        (differences_->isChecked() ? table_.differencesOnly() : table_).anonymous();
    QGuiApplication::clipboard()->setText(qt(shown.toMarkdown()));
  });

  const int column = 44 * fontMetrics().averageCharWidth();
  resize(QSize(column * static_cast<int>(headings.size()) + 60, 620)
             .boundedTo(parent->window()->size()));
  tree_->header()->setDefaultSectionSize(
      std::max(column / 2, (width() - 60 - column) / static_cast<int>(headings.size() - 1)));
  tree_->setColumnWidth(0, column);
  tree_->setTextElideMode(Qt::ElideMiddle);
  fill();
}

ComparisonDialog::~ComparisonDialog() {
  delete tree_;  // before its model
}

void ComparisonDialog::fill() {
  QColor tint = palette().highlight().color();
  tint.setAlphaF(0.16F);  // so that it suits light and dark
  model_.removeRows(0, model_.rowCount());
  QStandardItem* group = nullptr;
  for (const devices::Table::Line& line : table_.lines) {
    QStringList cells{qt(line.about.label)};
    for (const std::string& value : line.values) cells << (value.empty() ? "–" : qt(value));
    const QString words = cells.join(' ') + ' ' + qt(line.about.symbol);
    if ((differences_->isChecked() && !line.differs()) ||
        !words.contains(search_->text().trimmed(), Qt::CaseInsensitive))
      continue;
    if (group == nullptr || group->text() != qt(line.about.group)) {
      group = itemsOf({qt(line.about.group)}).front();
      QFont bold = font();
      bold.setBold(true);
      group->setFont(bold);
      model_.appendRow(group);
    }
    const QList<QStandardItem*> items = itemsOf(cells);
    items.front()->setToolTip(plainToolTip(
        qt(line.about.label + "\n" + line.about.explanation + "\n" + line.about.symbol)));
    for (int column = 0; column < items.size(); ++column) {
      if (column > 0)
        items[column]->setToolTip(plainToolTip(cells[column] + "\n" + qt(line.raws[column - 1])));
      if (line.differs() && !differences_->isChecked()) items[column]->setBackground(tint);
    }
    group->appendRow(items);
  }
  tree_->expandAll();
  count_->setText(Tr::tr("%1 of %n line(s) differ", "", static_cast<int>(table_.lines.size()))
                      .arg(table_.differencesOnly().lines.size()));
}

}  // namespace lifescope::ui
