#include "core/formats/writing.hpp"

namespace lifescope::formats {

void TextOutput::addLine(std::string_view line) {
  pending_ += line;
  pending_ += '\n';
  if (pending_.size() >= kPieceSize) flush();
}

void TextOutput::addComment(std::string_view prefix, std::string_view text) {
  while (true) {
    const std::size_t end = text.find_first_of("\r\n");
    std::string line = std::string(prefix) + std::string(text.substr(0, end));
    line.erase(line.find_last_not_of(' ') + 1);
    addLine(line);
    if (end == std::string_view::npos) return;
    text.remove_prefix(end + (text.substr(end, 2) == "\r\n" ? 2 : 1));
  }
}

void TextOutput::addHashNotes(const Notes& notes) {
  if (!notes.name.empty()) addComment("#N ", notes.name);
  if (!notes.author.empty()) addComment("#O ", notes.author);
  for (const std::string& comment : notes.comments) addComment("#C ", comment);
}

void TextOutput::addLabelledNotes(std::string_view prefix, const Notes& notes) {
  if (!notes.name.empty()) addComment(prefix, "Name: " + notes.name);
  if (!notes.author.empty()) addComment(prefix, "Author: " + notes.author);
  for (const std::string& comment : notes.comments) addComment(prefix, comment);
}

void TextOutput::flush() {
  progress_.report(fractionDone_);
  sink_(pending_);
  pending_.clear();
}

}  // namespace lifescope::formats
