#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "core/system/places.hpp"

namespace lifescope::test {

/// A new folder, removed with all that is in it on the way out.
class Scratch {
 public:
  Scratch() {
    std::string name = std::filesystem::temp_directory_path() / "lifescope-XXXXXX";
    if (mkdtemp(name.data()) == nullptr) throw std::runtime_error("no folder could be made");
    path_ = name;
  }
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
  }

  const std::filesystem::path& path() const { return path_; }
  std::filesystem::path operator/(std::string_view name) const { return path() / name; }
  std::filesystem::path write(std::string_view name, std::string_view bytes) const;

 private:
  std::filesystem::path path_;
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
