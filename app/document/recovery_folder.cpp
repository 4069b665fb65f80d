#include "app/document/recovery_folder.hpp"

#include <QDir>
#include <QUuid>

#include "app/widgets/text.hpp"
#include "core/life/error.hpp"
#include "core/system/places.hpp"

namespace lifescope::ui {
namespace {

QDir root() {
  return {qtPath(system::dataFolder() / "recovery")};
}

void closeRootToOthers() {
  QFile::setPermissions(root().path(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
}

}  // namespace

RecoveryFolder::RecoveryFolder()
    : RecoveryFolder(root().filePath(QUuid::createUuid().toString(QUuid::WithoutBraces))) {}

RecoveryFolder::RecoveryFolder(const QString& path) : path_(path), lock_(path + ".lock") {
  lock_.setStaleLockTime(0);  // a lock is stale when its process has gone, and not by its age
}

std::vector<std::shared_ptr<RecoveryFolder>> RecoveryFolder::abandoned() {
  closeRootToOthers();
  std::vector<std::shared_ptr<RecoveryFolder>> found;
  for (const QFileInfo& entry : root().entryInfoList(
           QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks, QDir::Time | QDir::Reversed)) {
    if (QUuid::fromString(entry.fileName()).isNull()) continue;
    auto folder = std::make_shared<RecoveryFolder>(entry.filePath());
    if (!folder->lock_.tryLock(0)) continue;
    if (QFile::exists(folder->file())) {
      found.push_back(std::move(folder));
    } else {
      folder->remove();
    }
  }
  return found;
}

void RecoveryFolder::prepare() {
  // The lock comes before the folder, which a program that is starting would otherwise tidy away.
  if (!QDir().mkpath(root().path()) || !(lock_.isLocked() || lock_.tryLock(0)) ||
      !QDir().mkpath(path_))
    throw Error(Tr::tr("nothing can be written in %1").arg(root().path()).toStdString());
  closeRootToOthers();
}

void RecoveryFolder::remove() {
  if (!lock_.isLocked()) return;
  QDir(path_).removeRecursively();
  lock_.unlock();
}

}  // namespace lifescope::ui
