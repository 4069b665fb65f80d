#include "app/shell/board_menu.hpp"

#include "app/widgets/actions.hpp"

namespace lifescope::ui {
namespace {

/// An empty id is a separator.
QStringList commandsFor(BoardPage& page) {
  const QStringList turns{"rotate-clockwise", "rotate-anticlockwise", "flip-left-right",
                          "flip-top-bottom", "advance"};
  if (page.view().paste() != nullptr)
    return turns + QStringList{"", "next-paste-mode", "stop-or-cancel"};
  if (!page.document().selection().empty()) {
    return QStringList{"cut", "copy", "copy-image", "paste", "clear-inside", "clear-outside", ""} +
           turns + QStringList{"", "identify", "shrink", "fit-selection", "deselect"};
  }
  return {"paste",         "copy",     "copy-image",           "select-all", "",    "run",
          "reset",         "identify", "run-until-it-settles", "",           "fit", "grid-lines",
          "colour-by-age", "colours",  "full-screen"};
}

}  // namespace

void offerBoardMenus(BoardTabs& tabs, const QMenuBar& menus) {
  const auto offer = [&menus](BoardPage* page) {
    QObject::connect(
        &page->view(), &BoardView::menuRequested, page, [&menus, page](QPoint position) {
          page->document().catchUp();
          auto* menu = new QMenu(page->window());
          menu->setAttribute(Qt::WA_DeleteOnClose);
          menu->setToolTipsVisible(true);
          for (const QString& id : commandsFor(*page))
            id.isEmpty() ? void(menu->addSeparator()) : menu->addAction(commandNamed(menus, id));
          menu->popup(position);
        });
  };
  QObject::connect(&tabs, &BoardTabs::added, &tabs, offer);
  offer(&tabs.current());
}

}  // namespace lifescope::ui
