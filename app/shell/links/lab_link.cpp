#include "app/shell/links/lab_link.hpp"

#include "app/widgets/text.hpp"
#include "core/lab/lab_engine.hpp"

namespace lifescope::ui {

void driveBoard(BoardTabs& tabs, OpenCommands& open, const lab::Trial& trial,
                const lab::Verdict& passed) {
  const EngineChoice choice{EngineKind::OpenCl, trial.device.id(), lab::engineOf(trial, passed)};
  const auto drive = [choice](Document& document) {
    document.setEngine(choice);
    document.setRunning(true);
    Q_EMIT document.noticed(
        {Notice::Severity::Information,
         Tr::tr("Your kernel drives this board until you choose another engine."),
         {{Tr::tr("Go back to Automatic"), [&document] { document.setEngine({}); }}},
         Notice::kLabTopic});
  };
  Document& document = tabs.document();
  const Laws laws = document.laws();
  const Rect cells = document.status().totals.bounds;
  const std::optional<Grid> grid = lab::gridFor(laws.grid, cells, passed);
  if (laws.rule != Rule() || cells.empty() || !grid) {
    if (const auto own = lab::gridFor({}, {}, passed)) {
      open.makeSoup({.soup = {passed.size.columns, passed.size.rows}, .laws = {{}, *own}}, drive);
    } else {
      Q_EMIT document.noticed(
          {Notice::Severity::Warning, Tr::tr("A lab kernel drives boards up to 8,192 square. "
                                             "Choose a smaller one in its settings.")});
    }
    return;
  }
  if (*grid != laws.grid) document.setLaws({laws.rule, *grid});
  drive(document);
  if (*grid != laws.grid) {
    Q_EMIT document.noticed(
        Notice{Notice::Severity::Information,
               Tr::tr("The kernel needs a finite grid that suits it, so the board now has one: %1.")
                   .arg(qt(grid->description()))}
            .about(Notice::kPassingTopic));
  }
}

}  // namespace lifescope::ui
