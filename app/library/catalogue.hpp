#pragma once

#include <QString>
#include <optional>
#include <vector>

#include "app/document/opening.hpp"

namespace lifescope::ui {

/// A pattern of the library: a classic, or a file that has not been opened.
struct LibraryEntry {
  QString title;
  QString description;  ///< For a file, the folder that it is in.
  QString category;     ///< The folders within its shelf, as in "Life/Guns"; may be empty.
  QString path{};
  std::optional<formats::PatternFile> classic{};
  QString keywords{};  ///< All that a search looks at, in lower case.

  /// Its name among the favourites: its path, or as in "classic:Glider".
  QString key() const { return classic ? "classic:" + title : path; }
  /// Throws Error.
  Opening read(const Progress& progress) const;
};

/// The patterns from one source.
struct Shelf {
  QString name;
  QString folder;  ///< Empty for the classics.
  std::vector<LibraryEntry> entries;
  bool complete = true;

  static Shelf ofClassics();
  /// Lists the folder, so it belongs in a job. Throws Error.
  static Shelf ofFolder(const QString& name, const QString& folder, const Progress& progress);
};

}  // namespace lifescope::ui
