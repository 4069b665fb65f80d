#include "app/lab/version_store.hpp"

#include <QCryptographicHash>
#include <QDateTime>

#include "core/formats/text_file.hpp"
#include "core/log/log.hpp"
#include "core/system/places.hpp"

namespace lifescope::ui {

VersionStore::VersionStore(const QString& identity)
    : file_(system::dataFolder() / "kernel-versions" /
            (QCryptographicHash::hash(identity.toUtf8(), QCryptographicHash::Sha1)
                 .toHex()
                 .toStdString() +
             ".json")) {}

lab::History VersionStore::read() const {
  std::error_code ignored;
  if (!std::filesystem::exists(file_, ignored)) return {};
  try {
    return lab::History::fromFile(file_);
  } catch (const Error& error) {
    const std::string aside =
        file_.string() + "." + std::to_string(QDateTime::currentSecsSinceEpoch());
    std::filesystem::rename(file_, aside, ignored);
    log::write(std::string(error.what()) + ". It is now " + aside);
    return {};
  }
}

lab::History VersionStore::add(const std::vector<lab::Version>& versions) const {
  lab::History history = read();
  for (const lab::Version& version : versions) history.add(version);
  std::error_code ignored;  // writing the file gives the cause
  std::filesystem::create_directories(file_.parent_path(), ignored);
  formats::writeBytes(file_, history.toJson());
  return history;
}

}  // namespace lifescope::ui
