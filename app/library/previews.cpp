#include "app/library/previews.hpp"

#include <QFileInfo>
#include <algorithm>

#include "app/widgets/text.hpp"

namespace lifescope::ui {
namespace {

QString keyOf(const LibraryEntry& entry) {
  return entry.classic ? entry.title : entry.path;
}

Frame thumbnailOf(const Pattern& pattern) {
  int level = 0;
  const auto pixels = [&] { return pattern.bounds().blocks(level); };
  while (std::max(pixels().width(), pixels().height()) > Previews::kSide) ++level;
  return render(pattern, {pixels(), level});
}

QString lineOf(const formats::PatternFile& file) {
  QStringList words{qt(file.notes.name)};
  for (const std::string& comment : file.notes.comments) {
    if (words.size() < 6) words << qt(comment);
  }
  const QString line = words.join(' ').simplified().left(300);
  return !line.isEmpty() ? line
                         : qt(formatCountOf(file.board.pattern.population(), "cell") + ", " +
                              file.board.laws.text());
}

Preview previewOf(const LibraryEntry& entry, const Progress& progress) {
  constexpr qint64 kLargestFile = 8 << 20;
  if (const qint64 size = QFileInfo(entry.path).size(); size > kLargestFile) {
    return {{}, qt(formatBytes(size)) + ": too large for a preview"};
  }
  try {
    const formats::PatternFile file = entry.read(progress).file;
    return {thumbnailOf(file.board.pattern), entry.classic ? entry.description : lineOf(file),
            false, file.board.laws.rule};
  } catch (const std::exception& failure) {
    // Messages begin with the file's name and line.
    return {{}, "Cannot be opened: " + qt(messageOf(failure)).section(": ", 1), true};
  }
}

}  // namespace

const Preview* Previews::of(const LibraryEntry& entry) {
  constexpr std::size_t kMostWanted = 64;  // the rest have been scrolled past
  const QString key = keyOf(entry);
  if (const Preview* preview = known_.object(key)) return preview;
  if (reading_ != key && std::ranges::count(wanted_, key, keyOf) == 0) wanted_.push_back(entry);
  if (wanted_.size() > kMostWanted) wanted_.pop_front();
  readNext();
  return nullptr;
}

void Previews::readNext() {
  if (reading_ || wanted_.empty()) return;
  const LibraryEntry entry = wanted_.back();
  wanted_.pop_back();
  reading_ = keyOf(entry);
  jobs_.start("Reading a preview", [this, entry](const Progress& progress) {
    return [this, key = keyOf(entry), preview = previewOf(entry, progress)] {
      known_.insert(key, new Preview(preview));
      reading_.reset();
      readNext();
      Q_EMIT arrived();
    };
  });
}

}  // namespace lifescope::ui
