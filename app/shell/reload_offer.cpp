#include "app/shell/reload_offer.hpp"

#include <QFileInfo>
#include <QPointer>

#include "app/widgets/translation.hpp"

namespace lifescope::ui {
namespace {

constexpr const char* kTopic = "changed file";

}  // namespace

ReloadOffer::ReloadOffer(BoardTabs& tabs, Jobs& jobs) : tabs_(tabs), jobs_(jobs) {
  delay_.setSingleShot(true);
  connect(&delay_, &QTimer::timeout, this, &ReloadOffer::look);
  connect(&watcher_, &QFileSystemWatcher::fileChanged, this, &ReloadOffer::lookSoon);
  connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, &ReloadOffer::lookSoon);
  connect(&tabs, &BoardTabs::added, this, &ReloadOffer::follow);
  for (BoardPage* page : tabs.pages()) follow(page);
}

void ReloadOffer::follow(BoardPage* page) {
  connect(&page->document(), &Document::matchedFile, this, [this, page] {
    page->notices().dismiss(kTopic);
    told_.erase(page);
    lookSoon();
  });
}

void ReloadOffer::lookSoon() {
  constexpr std::chrono::milliseconds kTimeToFinishWriting(300);
  if (!delay_.isActive()) delay_.start(kTimeToFinishWriting);
}

void ReloadOffer::look() {
  // A file that is replaced is watched no longer, and one that comes back shows only in its folder.
  if (const QStringList old = watcher_.files() + watcher_.directories(); !old.empty())
    watcher_.removePaths(old);
  const auto before = std::exchange(told_, {});
  for (BoardPage* page : tabs_.pages()) {
    const QString& path = page->document().path();
    if (path.isEmpty()) continue;
    watcher_.addPaths({path, QFileInfo(path).path()});
    const std::optional<formats::FileStamp> change = page->document().changeToFile();
    if (!change) continue;
    told_[page] = *change;
    if (!before.contains(page) || before.at(page) != *change) tell(*page);
  }
}

void ReloadOffer::tell(BoardPage& page) {
  Notice notice{Notice::Severity::Warning,
                Tr::tr("Another program has changed %1.").arg(page.document().title()),
                {},
                kTopic};
  if (page.atStake()) {
    notice.text +=
        Tr::tr(" This board has edits of its own, so save it under another name to keep both.");
  } else {
    notice.remedies = {{Tr::tr("Reload it"), [this, &page] { reload(page); }}};
  }
  page.notices().add(notice);
}

void ReloadOffer::reload(BoardPage& page) {
  const Document& document = page.document();
  jobs_.start(Tr::tr("Opening %1").arg(document.title()),
              [this, page = QPointer(&page), path = document.path()](const Progress& progress) {
                return [this, page, opening = Opening::ofFile(path, {.progress = progress})] {
                  if (!page) return;
                  if (page->atStake()) return tell(*page);  // it has been edited since the offer
                  tabs_.bringForward(*page);
                  tabs_.open(opening, BoardPage::Origin::Other);
                  tabs_.close(*page);
                };
              });
}

}  // namespace lifescope::ui
