#include "app/shell/links/step_time_link.hpp"

#include <QMenu>
#include <utility>

#include "app/settings/settings.hpp"

namespace lifescope::ui {

void linkStepTimes(StepTimePanel& panel, BoardTabs& tabs, OpenCommands& open, QMenu* menu) {
  QAction* sampling = panel.samplingAction();
  menu->addAction(sampling);
  sampling->setChecked(Settings().sampling());
  const auto sampleCurrent = [&tabs, sampling] {
    for (BoardPage* page : tabs.pages())
      page->document().runner().setSampling(sampling->isChecked() && page == &tabs.current());
  };
  QObject::connect(sampling, &QAction::toggled, &tabs, [sampleCurrent](bool on) {
    Settings().setSampling(on);
    sampleCurrent();
  });
  QObject::connect(&tabs, &BoardTabs::currentChanged, &panel, [&panel, sampleCurrent] {
    panel.clear();
    sampleCurrent();
  });
  QObject::connect(&tabs, &BoardTabs::changed, &panel, [&, charted = Laws()]() mutable {
    if (std::exchange(charted, tabs.document().laws()) != tabs.document().laws()) panel.clear();
  });
  QObject::connect(&panel, &StepTimePanel::largerBoardWanted, &tabs, [&tabs, &open](bool forGpu) {
    const Coord side = forGpu ? 8192 : 4096;
    open.makeSoup(
        {.soup = {side, side}, .laws = {tabs.document().laws().rule, Grid::torus(side, side)}},
        [](Document& document) {
          // HashLife takes no torus.
          if (document.setup().choice.kind == EngineKind::HashLife) document.setEngine({});
          document.setRunning(true);
        });
  });
  const auto watch = [&](BoardPage* page) {
    QObject::connect(
        &page->document(), &Document::timed, &panel, [&, page](const StepTiming& timing) {
          if (page == &tabs.current()) panel.add(timing);
          if (timing.mismatch)
            page->notices().add(
                Notice{Notice::Severity::Error, describeMismatch(timing)}.about("mismatch"));
        });
  };
  QObject::connect(&tabs, &BoardTabs::added, &panel, watch);
  watch(&tabs.current());
}

}  // namespace lifescope::ui
