#pragma once

#include <QString>

#include "core/lab/history.hpp"

namespace lifescope::ui {

/// The versions of the kernel with that path or name, in the user's data folder.
class VersionStore {
 public:
  explicit VersionStore(const QString& identity);

  /// One that cannot be read is set aside, with a line in the log, and never written over.
  lab::History read() const;
  /// Adds to what is there now, which another window may have changed, and returns the whole.
  /// Throws Error.
  lab::History add(const std::vector<lab::Version>& versions) const;

 private:
  std::filesystem::path file_;
};

}  // namespace lifescope::ui
