#include "app/shell/links/library_link.hpp"

#include <utility>

#include "app/widgets/translation.hpp"

namespace lifescope::ui {

LibraryLink::LibraryLink(LibraryPanel& library, BoardTabs& tabs, OpenCommands& open) : tabs_(tabs) {
  const PatternTree* tree = &library.tree();
  const auto pasteCurrent = [this, tree] { paste(*tree->currentEntry()); };
  connect(tree, &PatternTree::chosen, this,
          [tree, &open] { open.openFromLibrary(*tree->currentEntry()); });
  connect(&library, &LibraryPanel::pasteRequested, this, pasteCurrent);
  connect(tree, &PatternTree::dragBegan, this, pasteCurrent);
  connect(tree, &PatternTree::dragMoved, this, &LibraryLink::hover);
  connect(tree, &PatternTree::dragEnded, this,
          [this](QPointF position, Qt::KeyboardModifiers keys) { drop({position, keys}); });
  connect(&library, &LibraryPanel::noticed, &tabs.notices(), &NoticeBar::add);
  connect(&tabs, &BoardTabs::added, &library, [&library](BoardPage* page) {
    // Queued, since the file joins the recent ones just afterwards.
    connect(&page->document(), &Document::matchedFile, &library, &LibraryPanel::refreshRecentFiles,
            Qt::QueuedConnection);
  });
}

void LibraryLink::paste(const LibraryEntry& entry) {
  BoardPage& page = tabs_.current();
  earlyDrop_.reset();
  reading_ = true;
  page.document().jobs().start(
      Tr::tr("Reading %1").arg(entry.title),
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
