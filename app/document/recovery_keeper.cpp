#include "app/document/recovery_keeper.hpp"

#include <utility>

#include "app/widgets/text.hpp"
#include "core/formats/recovery.hpp"

namespace lifescope::ui {
namespace {

constexpr std::chrono::milliseconds kDelay(1500);
constexpr std::chrono::milliseconds kDelayWhileWriting(200);
constexpr std::chrono::seconds kDelayAfterFailure(30);

}  // namespace

RecoveryKeeper::RecoveryKeeper(Document& document) : document_(document) {
  delay_.setSingleShot(true);
  connect(&delay_, &QTimer::timeout, this, &RecoveryKeeper::update);
  connect(&document, &Document::workChanged, this, [this] {
    // Later edits do not put it off, or someone who kept drawing would never get a copy.
    if (!document_.mayBeModified()) {
      update();
    } else if (!delay_.isActive()) {
      delay_.start(kDelay);
    }
  });
  connect(writing_.get(), &Jobs::noticed, this, [this](Notice notice) {
    delay_.start(kDelayAfterFailure);
    if (std::exchange(failing_, true) || discarded_) return;
    notice.severity = Notice::Severity::Warning;
    notice.text = Tr::tr("No recovery copy could be written, so save soon: %1").arg(notice.text);
    Q_EMIT document_.noticed(notice);
  });
}

RecoveryKeeper::~RecoveryKeeper() {
  writing_.reset();
  if (discarded_) folder_->remove();
}

void RecoveryKeeper::discard() {
  discarded_ = true;
  writing_->cancelAll();
  if (!writing_->busy()) folder_->remove();
}

void RecoveryKeeper::update() {
  if (discarded_) return;
  if (writing_->busy()) {
    delay_.start(kDelayWhileWriting);
  } else if (!document_.mayBeModified()) {
    folder_->remove();
  } else {
    write();
  }
}

void RecoveryKeeper::writeNow(const std::function<void()>& then) {
  if (!discarded_ && document_.mayBeModified()) write();
  whenFinished(lastWrite_, *this, then);
}

void RecoveryKeeper::write() {
  const auto work = [this, folder = folder_, notes = document_.notes(), path = document_.path()](
                        const Snapshot& snapshot, const Progress& progress) {
    folder->prepare();
    formats::writeRecovery(nativePath(folder->file()),
                           {snapshot.sheet.board, snapshot.start, notes, nativePath(path)},
                           progress);
    return [this] { failing_ = false; };
  };
  lastWrite_ =
      document_.withSnapshot(*writing_, Tr::tr("Writing a recovery copy"), work, lastWrite_);
}

}  // namespace lifescope::ui
