#include "app/library/library_panel.hpp"

#include <QDir>
#include <QToolButton>
#include <QVBoxLayout>
#include <utility>

#include "app/theme/icons.hpp"
#include "app/widgets/keys.hpp"
#include "app/widgets/text.hpp"
#include "core/library/folders.hpp"

namespace lifescope::ui {
namespace {

QString nameOf(const QString& folder) {
  const QString name = QDir(folder).dirName();
  return name.isEmpty() ? folder : name;
}

}  // namespace

LibraryPanel::LibraryPanel(QStringList folders)
    : folders_(std::move(folders)),
      paste_("&Paste the Chosen Pattern"),
      addFolder_(icon("folder"), "&Add a Folder…"),
      removeFolder_("&Remove the Chosen Folder"),
      refresh_("&List the Folders Again") {
  paste_.setShortcut(QKeySequence("Ctrl+Shift+V"));
  paste_.setToolTip("Float the pattern that is chosen in the library under the pointer");
  addFolder_.setToolTip("Show the patterns of a folder of yours in the library");
  removeFolder_.setToolTip("Take the folder out of the library. Its files stay where they are.");
  refresh_.setToolTip("Look for new and changed files");
  removeFolder_.setEnabled(false);
  paste_.setEnabled(false);
  category_->setAccessibleName("Category");
  category_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
  category_->setMaxVisibleItems(30);
  keepPopupKeys(*category_);
  list_->setContextMenuPolicy(Qt::ActionsContextMenu);
  list_->addActions(menuActions());
  search_->leadTo(*list_);

  auto* add = new QToolButton;
  add->setDefaultAction(&addFolder_);
  add->setAccessibleName("Add a folder");
  add->setAutoRaise(true);
  QLabel* hint = plainLabel("Click to open, or drag onto the board.");
  hint->setForegroundRole(QPalette::PlaceholderText);
  hint->setAlignment(Qt::AlignCenter);
  hint->setWordWrap(true);
  auto* top = new QGridLayout;
  top->setContentsMargins(6, 6, 6, 0);
  top->addWidget(search_, 0, 0, 1, 2);
  top->addWidget(category_, 1, 0);
  top->addWidget(add, 1, 1);
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins(0, 0, 0, 6);
  layout->addLayout(top);
  layout->addWidget(list_, 1);
  layout->addWidget(hint);

  connect(search_, &QLineEdit::textChanged, this, &LibraryPanel::applyFilter);
  connect(search_, &QLineEdit::returnPressed, this, [this] {
    if (list_->currentIndex().isValid()) Q_EMIT list_->chosen(list_->currentIndex());
  });
  connect(category_, &QComboBox::activated, this, &LibraryPanel::applyFilter);
  connect(list_->selectionModel(), &QItemSelectionModel::currentChanged, this,
          [this](const QModelIndex& index) { paste_.setEnabled(index.isValid()); });
  connect(&paste_, &QAction::triggered, this, [this] {
    if (list_->currentIndex().isValid()) Q_EMIT pasteRequested(list_->currentIndex());
  });
  connect(&removeFolder_, &QAction::triggered, this, &LibraryPanel::removeChosenFolder);
  connect(&refresh_, &QAction::triggered, this, &LibraryPanel::listAll);
  connect(&jobs_, &Jobs::noticed, this, &LibraryPanel::noticed);
}

LibraryPanel::~LibraryPanel() {
  delete list_;  // before its model
}

void LibraryPanel::paintEvent(QPaintEvent* /*event*/) {
  // Behind another panel's tab it counts as shown, but is not painted.
  if (model_.shelves().empty())
    QMetaObject::invokeMethod(this, &LibraryPanel::listOnce, Qt::QueuedConnection);
}

void LibraryPanel::listOnce() {
  if (model_.shelves().empty()) listAll();
}

void LibraryPanel::focusSearch() {
  listOnce();
  search_->setFocus();
  search_->selectAll();
}

void LibraryPanel::listAll() {
  previews_.forget();
  model_.addShelf(Shelf::ofClassics());
  const auto start = [this](const QString& name, const QString& folder) {
    // Empty for now, it keeps its place in the order, and can be removed if it cannot be listed.
    model_.addShelf({name, folder, {}});
    list(name, folder);
  };
  for (const QString& folder : std::as_const(folders_)) start(nameOf(folder), folder);
  if (const auto golly = library::gollyFolder()) start("Golly's collection", qtPath(*golly));
  fillCategories(category_->currentData().toStringList());
}

void LibraryPanel::list(const QString& name, const QString& folder, bool thenShowIt) {
  jobs_.start("Listing " + name, [this, name, folder, thenShowIt](const Progress& progress) {
    auto shelf = std::make_shared<Shelf>(Shelf::ofFolder(name, folder, progress));
    return [this, shelf, folder, thenShowIt] {
      if (std::ranges::count(model_.shelves(), folder, &Shelf::folder) == 0) return;  // removed
      if (!shelf->complete) {
        Q_EMIT noticed(
            {Notice::Severity::Warning, QString("Only %1 of the patterns in %2 are listed.")
                                            .arg(qt(formatCount(shelf->entries.size())), folder)});
      }
      model_.addShelf(std::move(*shelf));
      fillCategories(thenShowIt ? QStringList{folder, ""}
                                : category_->currentData().toStringList());
    };
  });
}

void LibraryPanel::addFolder(const QString& folder) {
  listOnce();
  if (!folders_.contains(folder)) Q_EMIT foldersChanged(folders_ << folder);
  model_.addShelf({nameOf(folder), folder, {}});
  search_->clear();
  list(nameOf(folder), folder, true);
}

void LibraryPanel::removeChosenFolder() {
  const QString folder = category_->currentData().toStringList().value(0);
  if (folders_.removeAll(folder) == 0) return;
  Q_EMIT foldersChanged(folders_);
  model_.removeShelf(folder);
  fillCategories({});
}

void LibraryPanel::fillCategories(const QStringList& chosen) {
  category_->clear();
  category_->addItem("All patterns", QStringList());
  for (const Shelf& shelf : model_.shelves()) {
    category_->addItem(shelf.name + " (" + qt(formatCount(shelf.entries.size())) + ")",
                       QStringList{shelf.folder, ""});
    for (const QString& name : shelf.categories())
      category_->addItem("    " + name, QStringList{shelf.folder, name});
  }
  category_->setCurrentIndex(std::max(0, category_->findData(chosen)));
  applyFilter();
}

void LibraryPanel::applyFilter() {
  const QStringList chosen = category_->currentData().toStringList();
  model_.setFilter({search_->text(), chosen.empty() ? std::nullopt : std::optional(chosen.front()),
                    chosen.value(1)});
  removeFolder_.setEnabled(folders_.contains(chosen.value(0)));
  if (!search_->text().isEmpty()) list_->setCurrentIndex(model_.index(0));
  paste_.setEnabled(list_->currentIndex().isValid());
}

}  // namespace lifescope::ui
