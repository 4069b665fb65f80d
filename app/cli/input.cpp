#include "app/cli/input.hpp"

#include "app/cli/terminal.hpp"
#include "core/formats/files.hpp"

namespace lifescope::cli {

formats::PatternFile readInput(const std::string& name, const std::optional<Laws>& laws) {
  ProgressBar bar("Reading");
  const formats::ReadOptions options{laws, bar.progress()};
  return name == "-" ? formats::read(formats::openStandardInput(), "standard input", options)
                     : formats::readFile(name, options);
}

}  // namespace lifescope::cli
