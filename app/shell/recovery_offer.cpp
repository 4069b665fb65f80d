#include "app/shell/recovery_offer.hpp"

#include <QAbstractButton>

#include "app/widgets/questions.hpp"
#include "app/widgets/text.hpp"
#include "core/formats/recovery.hpp"

namespace lifescope::ui {
namespace {

using Folder = std::shared_ptr<RecoveryFolder>;

Notice unreadable(const Folder& folder, const std::exception& failure) {
  return {Notice::Severity::Warning,
          folder->file() + ": " + qt(messageOf(failure)) + ".",
          {{Tr::tr("Delete it"), [folder] { folder->remove(); }}}};
}

void recover(BoardTabs& tabs, Jobs& jobs, const Folder& folder) {
  jobs.start(Tr::tr("Recovering a board"),
             [&tabs, folder](const Progress& progress) -> std::function<void()> {
               try {
                 const formats::Recovery copy =
                     formats::readRecovery(nativePath(folder->file()), progress);
                 return
                     [&tabs, folder,
                      opening = Opening{{copy.board, copy.notes}, qtPath(copy.path), copy.start}] {
                       tabs.open(opening, BoardPage::Origin::Other).recovery().adopt(folder);
                     };
               } catch (const Error& error) {
                 return [&tabs, notice = unreadable(folder, error)] { tabs.notices().add(notice); };
               }
             });
}

Notice offerOf(BoardTabs& tabs, Jobs& jobs, const std::vector<Folder>& folders,
               const QStringList& titles) {
  const auto recoverAll = [&tabs, &jobs, folders] {
    for (const Folder& folder : folders) recover(tabs, jobs, folder);
  };
  const auto discardAll = [&tabs, &jobs, folders, titles] {
    const auto answered = [&tabs, &jobs, folders, titles](int answer) {
      if (answer != QMessageBox::Discard) {
        tabs.notices().add(offerOf(tabs, jobs, folders, titles));
        return;
      }
      for (const Folder& folder : folders) folder->remove();
    };
    ask(tabs, tabs, Tr::tr("Discard Unsaved Edits"),
        Tr::tr("These edits are in no other file. Delete them for good?"),
        QMessageBox::Discard | QMessageBox::Cancel, answered)
        ->button(QMessageBox::Discard)
        ->setText(Tr::tr("&Delete"));
  };
  QStringList names = titles;
  names.removeDuplicates();
  for (QString& name : names) {
    if (const qsizetype count = titles.count(name); count > 1) name += QString(" (%1)").arg(count);
  }
  const QString news = titles.size() == 1
                           ? Tr::tr("Lifescope ended with unsaved edits to %1.")
                           : Tr::tr("Lifescope ended with unsaved edits to %n board(s): %1.", "",
                                    static_cast<int>(titles.size()));
  return {Notice::Severity::Warning,
          news.arg(names.join(", ")),
          {{Tr::tr("Recover them"), recoverAll}, {Tr::tr("Discard them"), discardAll}}};
}

}  // namespace

void offerRecovery(BoardTabs& tabs, Jobs& jobs) {
  jobs.start(Tr::tr("Looking for recovery copies"), [&tabs, &jobs](const Progress& /*progress*/) {
    std::vector<Notice> notices;
    std::vector<Folder> folders;
    QStringList titles;
    for (const Folder& folder : RecoveryFolder::abandoned()) {
      try {
        const formats::Recovery outline = formats::readRecoveryOutline(nativePath(folder->file()));
        titles << titleOf(qtPath(outline.path), outline.notes);
        folders.push_back(folder);
      } catch (const Error& error) {
        notices.push_back(unreadable(folder, error));
      }
    }
    if (!folders.empty()) notices.push_back(offerOf(tabs, jobs, folders, titles));
    return [&tabs, notices] {
      for (const Notice& notice : notices) tabs.notices().add(notice);
    };
  });
}

}  // namespace lifescope::ui
