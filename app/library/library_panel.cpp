#include "app/library/library_panel.hpp"

#include <QDir>
#include <QVBoxLayout>

#include "app/library/pattern_delegate.hpp"
#include "app/settings/settings.hpp"
#include "app/widgets/actions.hpp"
#include "app/widgets/menu_button.hpp"
#include "app/widgets/questions.hpp"
#include "app/widgets/text.hpp"
#include "core/library/folders.hpp"

namespace lifescope::ui {
namespace {

QString shelfNameOf(const QString& folder) {
  const QString name = QDir(folder).dirName();
  return name.isEmpty() ? folder : name;
}

}  // namespace

LibraryPanel::LibraryPanel()
    : folders_(Settings().libraryFolders()),
      previews_(qRound((PatternDelegate::kThumbnailSide - 4) * devicePixelRatio())) {
  QToolButton* add = actionButton(addActions());
  add->setAutoRaise(true);
  tree_->setContextMenuPolicy(Qt::ActionsContextMenu);
  tree_->addActions(menu_->actions());
  search_->leadTo(*tree_);
  setFocusProxy(search_);
  QLabel* hint = plainLabel(Tr::tr("Click to open, or drag onto the board."));
  hint->setForegroundRole(QPalette::PlaceholderText);
  hint->setAlignment(Qt::AlignCenter);
  hint->setWordWrap(true);
  auto* top = new QHBoxLayout;
  top->setContentsMargins(6, 6, 6, 0);
  top->addWidget(search_, 1);
  top->addWidget(add);
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins(0, 0, 0, 4);
  layout->setSpacing(4);
  layout->addLayout(top);
  layout->addWidget(tree_, 1);
  layout->addWidget(hint);

  connect(search_, &QLineEdit::textChanged, this, [this](const QString& search) {
    model_.setSearch(search);
    tree_->scrollToTop();
    if (!search.isEmpty()) tree_->setCurrentIndex(model_.index(0, 0, {}));
  });
  connect(search_, &QLineEdit::returnPressed, this, [this] {
    if (tree_->currentEntry() != nullptr) Q_EMIT tree_->chosen();
  });
  connect(tree_->selectionModel(), &QItemSelectionModel::currentChanged, this,
          &LibraryPanel::refreshActions);
  connect(&model_, &QAbstractItemModel::modelReset, this, &LibraryPanel::refreshActions);
  connect(tree_, &PatternTree::starClicked, this, &LibraryPanel::toggleFavourite);
  connect(&jobs_, &Jobs::noticed, this, &LibraryPanel::noticed);
  refreshActions();
}

LibraryPanel::~LibraryPanel() {
  delete tree_;  // before its model
}

QAction* LibraryPanel::addActions() {
  menu_->setToolTipsVisible(true);
  paste_ =
      ui::addAction(menu_,
                    {"library-paste", Tr::tr("&Paste the Chosen Pattern"), "Ctrl+Shift+V",
                     Tr::tr("Float the pattern that is chosen in the library under the pointer")},
                    [this] { Q_EMIT pasteRequested(); });
  favourite_ =
      ui::addAction(menu_,
                    {"library-favourite", Tr::tr("Fa&vourite"), "Ctrl+Shift+F",
                     Tr::tr("Keep the chosen pattern among the favourites, or take it out")},
                    [this] { toggleFavourite(); });
  favourite_->setCheckable(true);
  QAction* add =
      ui::addAction(menu_,
                    {"library-add-folder", Tr::tr("&Add a Folder…"), "",
                     Tr::tr("Show the patterns of a folder of yours in the library"), "add-folder"},
                    [this] {
                      askForFiles(*window(), *this, Tr::tr("Add a Folder to the Library"), {},
                                  QFileDialog::Directory,
                                  [this](const QStringList& paths) { addFolder(paths.front()); });
                    });
  removeFolder_ =
      ui::addAction(menu_,
                    {"library-remove-folder", Tr::tr("&Remove the Chosen Folder"), "",
                     Tr::tr("Take the folder out of the library. Its files stay where they are.")},
                    [this] { removeChosenFolder(); });
  ui::addAction(menu_,
                {"library-list-again", Tr::tr("&List the Folders Again"), "",
                 Tr::tr("Look for new and changed files")},
                [this] { listAll(); });
  return add;
}

void LibraryPanel::focusSearch() {
  search_->setFocus();
  search_->selectAll();
}

void LibraryPanel::refreshRecentFiles() {
  model_.setRecentFiles(Settings().recentFiles());
}

void LibraryPanel::listOnce() {
  if (!model_.shelves().empty()) return;
  listAll();
  openShelf({});
}

void LibraryPanel::listAll() {
  previews_.forget();
  model_.setFavourites(Settings().favourites());
  refreshRecentFiles();
  model_.addShelf(Shelf::ofClassics());
  for (const QString& folder : std::as_const(folders_)) list(shelfNameOf(folder), folder);
  if (const auto golly = library::gollyFolder()) list(Tr::tr("Golly's collection"), qtPath(*golly));
}

void LibraryPanel::list(const QString& name, const QString& folder, bool thenShowIt) {
  // Empty for now, it keeps its place in the order, and can be removed if it cannot be listed.
  model_.addShelf({name, folder, {}});
  jobs_.start(Tr::tr("Listing %1").arg(name),
              [this, name, folder, thenShowIt](const Progress& progress) {
                auto shelf = std::make_shared<Shelf>(Shelf::ofFolder(name, folder, progress));
                return [this, shelf, folder, thenShowIt] {
                  if (std::ranges::count(model_.shelves(), folder, &Shelf::folder) == 0)
                    return;  // removed
                  if (!shelf->complete) {
                    Q_EMIT noticed({Notice::Severity::Warning,
                                    Tr::tr("Only %1 of the patterns in %2 are listed.")
                                        .arg(qt(formatCount(shelf->entries.size())), folder)});
                  }
                  model_.addShelf(std::move(*shelf));
                  if (thenShowIt) openShelf(folder);
                };
              });
}

void LibraryPanel::openShelf(const QString& folder) {
  // From the end, since the favourites and the recent files have no folder either.
  for (int row = model_.rowCount({}) - 1; row >= 0; --row) {
    const QModelIndex shelf = model_.index(row, 0, {});
    if (model_.folderAt(shelf) != folder) continue;
    tree_->expand(shelf);
    return tree_->setCurrentIndex(shelf);
  }
}

void LibraryPanel::addFolder(const QString& folder) {
  listOnce();
  if (!folders_.contains(folder)) Settings().setLibraryFolders(folders_ << folder);
  search_->clear();
  list(shelfNameOf(folder), folder, true);
}

void LibraryPanel::removeChosenFolder() {
  const QString folder = model_.folderAt(tree_->currentIndex());
  if (folders_.removeAll(folder) == 0) return;
  Settings().setLibraryFolders(folders_);
  model_.removeShelf(folder);
}

void LibraryPanel::toggleFavourite() {
  const QString key = tree_->currentEntry()->key();
  QStringList keys = Settings().favourites();
  if (keys.removeAll(key) == 0) keys << key;
  Settings().setFavourites(keys);
  model_.setFavourites(keys);
}

void LibraryPanel::refreshActions() {
  const QModelIndex current = tree_->currentIndex();
  for (QAction* action : {paste_, favourite_}) action->setEnabled(tree_->currentEntry() != nullptr);
  favourite_->setChecked(current.data(LibraryModel::kFavouriteRole).toBool());
  removeFolder_->setEnabled(folders_.contains(model_.folderAt(current)));
}

}  // namespace lifescope::ui
