#pragma once

#include <filesystem>
#include <string>

#include "core/formats/pattern_file.hpp"

/// Recovery copies: Lifescope's own format, which is written as fast as the disk takes it.
/// docs/formats.md describes it. Failures are Errors that give the cause.
namespace lifescope::formats {

struct Recovery {
  Board board;
  Board start;  ///< What Reset returns to.
  Notes notes;
  std::string path;  ///< Of the file that the board came from, if any.

  friend bool operator==(const Recovery&, const Recovery&) = default;
};

/// A failure leaves an existing file as it was.
void writeRecovery(const std::filesystem::path& file, const Recovery& recovery,
                   const Progress& progress = {});
Recovery readRecovery(const std::filesystem::path& file, const Progress& progress = {});
/// All but the cells, which is quick however many there are.
Recovery readRecoveryOutline(const std::filesystem::path& file);

}  // namespace lifescope::formats
