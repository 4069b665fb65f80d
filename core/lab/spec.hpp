#pragma once

#include <filesystem>

#include "core/lab/settings.hpp"

namespace lifescope::lab {

struct Source {
  std::string name;
  std::string text;
};

/// A user's own Life kernel.
struct Spec {
  std::vector<Source> sources;
  std::string binary{};  ///< If it is not empty, the sources are not used.
  Settings settings{};
  std::string folder{};  ///< Where included files are looked for.

  /// Sources, or one binary. Throws Error. Without `withSettings`, a source's settings line is not
  /// read, and so may be wrong.
  static Spec fromFiles(const std::vector<std::filesystem::path>& files, bool withSettings = true);
};

}  // namespace lifescope::lab
