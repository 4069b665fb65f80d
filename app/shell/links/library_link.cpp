#include "app/shell/links/library_link.hpp"

#include <utility>

#include "app/settings/settings.hpp"
#include "app/widgets/questions.hpp"

namespace lifescope::ui {

LibraryLink::LibraryLink(QWidget& window, LibraryPanel& library, BoardTabs& tabs,
                         OpenCommands& open)
    : tabs_(tabs) {
  const PatternList* list = &library.list();
  const auto pasteAt = [this, &library](const QModelIndex& index) {
    paste(library.entryAt(index));
  };
  connect(list, &PatternList::chosen, this, [&library, &open](const QModelIndex& index) {
    open.openFromLibrary(library.entryAt(index));
  });
  connect(&library, &LibraryPanel::pasteRequested, this, pasteAt);
  connect(list, &PatternList::dragBegan, this, pasteAt);
  connect(list, &PatternList::dragMoved, this, &LibraryLink::hover);
  connect(list, &PatternList::dragEnded, this,
          [this](QPointF position, Qt::KeyboardModifiers keys) { drop({position, keys}); });
  connect(&library, &LibraryPanel::noticed, &tabs.notices(), &NoticeBar::add);
  connect(&library, &LibraryPanel::foldersChanged, this,
          [](const QStringList& folders) { Settings().setLibraryFolders(folders); });
  connect(library.addFolderAction(), &QAction::triggered, this, [&window, &library] {
    askForFiles(window, library, "Add a Folder to the Library", {}, QFileDialog::Directory,
                [&library](const QStringList& paths) { library.addFolder(paths.front()); });
  });
}

void LibraryLink::paste(const LibraryEntry& entry) {
  BoardPage& page = tabs_.current();
  earlyDrop_.reset();
  reading_ = true;
  page.document().jobs().start(
      "Reading " + entry.title,
      [this, &page, entry, request = ++requests_](const Progress& progress) {
        return [this, &page, request, cutting = Cutting::of(entry.read(progress).file)] {
          if (request != requests_ || &page != &tabs_.current()) return;
          reading_ = false;
          page.paste(cutting);
          if (const auto early = std::exchange(earlyDrop_, std::nullopt)) drop(*early);
        };
      });
}

bool LibraryLink::hover(QPointF position) {
  BoardView& view = tabs_.view();
  const QPointF local = view.mapFromGlobal(position);
  view.hoverAt(local);
  return QRectF(view.rect()).contains(local);
}

void LibraryLink::drop(const Drop& drop) {
  if (reading_) {
    earlyDrop_ = drop;
  } else if (hover(drop.position)) {
    tabs_.view().dropPaste(drop.keys);
  } else {
    tabs_.view().cancel();
  }
}

}  // namespace lifescope::ui
