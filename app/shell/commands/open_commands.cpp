#include "app/shell/commands/open_commands.hpp"

#include <fmt/format.h>

#include <QApplication>
#include <QClipboard>
#include <QFileInfo>

#include "app/settings/settings.hpp"
#include "app/shell/dialogs/soup_dialog.hpp"
#include "app/widgets/questions.hpp"
#include "app/widgets/text.hpp"

namespace lifescope::ui {

using Origin = BoardPage::Origin;

QStringList patternFilters() {
  QString endings;
  for (const formats::FormatInfo& each : formats::allFormats())
    endings += "*" + qt(each.extension) + " ";
  return {"Patterns (" + endings + "*.gz *.txt)", "All files (*)"};
}

OpenCommands::OpenCommands(QWidget& window, BoardTabs& tabs, Jobs& jobs, QMenu* menu,
                           QAction* newBoard)
    : window_(window),
      tabs_(tabs),
      jobs_(jobs),
      soup_(addAction(
          menu, {"New &Random Soup…", "Ctrl+Shift+N", "Start a board of random cells", "soup"},
          [this] { askForSoup(); })),
      open_(addAction(menu, {"&Open…", "Ctrl+O", "Open pattern files, each in a tab", "open"},
                      [this] {
                        askForFiles(window_, *this, "Open Patterns", patternFilters(),
                                    QFileDialog::ExistingFiles,
                                    [this](const QStringList& paths) { openFiles(paths); });
                      })) {
  connect(newBoard, &QAction::triggered, this,
          [this] { tabs_.open({{.board = {tabs_.document().laws(), {}}}}, Origin::Blank); });
  QMenu* recent = addSubmenu(menu, "Open Recen&t");
  connect(recent, &QMenu::aboutToShow, this, [this, recent] { listRecentFiles(*recent); });
  addAction(
      menu, {"Open the Clip&board", "Ctrl+Shift+O", "Open a pattern that was copied as text"},
      [this] { openOffer(Offer::of(QApplication::clipboard()->mimeData()), "The clipboard"); });
}

BoardPage* OpenCommands::show(const Opening& opening, Origin origin) {
  const std::vector<BoardPage*> pages = tabs_.pages();
  const auto open = std::ranges::find_if(pages, [&](BoardPage* page) {
    const QString& path = page->document().path();
    return !path.isEmpty() && !opening.path.isEmpty() && QFileInfo(path) == QFileInfo(opening.path);
  });
  if (open != pages.end()) tabs_.bringForward(**open);
  if (open != pages.end() && ((*open)->document().touched() || (*open)->atStake())) {
    (*open)->notices().add(Notice{Notice::Severity::Information,
                                  "That file is open in this tab. Close the tab to read it anew."}
                               .about(Notice::kPassingTopic));
    return nullptr;
  }
  BoardPage& page = tabs_.open(opening, origin);
  if (open != pages.end()) tabs_.close(**open);
  return &page;
}

void OpenCommands::openFiles(const QStringList& paths, const std::optional<Laws>& laws,
                             const Then& then) {
  const QString label = paths.size() == 1 ? QFileInfo(paths.front()).fileName()
                                          : qt(formatCountOf(paths.size(), "file"));
  jobs_.start("Opening " + label, [this, paths, laws, then](const Progress& progress) {
    std::vector<Opening> openings;
    QStringList failures;
    for (const QString& path : paths) {
      try {
        openings.push_back(Opening::ofFile(path, {laws, progress}));
      } catch (const std::exception& failure) {
        failures << qt(messageOf(failure));
      }
      progress.report(0);
    }
    return [this, openings, failures, then] {
      for (const Opening& opening : openings) {
        Settings().addRecentFile(opening.path);
        BoardPage* page = show(opening, Origin::Other);
        if (page != nullptr && then) then(page->document());
      }
      if (!failures.empty()) {
        tabs_.notices().add(
            Notice{Notice::Severity::Error, failures.join('\n')}.about(Jobs::kFailureTopic));
      }
    };
  });
}

void OpenCommands::openOffer(const Offer& offer, const QString& source) {
  if (!offer.files.empty()) {
    openFiles(offer.files);
    return;
  }
  jobs_.start("Reading the text", [this, offer, source](const Progress& progress) {
    return [this, opening = Opening::ofText(offer.text, source, progress)] {
      tabs_.open(opening, Origin::Other);
    };
  });
}

void OpenCommands::openFromLibrary(const LibraryEntry& entry) {
  jobs_.start("Opening " + entry.title,
              [this, entry, request = ++libraryRequests_](const Progress& progress) {
                return [this, request, opening = entry.read(progress)] {
                  if (request != libraryRequests_) return;
                  BoardPage* page = show(opening, Origin::Library);
                  // The classics are about to move or grow, so they get room.
                  const Rect bounds = opening.file.board.pattern.bounds();
                  if (opening.path.isEmpty()) page->view().navigator().showArea(bounds.grown(20));
                };
              });
}

void OpenCommands::makeSoup(const Soup& soup, const Laws& laws, const Then& then) {
  const MemoryBudget budget = tabs_.document().setup().budget;
  jobs_.start("Making the soup", [this, soup, laws, then, budget](const Progress& progress) {
    soup.check(laws.grid);
    requireRoomFor(soup, budget);
    const std::string recipe = fmt::format("{} x {} at density {}, seed {}", soup.width,
                                           soup.height, soup.density, soup.seed);
    const Opening opening{{{laws, soup.pattern(progress)}, {"Soup", "", {recipe}}}};
    return [this, opening, then] {
      Document& document = tabs_.open(opening, Origin::Other).document();
      if (then) then(document);
    };
  });
}

void OpenCommands::askForSoup() {
  const Laws laws = tabs_.document().laws();
  ui::askForSoup(window_, laws.grid, [this, laws](const Soup& soup) { makeSoup(soup, laws); });
}

void OpenCommands::listRecentFiles(QMenu& menu) {
  menu.clear();
  for (const QString& path : Settings().recentFiles()) {
    QAction* action = menu.addAction(plainMenuText(QFileInfo(path).fileName()));
    action->setToolTip(plainToolTip(path));
    connect(action, &QAction::triggered, this, [this, path] { openFiles({path}); });
  }
  if (menu.isEmpty()) menu.addAction("No files yet")->setEnabled(false);
}

}  // namespace lifescope::ui
