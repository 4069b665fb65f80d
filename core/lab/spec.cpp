#include "core/lab/spec.hpp"

#include "core/formats/text_file.hpp"
#include "core/life/error.hpp"
#include "core/opencl/sealed_binary.hpp"

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>

namespace lifescope::lab {

Spec Spec::fromFiles(const std::vector<std::filesystem::path>& files, bool withSettings) {
  constexpr std::size_t kLargestFile = 64 << 20;
  constexpr std::size_t kLargestSource = 1 << 20;
  constexpr const char* kNoBreakSpace = "\u00a0";  // which code from a web page is full of
  Spec spec;
  std::string all;
  for (const std::filesystem::path& file : files) {
    const std::string bytes = formats::readBytes(file, kLargestFile);
    // A saved binary follows its settings line.
    const std::size_t second = bytes.find('\n') + 1;
    if (opencl::isSealedBinary(std::string_view(bytes).substr(second))) {
      if (files.size() != 1)
        throw Error(file.string() + " is a binary, and cannot be built with other files");
      return {{}, bytes.substr(second), Settings::in(bytes.substr(0, second))};
    }
    const bool isUnique =
        std::ranges::count(files, file.filename(), &std::filesystem::path::filename) == 1;
    spec.sources.push_back(
        {(isUnique ? file.filename() : file).string(),
         boost::replace_all_copy(formats::readTextFile(file, kLargestSource), kNoBreakSpace, " ")});
    all += spec.sources.back().text + "\n";
  }
  if (!files.empty()) spec.folder = std::filesystem::absolute(files.front()).parent_path().string();
  if (withSettings) spec.settings = Settings::in(all);
  return spec;
}

}  // namespace lifescope::lab
