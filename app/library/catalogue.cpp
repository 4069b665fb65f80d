#include "app/library/catalogue.hpp"

#include "app/widgets/text.hpp"
#include "core/library/classics.hpp"
#include "core/library/folders.hpp"

namespace lifescope::ui {

Opening LibraryEntry::read(const Progress& progress) const {
  return classic ? Opening{*classic} : Opening::ofFile(path, {.progress = progress});
}

Shelf Shelf::ofClassics() {
  Shelf shelf{Tr::tr("Classics"), {}, {}};
  for (const auto& [category, file] : library::classics()) {
    const formats::Notes& notes = file.notes;
    QString description = qt(notes.comments.at(0));
    if (!notes.author.empty()) description += ' ' + Tr::tr("Found by %1.").arg(qt(notes.author));
    const QStringList words{qt(notes.name), description, qt(category), qt(file.board.laws.text())};
    shelf.entries.push_back(
        {qt(notes.name), description, qt(category), {}, file, words.join(' ').toLower()});
  }
  return shelf;
}

Shelf Shelf::ofFolder(const QString& name, const QString& folder, const Progress& progress) {
  const library::Listing listing = library::patternFilesIn(nativePath(folder), progress);
  Shelf shelf{name, folder, {}, listing.complete};
  for (const std::filesystem::path& file : listing.files) {
    const QString within = qtPath(file.lexically_relative(nativePath(folder)).parent_path());
    const QString title = qtPath(file.filename());
    const QString place = within.isEmpty() ? name : name + "/" + within;
    shelf.entries.push_back({title, place, within == "." ? "" : within, qtPath(file), std::nullopt,
                             (title + " " + place).toLower()});
  }
  return shelf;
}

}  // namespace lifescope::ui
