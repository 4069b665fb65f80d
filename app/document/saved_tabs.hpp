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

/// Replaces those that were saved before. Throws Error.
void saveTabs(const std::vector<SavedTab>& tabs);

struct ReopenedTabs {
  std::vector<SavedTab> tabs;  ///< Their openings are whole.
  QStringList failures;        ///< Of those that are left out.
};

/// It reads their files, and so belongs in a job. Throws Error if the list itself cannot be read.
ReopenedTabs reopenTabs(const MemoryBudget& budget, const Progress& progress);
bool hasSavedTabs();

}  // namespace lifescope::ui
