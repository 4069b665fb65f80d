#pragma once

#include <QAbstractItemModel>
#include <list>
#include <vector>

#include "app/library/catalogue.hpp"

namespace lifescope::ui {

/// The library as a tree: favourites, recent files, and each shelf with its folders. During a
/// search it is a list of the patterns that match.
class LibraryModel : public QAbstractItemModel {
 public:
  enum Role {
    kKeyRole = Qt::UserRole,  ///< Tells a row from all others, and outlasts a reset.
    kCountRole,               ///< The patterns in a folder.
    kFavouriteRole,
  };

  const std::list<Shelf>& shelves() const { return shelves_; }
  /// It takes the place of one with the same folder.
  void addShelf(Shelf shelf);
  void removeShelf(const QString& folder);
  /// By their keys.
  void setFavourites(const QStringList& keys);
  void setRecentFiles(const QStringList& paths);
  /// Each of its words must be found.
  void setSearch(const QString& search);

  /// Null for a folder.
  const LibraryEntry* entryAt(const QModelIndex& index) const { return nodeAt(index).entry; }
  /// That of the shelf which the row is in. Empty if it has none.
  QString folderAt(const QModelIndex& index) const;

  QModelIndex index(int row, int column, const QModelIndex& parent) const override;
  QModelIndex parent(const QModelIndex& index) const override;
  int rowCount(const QModelIndex& parent) const override;
  int columnCount(const QModelIndex& /*parent*/) const override { return 1; }
  QVariant data(const QModelIndex& index, int role) const override;

 private:
  struct Node {
    QString title{};
    const LibraryEntry* entry = nullptr;
    const Shelf* shelf = nullptr;
    const char* icon = "folder";
    std::size_t parent = 0;
    int row = 0;
    int count = 0;
    std::vector<std::size_t> children{};
  };

  const Node& nodeAt(const QModelIndex& index) const { return nodes_.at(index.internalId()); }
  std::size_t addNode(std::size_t parent, Node node);
  void addTree(const Shelf& shelf, const char* icon);
  void addMatches();
  Shelf shelfOf(const QString& name, const QStringList& keys) const;
  void reset(const std::function<void()>& change);

  std::list<Shelf> shelves_;
  QStringList favouriteKeys_;
  QStringList recentPaths_;
  Shelf favourites_;
  Shelf recent_;
  QString search_;
  std::vector<Node> nodes_{1};  // the root first
};

}  // namespace lifescope::ui
