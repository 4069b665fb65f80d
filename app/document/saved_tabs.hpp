#pragma once

#include <QString>
#include <optional>
#include <vector>

#include "app/document/opening.hpp"
#include "app/document/step_size.hpp"

namespace lifescope::ui {

/// A tab as it is kept from one start to the next.
struct SavedTab {
  enum class Kind { File, Soup, Copy };

  Kind kind = Kind::File;
  /// Only what its kind needs: a path, a recipe, or for a copy the pattern with its notes.
  Opening opening{};
  Point middle{};  ///< Of the view.
  double zoom = 1;
  Speed speed{};
  StepSize step{};
  bool current = false;
};

/// Replaces those that were saved before, and deletes the copies that those were read from. Throws
/// Error.
void saveTabs(const std::vector<SavedTab>& tabs, const QStringList& oldCopies);

struct ReopenedTabs {
  std::vector<SavedTab> tabs;  ///< Their openings are whole.
  QStringList failures;        ///< Of those that are left out.
  QStringList copies;          ///< The files that were read. No other may be deleted.
};

/// It reads their files, and so belongs in a job. Cancelling leaves out the rest, and a list that
/// cannot be read is set aside.
ReopenedTabs reopenTabs(const MemoryBudget& budget, const Progress& progress);
bool hasSavedTabs();

}  // namespace lifescope::ui
