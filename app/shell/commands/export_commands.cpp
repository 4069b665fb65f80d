#include "app/shell/commands/export_commands.hpp"

#include <QClipboard>
#include <QGuiApplication>

#include "app/board/picture_export.hpp"
#include "app/inspector/inspection.hpp"
#include "app/shell/dialogs/animation_dialog.hpp"
#include "app/widgets/questions.hpp"
#include "app/widgets/text.hpp"
#include "core/formats/files.hpp"

namespace lifescope::ui {

ExportCommands::ExportCommands(QWidget& window, BoardTabs& tabs, const Menus& menus)
    : window_(window), tabs_(tabs) {
  QMenu* menu = addSubmenu(menus.file, Tr::tr("&Export"));
  const QList<QAction*> actions = menus.file->actions();
  menus.file->insertMenu(
      actions.at(actions.indexOf(menus.file->findChild<QAction*>("save-as")) + 1), menu);
  addAction(menu,
            {"export-view-as-png", Tr::tr("Export the &View as PNG…"), "Ctrl+P",
             Tr::tr("Save a picture of the board as it is on screen")},
            [this] { exportView(); });
  addAction(menu,
            {"export-pattern-as-png", Tr::tr("Export the &Pattern as PNG…"), "Ctrl+Shift+P",
             Tr::tr("Save a picture of the whole pattern")},
            [this] { exportPattern(); });
  addAction(menu,
            {"export-animated-gif", Tr::tr("Export an Animated &GIF…"), "Ctrl+Shift+G",
             Tr::tr("Save a range of generations; at first, one period")},
            [this] { exportAnimation(); });
  menus.edit->insertAction(
      menus.edit->findChild<QAction*>("paste"),
      addAction(menus.edit,
                {"copy-image", Tr::tr("Copy &Image"), "Ctrl+Shift+C",
                 Tr::tr("Copy a picture of the selection or, with none, of the view")},
                [this] { copyImage(); }));
}

void ExportCommands::exportView() {
  Document& document = tabs_.document();
  askWhereToSave(
      window_, document, Tr::tr("Export the View"), {Tr::tr("PNG (*.png)")}, document.title(),
      [&document, picture = tabs_.view().picture()](const QString& path) {
        document.jobs().start(Tr::tr("Exporting"), [picture, path](const Progress& /*progress*/) {
          savePng(picture, path);
          return nullptr;
        });
      });
}

void ExportCommands::exportPattern() {
  Document& document = tabs_.document();
  const auto chosen = [&document, theme = tabs_.view().theme()](const QString& path) {
    document.withSnapshot(document.jobs(), Tr::tr("Exporting"),
                          [path, theme](const Snapshot& snapshot, const Progress& /*progress*/) {
                            savePng(pictureOf(snapshot.sheet.board, theme), path);
                            return nullptr;
                          });
  };
  askWhereToSave(window_, document, Tr::tr("Export the Pattern"), {Tr::tr("PNG (*.png)")},
                 document.title(), chosen);
}

void ExportCommands::exportAnimation() {
  Document& document = tabs_.document();
  const auto ask = [this, &document](const Footage& footage, const Inspection& inspection) {
    askForAnimation(window_, document, inspection, footage,
                    [=, this, &document](const Animation& animation) {
                      const auto save = [=, &document](const QString& path) {
                        document.jobs().start(Tr::tr("Exporting"), [=](const Progress& progress) {
                          formats::saveFile(nativePath(path), [&](const formats::Sink& sink) {
                            writeGif(sink, animation, footage, progress);
                          });
                          return nullptr;
                        });
                      };
                      askWhereToSave(window_, document, Tr::tr("Export the Animation"),
                                     {Tr::tr("GIF (*.gif)")}, document.title(), save);
                    });
  };
  document.setRunning(false);
  document.withSnapshot(document.jobs(), Tr::tr("Identifying"),
                        [ask, setup = document.setup(), theme = tabs_.view().theme()](
                            const Snapshot& snapshot, const Progress& progress) {
                          return std::bind_front(ask, Footage{snapshot, setup, theme},
                                                 Inspection::of(snapshot, setup, {}, progress));
                        });
}

void ExportCommands::copyImage() {
  const auto copy = [](const QImage& picture) { QGuiApplication::clipboard()->setImage(picture); };
  Document& document = tabs_.document();
  document.catchUp();
  if (document.selection().empty()) return copy(tabs_.view().picture());
  document.withSnapshot(
      document.jobs(), Tr::tr("Copying"),
      [copy, theme = tabs_.view().theme()](const Snapshot& snapshot, const Progress& /*progress*/) {
        const Clip clip = editing::copied(snapshot.sheet);
        const Board board{snapshot.sheet.board.laws, clip.cells};
        return std::bind_front(copy, pictureOf(board, clip.mask.bounds(), {2048, 16}, theme));
      });
}

}  // namespace lifescope::ui
