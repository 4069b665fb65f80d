#pragma once

#include <string>

#include "core/formats/pattern_file.hpp"

namespace lifescope::cli {

/// For before the run. Throws Error if the file, or "-" for standard output, cannot be written.
void prepareOutput(const std::string& name);

/// Throws Error. If the format cannot hold the board, that is after saving it as macrocell or RLE
/// under a name that is free, which the message gives. A board that `tookWork` is saved in the data
/// folder if the file cannot be written after all.
void writeOutput(const std::string& name, const Board& board, const formats::Notes& notes,
                 bool tookWork);

}  // namespace lifescope::cli
