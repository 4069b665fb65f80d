#include "app/shell/keys/command_palette.hpp"

#include <QApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QVBoxLayout>

#include "app/widgets/text.hpp"

namespace lifescope::ui {
namespace {

/// Lower for a better match. Empty if a word is nowhere.
std::optional<int> rankOf(const Command& command, const QStringList& words) {
  const QString name = command.action->iconText();
  const auto hasAll = [&](const QString& text) {
    return std::ranges::all_of(
        words, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
  };
  if (name.compare(words.join(' '), Qt::CaseInsensitive) == 0) return 0;
  if (name.startsWith(words.join(' '), Qt::CaseInsensitive)) return 1;
  if (hasAll(name)) return 2;
  if (hasAll(name + ' ' + command.menu)) return 3;
  if (hasAll(name + ' ' + command.menu + ' ' + command.action->toolTip())) return 4;
  return std::nullopt;
}

}  // namespace

CommandPalette::CommandPalette(QWidget& window, std::vector<Command> commands)
    : QDialog(&window, Qt::Popup), commands_(std::move(commands)), purpose_(plainLabel()) {
  setAttribute(Qt::WA_DeleteOnClose);
  setAccessibleName(Tr::tr("Command palette"));
  search_->setAccessibleName(Tr::tr("Command"));
  search_->setPlaceholderText(Tr::tr("Type what you want to do"));
  search_->installEventFilter(this);
  found_->setAccessibleName(Tr::tr("Commands"));
  found_->setColumnCount(3);
  found_->setHeaderHidden(true);
  found_->setRootIsDecorated(false);
  found_->setFocusPolicy(Qt::NoFocus);
  found_->header()->setStretchLastSection(false);
  found_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
  found_->header()->setSectionResizeMode(1, QHeaderView::Stretch);
  purpose_->setWordWrap(true);
  purpose_->setForegroundRole(QPalette::PlaceholderText);
  auto* frame = new QFrame;
  frame->setFrameShape(QFrame::StyledPanel);
  auto* layout = new QVBoxLayout(frame);
  for (QWidget* part : std::initializer_list<QWidget*>{search_, found_, purpose_})
    layout->addWidget(part);
  (new QVBoxLayout(this))->addWidget(frame);
  this->layout()->setContentsMargins({});
  connect(search_, &QLineEdit::textChanged, this, &CommandPalette::list);
  connect(search_, &QLineEdit::returnPressed, this, &CommandPalette::run);
  connect(found_, &QTreeWidget::itemClicked, this, &CommandPalette::run);
  connect(found_, &QTreeWidget::currentItemChanged, this,
          [this] { purpose_->setText(chosen() != nullptr ? purposeOf(*chosen()) : ""); });
  list();
  resize((QSize(40, 26) * fontMetrics().height()).boundedTo(window.size() * 0.9));
  move(window.mapToGlobal(QPoint((window.width() - width()) / 2, window.height() / 12)));
  search_->setFocus();
}

void CommandPalette::list() {
  const QStringList words = search_->text().split(' ', Qt::SkipEmptyParts);
  std::vector<std::tuple<bool, int, std::size_t>> ranked;  // what cannot be done now comes last
  for (std::size_t index = 0; index < commands_.size(); ++index) {
    if (const std::optional<int> rank = rankOf(commands_[index], words))
      ranked.emplace_back(!commands_[index].action->isEnabled(), *rank, index);
  }
  std::ranges::sort(ranked);
  found_->clear();
  for (const auto& [disabled, rank, index] : ranked) {
    const auto& [action, menu] = commands_[index];
    auto* item =
        new QTreeWidgetItem(found_, {action->iconText() + (action->isChecked() ? " ✓" : ""), menu,
                                     action->shortcut().toString(QKeySequence::NativeText)});
    item->setData(0, Qt::UserRole, qulonglong{index});
    item->setForeground(1, palette().placeholderText());
    item->setDisabled(disabled);
  }
  found_->setCurrentItem(found_->topLevelItem(0));
  if (ranked.empty()) purpose_->setText(Tr::tr("No command has those words."));
}

QAction* CommandPalette::chosen() const {
  const QTreeWidgetItem* item = found_->currentItem();
  return item != nullptr ? commands_.at(item->data(0, Qt::UserRole).toULongLong()).action : nullptr;
}

void CommandPalette::run() {
  QAction* action = chosen();
  if (action == nullptr || !action->isEnabled()) return;
  close();
  // Later, so that the focus has gone back to where the command is meant for.
  QMetaObject::invokeMethod(action, &QAction::trigger, Qt::QueuedConnection);
}

bool CommandPalette::eventFilter(QObject* /*watched*/, QEvent* event) {
  if (event->type() == QEvent::ShortcutOverride) event->accept();
  if (event->type() != QEvent::KeyPress) return false;
  const int key = dynamic_cast<QKeyEvent&>(*event).key();
  const bool moves =
      key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_PageUp || key == Qt::Key_PageDown;
  if (moves) QApplication::sendEvent(found_, event);
  return moves;
}

}  // namespace lifescope::ui
