#include "app/library/previews.hpp"

#include <QFileInfo>
#include <algorithm>

#include "app/widgets/text.hpp"
#include "core/formats/viewer_commands.hpp"

namespace lifescope::ui {
namespace {

QString lineOf(const formats::PatternFile& file) {
  QStringList words{qt(file.notes.name)};
  for (const std::string& comment : formats::ViewerCommands::in(file.notes.comments).prose) {
    if (words.size() < 6) words << qt(comment);
  }
  const QString line = words.join(' ').simplified().left(300);
  return !line.isEmpty()
             ? line
             : cellsText(file.board.pattern.population()) + ", " + qt(file.board.laws.text());
}

Preview previewOf(const LibraryEntry& entry, int side, const Progress& progress) {
  constexpr qint64 kLargestFile = 8 << 20;
  if (const qint64 size = QFileInfo(entry.path).size(); size > kLargestFile) {
    return {{}, Tr::tr("%1: too large for a preview").arg(qt(formatBytes(size)))};
  }
  try {
    const formats::PatternFile file = entry.read(progress).file;
    const Pattern& cells = file.board.pattern;
    return {renderInColour(cells, Viewport::fitting(cells.bounds(), side)),
            entry.classic ? entry.description : lineOf(file), false, file.board.laws.rule};
  } catch (const std::exception& failure) {
    // Messages begin with the file's name and line.
    return {{}, Tr::tr("Cannot be opened: %1").arg(qt(messageOf(failure)).section(": ", 1)), true};
  }
}

}  // namespace

const Preview* Previews::of(const LibraryEntry& entry) {
  constexpr std::size_t kMostWanted = 64;  // the rest have been scrolled past
  const QString key = entry.key();
  if (const Preview* preview = known_.object(key)) return preview;
  if (reading_ != key && std::ranges::count(wanted_, key, &LibraryEntry::key) == 0)
    wanted_.push_back(entry);
  if (wanted_.size() > kMostWanted) wanted_.pop_front();
  readNext();
  return nullptr;
}

void Previews::readNext() {
  if (reading_ || wanted_.empty()) return;
  const LibraryEntry entry = wanted_.back();
  wanted_.pop_back();
  reading_ = entry.key();
  jobs_.start(Tr::tr("Reading a preview"), [this, entry](const Progress& progress) {
    return [this, key = entry.key(), preview = previewOf(entry, side_, progress)] {
      known_.insert(key, new Preview(preview));
      reading_.reset();
      readNext();
      Q_EMIT arrived();
    };
  });
}

}  // namespace lifescope::ui
