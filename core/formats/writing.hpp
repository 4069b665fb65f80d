#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "core/formats/pattern_file.hpp"

namespace lifescope::formats {

/// Text on its way to a sink, in large pieces.
class TextOutput {
 public:
  TextOutput(const Sink& sink, const Progress& progress) : sink_(sink), progress_(progress) {}

  void addLine(std::string_view line);
  /// Adds `text` after `prefix`, on as many lines as it has, so that none passes for cells.
  void addComment(std::string_view prefix, std::string_view text);
  /// The name, author and comments as the "#N", "#O" and "#C" lines of RLE and macrocell.
  void addHashNotes(const Notes& notes);

  /// The same as comments, the first two labelled "Name:" and "Author:".
  void addLabelledNotes(std::string_view prefix, const Notes& notes);

  void setFractionDone(double fraction) { fractionDone_ = fraction; }
  void flush();

 private:
  const Sink& sink_;
  const Progress& progress_;
  std::string pending_;
  double fractionDone_ = 0;
};

void writeRle(TextOutput& output, const Board& board, const Notes& notes);
void writePlaintext(TextOutput& output, const Board& board, const Notes& notes);
void writeLife106(TextOutput& output, const Board& board, const Notes& notes);
void writeMacrocell(TextOutput& output, const Board& board, const Notes& notes);
void writeMcell(TextOutput& output, const Board& board, const Notes& notes);

/// Whether a pattern at `path` would not find its rule by the name alone.
bool needsRuleFile(const Rule& rule, const std::filesystem::path& path);
/// An MCell file gives no position: its cells are centred on a grid, or else start at the origin.
bool mcellKeepsPosition(const Board& board);
/// Whether it is one that MCell itself has.
bool mcellHasBoardFor(const Grid& grid);

}  // namespace lifescope::formats
