#include "app/shell/commands/analysis_commands.hpp"

#include <QClipboard>
#include <QGuiApplication>

#include "app/shell/dialogs/animation_dialog.hpp"
#include "app/widgets/questions.hpp"
#include "app/widgets/text.hpp"
#include "core/analysis/names.hpp"
#include "core/analysis/settling.hpp"
#include "core/formats/text_file.hpp"

namespace lifescope::ui {
namespace {

using analysis::Identity;

void tell(Document& document, const QString& text,
          const std::vector<Notice::Remedy>& remedies = {}) {
  Q_EMIT document.noticed({Notice::Severity::Information, text, remedies, Notice::kPassingTopic});
}

Notice::Remedy copying(const QString& label, const std::string& text) {
  return {label, [text] { QGuiApplication::clipboard()->setText(qt(text)); }};
}

/// The selection alone on the open plane, or else the board.
Board subjectOf(const Sheet& sheet) {
  const Board& board = sheet.board;
  if (sheet.selection.mask.empty()) return board;
  return {{board.laws.rule, {}}, board.pattern.within(sheet.selection.mask), board.generation};
}

/// `limitFor` is told the subject's size in tiles. `use` runs on the window's thread.
void withIdentity(Document& document, const std::function<Generation(Population)>& limitFor,
                  const std::function<void(const Identity&, const Board&)>& use) {
  document.withSnapshot(document.jobs(), "Identifying",
                        [setup = document.setup(), limitFor, use](const Snapshot& snapshot,
                                                                  const Progress& progress) {
                          const Board subject = subjectOf(snapshot.sheet);
                          Identity identity = analysis::identify(
                              subject, setup, limitFor(subject.pattern.tileCount()), progress);
                          identity.name = analysis::Names(subject.laws.rule).of(identity.apgcode);
                          return [use, identity, subject] { use(identity, subject); };
                        });
}

/// As many generations as take about a second.
Generation quickLimit(Population tiles) {
  constexpr Population kTileSteps = 200'000;
  return static_cast<Generation>(
      std::clamp<Population>(kTileSteps / (tiles + 100), 8, analysis::kUsualLimit));
}

void follow(BoardPage& page, const Identity& identity, const Rect& bounds) {
  Navigator& navigator = page.view().navigator();
  navigator.centreOn(bounds.topLeft() + Point{bounds.width() / 2, bounds.height() / 2});
  navigator.moveWith({identity.drift, identity.start});
  navigator.keepUp(page.document().status().generation, page.document().status().laws.grid);
}

void identify(BoardPage& page, std::optional<Generation> limit) {
  const auto limitFor = [limit](Population tiles) { return limit.value_or(quickLimit(tiles)); };
  withIdentity(page.document(), limitFor, [&page](const Identity& identity, const Board& subject) {
    constexpr Generation kFurther = 16;
    std::vector<Notice::Remedy> remedies;
    if (identity.kind == analysis::Kind::Unknown) {
      remedies.push_back({"Look further", [&page, tried = identity.from - identity.start] {
                            identify(page, kFurther * tried);
                          }});
    } else if (identity.from != identity.start) {
      remedies.push_back({"Go there", [&page, from = identity.from] {
                            page.document().runner().post(&Session::dropFuture);
                            page.document().goTo(from);
                          }});
    } else if (identity.kind == analysis::Kind::Spaceship) {
      remedies.push_back({"Follow it", [&page, identity, bounds = subject.pattern.bounds()] {
                            follow(page, identity, bounds);
                          }});
    }
    if (!identity.apgcode.empty() && identity.kind != analysis::Kind::Empty)
      remedies.push_back(copying("Copy the apgcode", identity.apgcode));
    const bool unknown = identity.kind == analysis::Kind::Unknown;
    tell(page.document(),
         qt(identity.description()) +
             (unknown ? " If spaceships leave it, Shift+F6 finds where it settles." : ""),
         remedies);
  });
}

std::string csvOf(const analysis::Remains& remains) {
  std::string text = formats::csvLine({"object", "count"});
  for (const auto& [label, count] : remains.census)
    text += formats::csvLine({label, std::to_string(count)});
  return text;
}

}  // namespace

AnalysisCommands::AnalysisCommands(QWidget& window, BoardTabs& tabs, const Menus& menus)
    : window_(window), tabs_(tabs) {
  menus.run->addSeparator();
  addAction(
      menus.run,
      {"&Identify", "F6",
       "Tell whether the selection, or the board, is a still life, an oscillator or a spaceship"},
      [this] { identify(tabs_.current(), std::nullopt); });
  addAction(menus.run,
            {"Run &Until It Settles", "Shift+F6",
             "Go to where only still lifes, oscillators and escaping spaceships are left, and "
             "count them"},
            [this] { settle(); });
  QAction* following =
      addAction(menus.run,
                {"Follo&w the Spaceship", "Shift+T",
                 "Move the view along with the selected spaceship, or the board's"},
                [this] { toggleFollowing(); });
  following->setCheckable(true);
  const auto showFollowing = [this, following] {
    following->setChecked(tabs_.view().navigator().movesAlong());
  };
  connect(following, &QAction::triggered, this, showFollowing);
  connect(&tabs, &BoardTabs::changed, this, showFollowing);

  QAction* gif = addAction(menus.file,
                           {"Export an Animated &GIF…", "Ctrl+Shift+G",
                            "Save a range of generations; at first, one period"},
                           [this] { exportAnimation(); });
  // With the other exports, before the last group.
  const QList<QAction*> actions = menus.file->actions();
  menus.file->insertAction(
      *std::find_if(actions.rbegin(), actions.rend(), std::mem_fn(&QAction::isSeparator)), gif);
}

void AnalysisCommands::settle() {
  constexpr std::size_t kKindsNamed = 8;
  Document& document = tabs_.document();
  document.setRunning(false);
  const auto work = [&document, setup = document.setup()](const Snapshot& snapshot,
                                                          const Progress& progress) {
    const Board& board = snapshot.sheet.board;
    const analysis::Remains remains = analysis::settle(board, setup, {.stop = progress.stop});
    return [&document, remains, laws = board.laws, generation = board.generation,
            mark = snapshot.mark] {
      const BoardStatus& status = document.status();
      const bool same = status.mark == mark && status.laws == laws;
      if (same) {
        document.runner().post(&Session::dropFuture);
        document.goTo(remains.generation);
      }
      const QString lead =
          same ? "" : "For the board as it was at generation " + qt(formatCount(generation)) + ": ";
      tell(document, lead + qt(remains.description(kKindsNamed)),
           remains.census.empty() ? std::vector<Notice::Remedy>()
                                  : std::vector{copying("Copy the census", csvOf(remains))});
    };
  };
  document.withSnapshot(document.jobs(), "Running until it settles", work);
}

void AnalysisCommands::toggleFollowing() {
  BoardPage& page = tabs_.current();
  if (page.view().navigator().movesAlong()) {
    page.view().navigator().moveWith({});
    return;
  }
  withIdentity(
      page.document(), quickLimit, [&page](const Identity& identity, const Board& subject) {
        if (identity.kind == analysis::Kind::Spaceship) {
          follow(page, identity, subject.pattern.bounds());
        } else {
          tell(page.document(), "That is no spaceship. Select one by itself, and try again.");
        }
      });
}

void AnalysisCommands::exportAnimation() {
  Document& document = tabs_.document();
  const auto save = [this, &document, theme = tabs_.view().theme()](const Animation& animation) {
    askWhereToSave(window_, document, "Export the Animation", {"GIF (*.gif)"}, document.title(),
                   [&document, theme, animation](const QString& path) {
                     document.withSnapshot(
                         document.jobs(), "Exporting",
                         [=, &document, setup = document.setup()](const Snapshot& snapshot,
                                                                  const Progress& progress) {
                           saveGif(animation, snapshot, setup, theme, nativePath(path), progress);
                           return [&document, path] { tell(document, "Saved " + path); };
                         });
                   });
  };
  document.setRunning(false);
  withIdentity(document, quickLimit,
               [this, &document, save](const Identity& identity, const Board& subject) {
                 askForAnimation(window_, document, identity, subject.generation,
                                 document.status().time.first, save);
               });
}

}  // namespace lifescope::ui
