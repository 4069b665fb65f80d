#include "app/lab/draft_slot.hpp"

#include <QDir>

#include "app/widgets/text.hpp"
#include "core/system/places.hpp"

namespace lifescope::ui {

DraftSlot::DraftSlot() {
  constexpr int kSlots = 32;
  const QDir folder(qtPath(system::dataFolder()));
  folder.mkpath(".");
  const Settings settings;
  for (const bool onlyUnsaved : {true, false}) {
    for (int number = 1; number <= kSlots; ++number) {
      const Settings::KernelDraft left = settings.kernelDraft(number);
      if (onlyUnsaved && left.text == left.savedText) continue;
      auto lock = std::make_unique<QLockFile>(folder.filePath(QString("lab-%1.lock").arg(number)));
      lock->setStaleLockTime(0);  // it is stale when its process has gone, and not by its age
      if (!lock->tryLock(0)) continue;
      number_ = number;
      lock_ = std::move(lock);
      return;
    }
  }
}

}  // namespace lifescope::ui
