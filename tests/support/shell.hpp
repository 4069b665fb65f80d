#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "core/system/places.hpp"

namespace lifescope::test {

/// A new folder, removed with all that is in it on the way out.
class Scratch : public system::TemporaryFolder {
 public:
  std::filesystem::path operator/(std::string_view name) const { return path() / name; }
  std::filesystem::path write(std::string_view name, std::string_view bytes) const;
};

std::string contentsOf(const std::filesystem::path& path);

struct Ran {
  int status = 0;
  std::string out;
  std::string err;
};

/// Runs a shell command in the folder.
Ran shell(const Scratch& folder, const std::string& command);

}  // namespace lifescope::test
