#include "app/shell/tab_keeper.hpp"

#include <QFileInfo>

#include "app/document/welcome.hpp"
#include "app/widgets/text.hpp"
#include "core/log/log.hpp"

namespace lifescope::ui {
namespace {

std::optional<SavedTab> savedFormOf(BoardPage& page) {
  using enum SavedTab::Kind;
  const Document& document = page.document();
  const Camera& camera = page.view().camera();
  SavedTab tab{Copy,
               page.opening(),
               camera.cellAt(camera.middle()),
               page.view().zoomFactor(),
               document.speed(),
               document.chosenStepSize()};
  if (!document.path().isEmpty()) {
    if (!QFileInfo(document.path()).isFile()) return std::nullopt;  // a pipe cannot be read again
    tab.kind = File;
    tab.opening.path = document.path();
  } else if (tab.opening.recipe) {
    tab.kind = Soup;
  } else if (page.origin() == BoardPage::Origin::Welcome || tab.opening.recoveredStart ||
             tab.opening.file.board.pattern.empty()) {
    return std::nullopt;
  }
  return tab;
}

/// The view may have followed a run to where the board, as it comes back, has no cells.
Point middleOf(const SavedTab& tab, QSize view) {
  const Rect cells = tab.opening.file.board.pattern.bounds();
  const auto isNear = [&](Coord middle, Coord from, Coord to, int pixels) {
    const double reach = pixels / tab.zoom / 2;
    const auto at = static_cast<double>(middle);
    return at + reach > static_cast<double>(from) && at - reach < static_cast<double>(to);
  };
  const bool seen = isNear(tab.middle.x, cells.left, cells.right, view.width()) &&
                    isNear(tab.middle.y, cells.top, cells.bottom, view.height());
  return seen || cells.empty() ? tab.middle
                               : cells.topLeft() + Point{cells.width() / 2, cells.height() / 2};
}

}  // namespace

Job TabKeeper::reopen(bool alone) {
  const MemoryBudget budget = tabs_.document().setup().budget;
  if (!hasSavedTabs()) {
    show({}, alone);
    return {};
  }
  pending_ = true;
  return jobs_.start(Tr::tr("Reopening the tabs"), [this, alone, budget](const Progress& progress) {
    return [this, alone, reopened = reopenTabs(budget, progress)] { show(reopened, alone); };
  });
}

void TabKeeper::show(const ReopenedTabs& reopened, bool alone) {
  using Origin = BoardPage::Origin;
  pending_ = false;
  copies_ = reopened.copies;
  QPointer<BoardPage> current;
  for (const SavedTab& tab : reopened.tabs) {
    Opening opening = tab.opening;
    opening.mayStart = false;
    BoardPage& page = tabs_.open(opening, Origin::Other);
    page.document().setStepSize(tab.step);
    page.document().setSpeed(tab.speed);
    page.view().navigator().place(middleOf(tab, tabs_.size()), tab.zoom);
    if (tab.current || !current) current = &page;
  }
  if (current) {
    tabs_.bringForward(*current);
  } else if (alone) {
    BoardView& view =
        tabs_.open({welcomePattern(tabs_.document().setup().budget)}, Origin::Welcome).view();
    Look look = view.look();
    look.byAge = true;
    view.setLook(look);
  }
  if (reopened.failures.empty()) return;
  tabs_.notices().add({Notice::Severity::Warning, Tr::tr("Not every tab could be reopened.") +
                                                      '\n' + reopened.failures.join('\n')});
}

void TabKeeper::keep() {
  if (pending_) return;
  std::vector<SavedTab> saved;
  for (BoardPage* page : tabs_.pages()) {
    if (std::optional<SavedTab> tab = savedFormOf(*page)) {
      tab->current = page == &tabs_.current();
      saved.push_back(*tab);
    }
  }
  try {
    saveTabs(saved, copies_);
  } catch (const Error& error) {
    log::write(error.what());  // the window is closing, and no edit is at stake
  }
}

}  // namespace lifescope::ui
