#pragma once

#include <QCache>
#include <QObject>
#include <deque>

#include "app/jobs/jobs.hpp"
#include "app/library/catalogue.hpp"
#include "core/life/frame.hpp"
#include "core/rules/rule.hpp"

namespace lifescope::ui {

struct Preview {
  Frame frame;   ///< Blank if there is none.
  QString line;  ///< For a file, what it says of itself, or why it cannot be read.
  bool failed = false;
  Rule rule{};
};

/// Reads the patterns that are on show, one at a time in the background, the latest wanted first.
class Previews : public QObject {
  Q_OBJECT

 public:
  /// `side` is the most pixels across a frame.
  explicit Previews(int side) : side_(side) {}

  /// Null until it has been read, which this starts.
  const Preview* of(const LibraryEntry& entry);
  void forget() { known_.clear(); }

 Q_SIGNALS:
  void arrived();

 private:
  void readNext();

  int side_;
  QCache<QString, Preview> known_{2000};
  std::deque<LibraryEntry> wanted_;
  std::optional<QString> reading_;
  Jobs jobs_;
};

}  // namespace lifescope::ui
