#include "app/shell/links/step_time_link.hpp"

#include <QMenu>
#include <utility>

#include "app/settings/settings.hpp"

namespace lifescope::ui {

StepTimeLink::StepTimeLink(StepTimePanel& panel, BoardTabs& tabs, QMenu* menu)
    : panel_(panel), tabs_(tabs) {
  QAction* sampling = panel_.samplingAction();
  menu->addAction(sampling);
  sampling->setChecked(Settings().sampling());
  const auto sampleCurrent = [this, sampling] {
    for (BoardPage* page : tabs_.pages())
      page->document().runner().setSampling(sampling->isChecked() && page == &tabs_.current());
  };
  connect(sampling, &QAction::toggled, this, [sampleCurrent](bool on) {
    Settings().setSampling(on);
    sampleCurrent();
  });
  connect(&tabs_, &BoardTabs::currentChanged, this, [this, sampleCurrent] {
    panel_.clear();
    sampleCurrent();
  });
  connect(&tabs_, &BoardTabs::changed, this, [this] {
    const Laws& laws = tabs_.document().status().laws;
    if (std::exchange(chartedLaws_, laws) != laws) panel_.clear();
  });
  connect(&tabs_, &BoardTabs::added, this, &StepTimeLink::watch);
  watch(&tabs_.current());
}

void StepTimeLink::watch(BoardPage* page) {
  connect(&page->document(), &Document::timed, this, [this, page](const StepTiming& timing) {
    if (page == &tabs_.current()) panel_.add(timing);
    if (timing.mismatch)
      page->notices().add(
          Notice{Notice::Severity::Error, describeMismatch(timing)}.about("mismatch"));
  });
}

}  // namespace lifescope::ui
