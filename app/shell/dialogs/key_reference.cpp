#include "app/shell/dialogs/key_reference.hpp"

#include <QDialogButtonBox>
#include <QHeaderView>
#include <QVBoxLayout>
#include <array>

#include "app/widgets/search_field.hpp"

namespace lifescope::ui {
namespace {

constexpr auto kOnTheBoard = std::to_array<std::array<const char*, 3>>({
    {"Wheel, pinch", "Zoom", "About the pointer"},
    {"Middle or right drag", "Pan", "With any tool"},
    {"Arrows", "Nudge or pan",
     "Move the paste or the selection one cell or, with neither, the view"},
    {"Shift+Arrows", "Nudge further", "Move the selection ten cells"},
    {"Ctrl+Arrows", "Pan", "Even while something is selected"},
    {"Drag in the selection", "Move", "With a selecting tool; hold Ctrl first to leave a copy"},
    {"Shift+Drag", "Add, or constrain", "Add to the selection; make a shape straight or square"},
    {"Click", "Land the paste", "With Shift, stamp it and keep it floating"},
});

void addKeys(QTreeWidgetItem& group, const QMenu& menu) {
  for (const QAction* action : menu.actions()) {
    if (action->menu() != nullptr) addKeys(group, *action->menu());
    QStringList keys;
    for (const QKeySequence& key : action->shortcuts())
      keys << key.toString(QKeySequence::NativeText);
    if (keys.empty()) continue;
    QString tip = action->toolTip();
    tip.remove(" (" + keys.front() + ")");
    new QTreeWidgetItem(&group, {keys.join(" or "), action->iconText(), tip});
  }
}

}  // namespace

KeyReference::KeyReference(QWidget* parent, const QMenuBar& menus) : QDialog(parent) {
  setWindowTitle("Keyboard Reference");
  setAttribute(Qt::WA_DeleteOnClose);
  tree_->setAccessibleName("Keys");
  tree_->setHeaderLabels({"Keys", "Action", "What it does"});
  tree_->setRootIsDecorated(false);
  tree_->setItemsExpandable(false);
  tree_->setIndentation(10);
  tree_->setSelectionMode(QAbstractItemView::NoSelection);
  tree_->setAlternatingRowColors(true);
  QTreeWidgetItem* board = addGroup("On the board");
  for (const auto& [keys, action, meaning] : kOnTheBoard)
    new QTreeWidgetItem(board, {keys, action, meaning});
  for (const QAction* menu : menus.actions()) addKeys(*addGroup(menu->iconText()), *menu->menu());
  tree_->expandAll();
  tree_->header()->resizeSections(QHeaderView::ResizeToContents);

  auto* search = new SearchField("Search keys");
  auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
  auto* layout = new QVBoxLayout(this);
  layout->addWidget(search);
  layout->addWidget(tree_);
  layout->addWidget(buttons);
  connect(search, &QLineEdit::textChanged, this, &KeyReference::filter);
  connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
  resize(QSize(tree_->header()->length() + 50, 620).boundedTo(parent->size()));
}

QTreeWidgetItem* KeyReference::addGroup(const QString& title) {
  auto* group = new QTreeWidgetItem(tree_, {title});
  QFont bold = font();
  bold.setBold(true);
  group->setFont(0, bold);
  return group;
}

void KeyReference::filter(const QString& search) {
  for (int index = 0; index < tree_->topLevelItemCount(); ++index) {
    QTreeWidgetItem* group = tree_->topLevelItem(index);
    group->setHidden(true);
    for (int row = 0; row < group->childCount(); ++row) {
      QTreeWidgetItem* item = group->child(row);
      const QString words = item->text(0) + " " + item->text(1) + " " + item->text(2);
      item->setHidden(!words.contains(search.trimmed(), Qt::CaseInsensitive));
      if (!item->isHidden()) group->setHidden(false);
    }
  }
}

}  // namespace lifescope::ui
