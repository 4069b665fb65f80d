#include "app/library/library_model.hpp"

#include <algorithm>
#include <utility>

#include "app/widgets/text.hpp"

namespace lifescope::ui {

void LibraryModel::reset(const std::function<void()>& change) {
  beginResetModel();
  change();
  shown_.clear();
  const QStringList words = filter_.search.toLower().split(' ', Qt::SkipEmptyParts);
  for (const Shelf& shelf : shelves_) {
    if (filter_.folder.value_or(shelf.folder) != shelf.folder) continue;
    for (const LibraryEntry& entry : shelf.entries) {
      const auto found = [&](const QString& word) { return entry.keywords.contains(word); };
      if ((filter_.category.isEmpty() || entry.category == filter_.category) &&
          std::ranges::all_of(words, found)) {
        shown_.push_back(&entry);
      }
    }
  }
  // Someone who types "glider" wants the glider, then the glider guns, then all that mention one.
  std::ranges::stable_partition(shown_, [&](const LibraryEntry* entry) {
    return std::ranges::all_of(words, [&](const QString& word) {
      return entry->title.contains(word, Qt::CaseInsensitive);
    });
  });
  endResetModel();
}

void LibraryModel::addShelf(Shelf shelf) {
  reset([&] {
    const auto old = std::ranges::find(shelves_, shelf.folder, &Shelf::folder);
    (old != shelves_.end() ? *old : shelves_.emplace_back()) = std::move(shelf);
  });
}

void LibraryModel::removeShelf(const QString& folder) {
  reset(
      [&] { std::erase_if(shelves_, [&](const Shelf& shelf) { return shelf.folder == folder; }); });
}

void LibraryModel::setFilter(const Filter& filter) {
  reset([&] { filter_ = filter; });
}

int LibraryModel::rowCount(const QModelIndex& parent) const {
  return parent.isValid() ? 0 : static_cast<int>(shown_.size());
}

QVariant LibraryModel::data(const QModelIndex& index, int role) const {
  if (!index.isValid()) return {};
  const LibraryEntry& entry = entryAt(index);
  if (role == Qt::DisplayRole) return entry.title;
  if (role == Qt::AccessibleDescriptionRole) return entry.description;
  return {};
}

}  // namespace lifescope::ui
