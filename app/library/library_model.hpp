#pragma once

#include <QAbstractListModel>
#include <vector>

#include "app/library/catalogue.hpp"

namespace lifescope::ui {

/// The library's patterns that pass a filter, shelf by shelf.
class LibraryModel : public QAbstractListModel {
 public:
  struct Filter {
    QString search{};                 ///< Each of its words must be found.
    std::optional<QString> folder{};  ///< That of the one shelf to show.
    QString category{};
  };

  const std::vector<Shelf>& shelves() const { return shelves_; }
  /// It takes the place of one with the same folder.
  void addShelf(Shelf shelf);
  void removeShelf(const QString& folder);
  void setFilter(const Filter& filter);

  const LibraryEntry& entryAt(const QModelIndex& index) const { return *shown_.at(index.row()); }
  int rowCount(const QModelIndex& parent) const override;
  QVariant data(const QModelIndex& index, int role) const override;

 private:
  void reset(const std::function<void()>& change);

  std::vector<Shelf> shelves_;
  Filter filter_;
  std::vector<const LibraryEntry*> shown_;
};

}  // namespace lifescope::ui
