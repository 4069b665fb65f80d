#include "app/document/opening.hpp"

#include <QFile>
#include <QFileInfo>

#include "app/widgets/text.hpp"
#include "core/text/text.hpp"

namespace lifescope::ui {

Opening Opening::ofFile(const QString& path, const formats::ReadOptions& options) {
  const std::optional<formats::FileStamp> stamp = formats::FileStamp::of(nativePath(path));
  return {.file = formats::readFile(nativePath(path), options),
          .path = QFileInfo(path).absoluteFilePath(),
          .stamp = stamp};
}

Opening Opening::ofText(const QString& text, const QString& source, const Progress& progress) {
  const std::string bytes = text.toStdString();
  const std::string name = source.toStdString();
  if (trimmed(bytes).empty()) throw Error(name + " has no text.");
  return {formats::read(formats::sourceOf(bytes, progress), name)};
}

QString titleOf(const QString& path, const formats::Notes& notes) {
  if (!path.isEmpty()) return QFileInfo(path).fileName();
  return notes.name.empty() ? "Untitled" : QString::fromStdString(notes.name);
}

}  // namespace lifescope::ui
