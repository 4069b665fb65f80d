#pragma once

#include <QLockFile>
#include <QString>
#include <memory>
#include <vector>

namespace lifescope::ui {

/// The place on the disk for one board's recovery copy. A lock keeps other running programs away
/// from it, so one that is found unlocked was left by a program that ended without closing it.
class RecoveryFolder {
 public:
  /// A new one. Nothing is made on the disk until prepare().
  RecoveryFolder();
  explicit RecoveryFolder(const QString& path);

  /// Those that hold a copy and belong to no running program, the oldest first. They are locked.
  static std::vector<std::shared_ptr<RecoveryFolder>> abandoned();

  QString file() const { return path_ + "/board"; }
  /// Throws Error.
  void prepare();
  void remove();

 private:
  QString path_;
  QLockFile lock_;
};

}  // namespace lifescope::ui
