#pragma once

#include <QMimeData>
#include <QObject>
#include <optional>

#include "app/document/document.hpp"
#include "core/editing/clip.hpp"

namespace lifescope::ui {

/// Cells to paste, and the rule that they came from.
struct Cutting {
  Clip clip;
  std::optional<Rule> rule;  ///< Empty if the text named none.

  /// Throws Error if the file has no live cells.
  static Cutting of(const formats::PatternFile& file);
};

/// What a drop or the clipboard holds, copied out so that it can be read in a job.
struct Offer {
  QStringList files;
  QString text;  ///< It counts only if there are no files.

  static Offer of(const QMimeData* data);
};

/// The system's clipboard, which holds RLE. What the program copied itself is kept as it was too,
/// with the selection's shape and margins, for as long as the clipboard has that text.
class Clipboard : public QObject {
 public:
  /// More than this would stall the window, and whatever program it was pasted into.
  static constexpr std::size_t kMostTextBytes = std::size_t{16} << 20;

  /// The selection or, with none, the whole pattern.
  void copy(Document& document);
  /// A failure is a notice on the document.
  void read(Document& document, const std::function<void(const Cutting&)>& use);

 private:
  std::optional<Cutting> own_;
  QString ownText_;
  Job copy_;
};

}  // namespace lifescope::ui
