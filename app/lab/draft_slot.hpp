#pragma once

#include <QLockFile>
#include <memory>

#include "app/settings/settings.hpp"

namespace lifescope::ui {

/// Where in the settings one window keeps its kernel's text. A lock keeps other windows out.
class DraftSlot {
 public:
  /// Takes a free one, and by preference one whose window ended with unsaved text.
  DraftSlot();

  Settings::KernelDraft draft() const { return Settings().kernelDraft(number_); }
  void keep(const Settings::KernelDraft& draft) const { Settings().setKernelDraft(number_, draft); }

 private:
  int number_ = 1;  // shared, if no lock can be had
  std::unique_ptr<QLockFile> lock_;
};

}  // namespace lifescope::ui
