#pragma once

#include <QTimer>
#include <memory>

#include "app/document/document.hpp"
#include "app/document/recovery_folder.hpp"

namespace lifescope::ui {

/// Keeps a recovery copy of a document for as long as that has unsaved edits. The copy outlives
/// the keeper, unless discard() was called.
class RecoveryKeeper : public QObject {
 public:
  explicit RecoveryKeeper(Document& document);
  ~RecoveryKeeper() override;

  /// For a document that was recovered from this folder.
  void adopt(std::shared_ptr<RecoveryFolder> folder) { folder_ = std::move(folder); }
  /// The user has saved the edits, or chosen to lose them.
  void discard();
  /// Brings the copy up to date without the usual delay, and then calls `then`, even if it failed.
  void writeNow(const std::function<void()>& then);

 private:
  void update();
  void write();

  Document& document_;
  std::shared_ptr<RecoveryFolder> folder_ = std::make_shared<RecoveryFolder>();
  QTimer delay_;
  Job lastWrite_;
  bool discarded_ = false;
  bool failing_ = false;
  std::unique_ptr<Jobs> writing_ = std::make_unique<Jobs>();  // apart, so that Esc leaves it be
};

}  // namespace lifescope::ui
