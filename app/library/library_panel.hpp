#pragma once

#include <QMenu>
#include <QWidget>

#include "app/library/pattern_tree.hpp"
#include "app/widgets/search_field.hpp"
#include "app/widgets/translation.hpp"

namespace lifescope::ui {

/// Favourites, recent files, the classics, Golly's collection and the user's folders. Nothing is
/// listed until it is shown.
class LibraryPanel : public QWidget {
  Q_OBJECT

 public:
  LibraryPanel();
  ~LibraryPanel() override;

  void focusSearch();
  /// For when a file has been opened or saved.
  void refreshRecentFiles();
  PatternTree& tree() { return *tree_; }
  /// Each of its actions.
  QMenu& menu() { return *menu_; }

 Q_SIGNALS:
  /// Of the tree's current pattern.
  void pasteRequested();
  void noticed(const lifescope::ui::Notice& notice);

 protected:
  void showEvent(QShowEvent* /*event*/) override { listOnce(); }

 private:
  /// Returns the one that asks for a folder.
  QAction* addActions();
  void listOnce();
  void listAll();
  void list(const QString& name, const QString& folder, bool thenShowIt = false);
  void openShelf(const QString& folder);
  void addFolder(const QString& folder);
  void removeChosenFolder();
  void toggleFavourite();
  void refreshActions();

  QStringList folders_;
  LibraryModel model_;
  Previews previews_;
  SearchField* search_ = new SearchField(Tr::tr("Search patterns"));
  PatternTree* tree_ = new PatternTree(model_, previews_);
  QMenu* menu_ = new QMenu(Tr::tr("Pattern Li&brary"), this);
  QAction* paste_ = nullptr;
  QAction* favourite_ = nullptr;
  QAction* removeFolder_ = nullptr;
  Jobs jobs_;
};

}  // namespace lifescope::ui
