#pragma once

#include <QAction>
#include <QComboBox>
#include <QWidget>

#include "app/library/pattern_list.hpp"
#include "app/widgets/search_field.hpp"

namespace lifescope::ui {

/// The classics, Golly's collection and the user's folders. Nothing is listed until it is shown.
class LibraryPanel : public QWidget {
  Q_OBJECT

 public:
  explicit LibraryPanel(QStringList folders);
  ~LibraryPanel() override;

  void addFolder(const QString& folder);
  void focusSearch();
  PatternList& list() { return *list_; }
  const LibraryEntry& entryAt(const QModelIndex& index) const { return model_.entryAt(index); }
  /// For the menus. The first asks for a folder; the others act on what is chosen in the panel.
  QAction* addFolderAction() { return &addFolder_; }
  QList<QAction*> menuActions() { return {&paste_, &addFolder_, &removeFolder_, &refresh_}; }

 Q_SIGNALS:
  void pasteRequested(const QModelIndex& index);
  void foldersChanged(const QStringList& folders);
  void noticed(const lifescope::ui::Notice& notice);

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  void listOnce();
  void listAll();
  void list(const QString& name, const QString& folder, bool thenShowIt = false);
  void fillCategories(const QStringList& chosen);
  void applyFilter();
  void removeChosenFolder();

  QStringList folders_;
  LibraryModel model_;
  Previews previews_;
  SearchField* search_ = new SearchField("Search patterns");
  QComboBox* category_ = new QComboBox;
  PatternList* list_ = new PatternList(model_, previews_);
  QAction paste_;
  QAction addFolder_;
  QAction removeFolder_;
  QAction refresh_;
  Jobs jobs_;
};

}  // namespace lifescope::ui
