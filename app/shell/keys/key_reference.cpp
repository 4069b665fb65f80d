#include "app/shell/keys/key_reference.hpp"

#include <QDialogButtonBox>
#include <QHeaderView>
#include <QVBoxLayout>

#include "app/theme/theme.hpp"
#include "app/widgets/search_field.hpp"
#include "app/widgets/text.hpp"

namespace lifescope::ui {
namespace {

QList<QStringList> gesturesOnTheBoard() {
  return {{Tr::tr("Wheel, pinch"), Tr::tr("Zoom"), Tr::tr("About the pointer")},
          {Tr::tr("Middle or right drag"), Tr::tr("Pan"), Tr::tr("With any tool")},
          {Tr::tr("Right click"), Tr::tr("Menu"),
           Tr::tr("What can be done with the selection or the board")},
          {Tr::tr("Arrows"), Tr::tr("Nudge or pan"),
           Tr::tr("Move the paste or the selection one cell or, with neither, the view")},
          {Tr::tr("Shift+Arrows"), Tr::tr("Nudge further"), Tr::tr("Move the selection ten cells")},
          {Tr::tr("Ctrl+Arrows"), Tr::tr("Pan"), Tr::tr("Even while something is selected")},
          {Tr::tr("Drag in the selection"), Tr::tr("Move"),
           Tr::tr("With a selecting tool; hold Ctrl first to leave a copy")},
          {Tr::tr("Shift+Drag"), Tr::tr("Add, or constrain"),
           Tr::tr("Add to the selection; make a shape straight or square")},
          {Tr::tr("Click"), Tr::tr("Land the paste"),
           Tr::tr("With Shift, stamp it and keep it floating")}};
}

QString keysText(const QAction& action) {
  QStringList keys;
  for (const QKeySequence& key : action.shortcuts()) keys << key.toString(QKeySequence::NativeText);
  return keys.join(Tr::tr(" or "));
}

}  // namespace

KeyReference::KeyReference(QWidget* parent, KeyBindings& bindings)
    : QDialog(parent), bindings_(bindings), conflict_(plainLabel()) {
  setWindowTitle(Tr::tr("Keys"));
  setAttribute(Qt::WA_DeleteOnClose);
  tree_->setAccessibleName(Tr::tr("Keys"));
  tree_->setHeaderLabels({Tr::tr("Keys"), Tr::tr("Action"), Tr::tr("What it does")});
  tree_->setRootIsDecorated(false);
  tree_->setItemsExpandable(false);
  tree_->setIndentation(10);
  tree_->setAlternatingRowColors(true);
  conflict_->setAccessibleName(Tr::tr("Conflict"));
  conflict_->setWordWrap(true);
  listActions();
  auto* search = new SearchField(Tr::tr("Search keys"));
  search->leadTo(*tree_);
  auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
  QPushButton* resetAll = buttons->addButton(Tr::tr("Reset A&ll"), QDialogButtonBox::ResetRole);
  resetAll->setAutoDefault(false);
  auto* layout = new QVBoxLayout(this);
  layout->addWidget(search);
  layout->addWidget(tree_, 1);
  layout->addLayout(makeEditor());
  layout->addWidget(conflict_);
  layout->addWidget(buttons);
  connect(search, &QLineEdit::textChanged, this, &KeyReference::filter);
  connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
  connect(resetAll, &QPushButton::clicked, this, [this] {
    bindings_.resetAll();
    refresh();
  });
  connect(tree_, &QTreeWidget::currentItemChanged, this, &KeyReference::refresh);
  connect(tree_, &QTreeWidget::itemDoubleClicked, key_, qOverload<>(&QWidget::setFocus));
  refresh();
  tree_->header()->resizeSections(QHeaderView::ResizeToContents);
  resize(QSize(tree_->header()->length() + 50, 620).boundedTo(parent->size()));
}

QTreeWidgetItem* KeyReference::addGroup(const QString& title) {
  auto* group = new QTreeWidgetItem(tree_, {title});
  QFont bold = font();
  bold.setBold(true);
  group->setFont(0, bold);
  group->setFirstColumnSpanned(true);
  return group;
}

void KeyReference::listActions() {
  QTreeWidgetItem* board = addGroup(Tr::tr("On the board"));
  for (const QStringList& gesture : gesturesOnTheBoard()) new QTreeWidgetItem(board, gesture);
  std::map<QString, QTreeWidgetItem*> groups;
  for (const auto& [action, menu] : bindings_.commands()) {
    if (!groups.contains(menu)) groups[menu] = addGroup(menu);
    actions_[new QTreeWidgetItem(groups[menu], {"", action->iconText(), purposeOf(*action)})] =
        action;
  }
  tree_->expandAll();
}

QLayout* KeyReference::makeEditor() {
  auto* row = new QHBoxLayout;
  auto* label = new QLabel(Tr::tr("&New key"));
  label->setBuddy(key_);
  key_->setAccessibleName(Tr::tr("New key"));
  row->addWidget(label);
  row->addWidget(key_, 1);
  const auto addButton = [this, row](
                             const QString& text,
                             const std::function<QList<QKeySequence>(const QAction&)>& keysFor) {
    auto* button = new QPushButton(text);
    button->setAutoDefault(false);
    connect(button, &QPushButton::clicked, this,
            [this, keysFor] { bindChosen(keysFor(*chosen())); });
    row->addWidget(button);
    return button;
  };
  needingKey_ = {addButton(Tr::tr("&Replace"),
                           [this](const QAction& /*action*/) { return QList{key_->key()}; }),
                 addButton(Tr::tr("&Add"), [this](const QAction& action) {
                   return action.shortcuts() << key_->key();
                 })};
  needingAction_ = {
      addButton(Tr::tr("N&o Key"), [](const QAction& /*action*/) { return QList<QKeySequence>(); }),
      addButton(Tr::tr("&Usual Keys"), usualKeysOf)};
  connect(key_, &QLineEdit::textChanged, this, &KeyReference::refresh);
  return row;
}

QAction* KeyReference::chosen() const {
  const auto found = actions_.find(tree_->currentItem());
  return found != actions_.end() ? found->second : nullptr;
}

void KeyReference::bindChosen(const QList<QKeySequence>& keys) {
  bindings_.bind(*chosen(), keys);
  key_->clear();
  refresh();
}

void KeyReference::refresh() {
  const QAction* action = chosen();
  const QKeySequence key = key_->key();
  const QList<QAction*> rivals =
      action != nullptr ? bindings_.rivalsFor(*action, key) : QList<QAction*>();
  const QColor alarm = Theme::of(palette()).error;
  for (const auto& [item, each] : actions_) {
    QFont style = font();
    style.setBold(each->shortcuts() != usualKeysOf(*each));
    item->setFont(0, style);
    item->setText(0, keysText(*each));
    item->setData(0, Qt::ForegroundRole, rivals.contains(each) ? alarm : QVariant());
  }
  const QString name = key.toString(QKeySequence::NativeText);
  const bool reserved = bindings_.isReserved(key);
  conflict_->setText(
      action == nullptr ? Tr::tr("Select an action to change its keys.")
                        : Tr::tr("Click the field, and press the new key. Changed keys are bold."));
  if (!rivals.empty())
    conflict_->setText(
        Tr::tr("%1 is a key of %2, which would lose it.").arg(name, rivals.front()->iconText()));
  if (reserved) conflict_->setText(Tr::tr("%1 is needed by the board or the menus.").arg(name));
  QPalette colours;
  if (reserved || !rivals.empty()) colours.setColor(QPalette::WindowText, alarm);
  conflict_->setPalette(colours);
  key_->setEnabled(action != nullptr);
  for (QPushButton* button : std::as_const(needingAction_)) button->setEnabled(action != nullptr);
  for (QPushButton* button : std::as_const(needingKey_))
    button->setEnabled(action != nullptr && !key.isEmpty() && !reserved &&
                       !action->shortcuts().contains(key));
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
