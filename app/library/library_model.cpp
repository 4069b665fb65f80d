#include "app/library/library_model.hpp"

#include <QFileInfo>
#include <map>

#include "app/theme/icons.hpp"
#include "app/widgets/translation.hpp"

namespace lifescope::ui {

std::size_t LibraryModel::addNode(std::size_t parent, Node node) {
  node.parent = parent;
  node.row = static_cast<int>(nodes_[parent].children.size());
  for (std::size_t above = parent; node.entry != nullptr && above != 0;
       above = nodes_[above].parent)
    ++nodes_[above].count;
  nodes_[parent].children.push_back(nodes_.size());
  nodes_.push_back(std::move(node));
  return nodes_.size() - 1;
}

void LibraryModel::addTree(const Shelf& shelf, const char* icon) {
  std::map<QString, std::size_t> folders{
      {"", addNode(0, {.title = shelf.name, .shelf = &shelf, .icon = icon})}};
  // Folders come before the patterns beside them.
  for (const LibraryEntry& entry : shelf.entries) {
    if (folders.contains(entry.category)) continue;
    QString path;
    for (const QString& name : entry.category.split('/')) {
      const std::size_t parent = folders.at(path);
      path += (path.isEmpty() ? "" : "/") + name;
      if (!folders.contains(path))
        folders[path] = addNode(parent, {.title = name, .shelf = &shelf});
    }
  }
  for (const LibraryEntry& entry : shelf.entries)
    addNode(folders.at(entry.category), {entry.title, &entry, &shelf});
}

void LibraryModel::addMatches() {
  const QStringList words = search_.toLower().split(' ', Qt::SkipEmptyParts);
  const auto hasAll = [&](const QString& text) {
    return std::ranges::all_of(
        words, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
  };
  // Someone who types "glider" wants the glider, then the glider guns, then all that mention one.
  for (const bool inTitle : {true, false}) {
    for (const Shelf& shelf : shelves_) {
      for (const LibraryEntry& entry : shelf.entries) {
        if (hasAll(entry.keywords) && hasAll(entry.title) == inTitle)
          addNode(0, {entry.title, &entry, &shelf});
      }
    }
  }
}

Shelf LibraryModel::shelfOf(const QString& name, const QStringList& keys) const {
  Shelf shelf{name, {}, {}};
  const auto classics = std::ranges::find(shelves_, QString(), &Shelf::folder);
  for (const QString& key : keys) {
    if (const QFileInfo file(key); file.isAbsolute()) {
      shelf.entries.push_back({file.fileName(), file.path(), {}, key});
    } else if (classics != shelves_.end()) {
      const auto found = std::ranges::find(classics->entries, key, &LibraryEntry::key);
      if (found != classics->entries.end()) shelf.entries.emplace_back(*found).category.clear();
    }
  }
  return shelf;
}

void LibraryModel::reset(const std::function<void()>& change) {
  beginResetModel();
  change();
  nodes_ = {Node{}};
  favourites_ = shelfOf(Tr::tr("Favourites"), favouriteKeys_);
  recent_ = shelfOf(Tr::tr("Recent files"), recentPaths_);
  if (!search_.trimmed().isEmpty()) {
    addMatches();
  } else if (!shelves_.empty()) {
    addTree(favourites_, "star");
    addTree(recent_, "recent");
    for (const Shelf& shelf : shelves_) addTree(shelf, "folder");
  }
  endResetModel();
}

void LibraryModel::addShelf(Shelf shelf) {
  reset([&] {
    const auto old = std::ranges::find(shelves_, shelf.folder, &Shelf::folder);
    (old != shelves_.end() ? *old : shelves_.emplace_back()) = std::move(shelf);
  });
}

void LibraryModel::removeShelf(const QString& folder) {
  reset([&] { shelves_.remove_if([&](const Shelf& shelf) { return shelf.folder == folder; }); });
}

void LibraryModel::setFavourites(const QStringList& keys) {
  if (keys != favouriteKeys_) reset([&] { favouriteKeys_ = keys; });
}

void LibraryModel::setRecentFiles(const QStringList& paths) {
  if (paths != recentPaths_) reset([&] { recentPaths_ = paths; });
}

void LibraryModel::setSearch(const QString& search) {
  reset([&] { search_ = search; });
}

QString LibraryModel::folderAt(const QModelIndex& index) const {
  return index.isValid() ? nodeAt(index).shelf->folder : QString();
}

QModelIndex LibraryModel::index(int row, int column, const QModelIndex& parent) const {
  return hasIndex(row, column, parent) ? createIndex(row, column, nodeAt(parent).children[row])
                                       : QModelIndex();
}

QModelIndex LibraryModel::parent(const QModelIndex& index) const {
  const std::size_t above = nodeAt(index).parent;
  return above != 0 ? createIndex(nodes_[above].row, 0, above) : QModelIndex();
}

int LibraryModel::rowCount(const QModelIndex& parent) const {
  return static_cast<int>(nodeAt(parent).children.size());
}

QVariant LibraryModel::data(const QModelIndex& index, int role) const {
  if (!index.isValid()) return {};
  const Node& node = nodeAt(index);
  if (role == Qt::DisplayRole) return node.title;
  if (role == kKeyRole)
    return index.parent().data(kKeyRole).toString() + '\n' + node.shelf->folder +
           (node.entry != nullptr ? node.entry->key() : node.title);
  if (node.entry != nullptr) {
    if (role == Qt::AccessibleDescriptionRole) return node.entry->description;
    return role == kFavouriteRole ? favouriteKeys_.contains(node.entry->key()) : QVariant();
  }
  if (role == Qt::DecorationRole) return icon(node.icon);
  return role == kCountRole ? node.count : QVariant();
}

}  // namespace lifescope::ui
