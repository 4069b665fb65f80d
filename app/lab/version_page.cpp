#include "app/lab/version_page.hpp"

#include <QDialog>
#include <QHBoxLayout>
#include <QHeaderView>
#include <QPushButton>
#include <QTextBlock>

#include "app/lab/code_editor.hpp"
#include "app/theme/theme.hpp"
#include "app/widgets/text.hpp"
#include "core/lab/wording.hpp"

namespace lifescope::ui {
namespace {

QPlainTextEdit* viewOf(const std::vector<lab::DiffLine>& lines) {
  auto* view = new QPlainTextEdit;
  view->setAccessibleName(Tr::tr("Differences"));
  view->setReadOnly(true);
  view->setLineWrapMode(QPlainTextEdit::NoWrap);
  view->setFont(fixedFont(view->font()));
  QTextCursor cursor(view->document());
  std::optional<int> firstChange;
  for (const auto& [change, text] : lines) {
    QTextBlockFormat format;
    if (change != ' ')
      format.setBackground(mixed(view->palette().base().color(),
                                 change == '+' ? deviceColour(1) : Theme::of(view->palette()).error,
                                 0.25));
    if (change != ' ' && !firstChange) firstChange = cursor.position();
    cursor.setBlockFormat(format);
    cursor.insertText(QChar(change) + (' ' + qt(text)));
    cursor.insertBlock({});
  }
  cursor.setPosition(firstChange.value_or(0));
  view->setTextCursor(cursor);
  return view;
}

}  // namespace

VersionPage::VersionPage()
    : chart_(
          new TrialChart(Tr::tr("Times by version"),
                         Tr::tr("Each version that you check (F7) is kept here, with its time."))) {
  list_->setAccessibleName(Tr::tr("Versions"));
  list_->setHeaderLabels({Tr::tr("Version"), Tr::tr("Checked"), Tr::tr("Result")});
  list_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
  list_->setRootIsDecorated(false);
  list_->setFrameShape(QFrame::NoFrame);
  list_->setSelectionMode(QTreeWidget::ExtendedSelection);
  auto* buttons = new QHBoxLayout;
  buttons->setSpacing(4);
  buttons->setContentsMargins(6, 2, 6, 4);
  const auto addButton = [&](const QString& text, const QString& tip,
                             const std::function<void()>& act) {
    auto* button = new QPushButton(text);
    button->setAccessibleName(text);
    button->setToolTip(tip);
    button->setEnabled(false);
    connect(button, &QPushButton::clicked, this, act);
    connect(list_, &QTreeWidget::itemSelectionChanged, button,
            [this, button] { button->setEnabled(!chosen().empty()); });
    buttons->addWidget(button);
  };
  addButton(Tr::tr("Show the Changes"),
            Tr::tr("Between two selected versions, or between one and the one before it"),
            [this] { showDiff(); });
  addButton(Tr::tr("Go Back to It"),
            Tr::tr("Put the selected version in the editor. Ctrl+Z there undoes that."),
            [this] { Q_EMIT restoreWanted(qt(history_.versions.at(chosen().front()).source)); });
  buttons->addStretch();
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins({});
  layout->setSpacing(0);
  layout->addWidget(chart_, 2);
  layout->addWidget(list_, 1);
  layout->addLayout(buttons);
}

void VersionPage::list(const lab::History& history, const QColor& deviceColour) {
  list_->clearSelection();
  list_->clear();
  history_ = history;
  for (const lab::Version& version : history.versions) {
    const QString result = qt(version.seconds > 0 ? formatCellRate(version.cellsPerSecond())
                                                  : std::string(nameOf(version.status)));
    auto* row = new QTreeWidgetItem(
        {QString::number(list_->topLevelItemCount() + 1), qt(version.date), result});
    row->setToolTip(2, plainToolTip(qt(version.size.text() + ", " + version.device)));
    list_->insertTopLevelItem(0, row);
  }
  list_->setCurrentItem(list_->topLevelItem(0));
  chart_->plot(history, deviceColour);
}

std::vector<int> VersionPage::chosen() const {
  std::vector<int> places;
  for (const QTreeWidgetItem* row : list_->selectedItems())
    places.push_back(row->text(0).toInt() - 1);
  std::ranges::sort(places);
  return places;
}

void VersionPage::showDiff() {
  const int last = chosen().back();
  const int first = chosen().size() > 1 ? chosen().front() : std::max(0, last - 1);
  auto* dialog = new QDialog(this);
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  dialog->setWindowTitle(Tr::tr("From Version %1 to Version %2").arg(first + 1).arg(last + 1));
  (new QVBoxLayout(dialog))
      ->addWidget(viewOf(
          lab::diffOf(history_.versions.at(first).source, history_.versions.at(last).source)));
  dialog->resize(window()->size() * 2 / 3);
  dialog->show();
}

}  // namespace lifescope::ui
