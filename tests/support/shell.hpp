#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace lifescope::test {

/// A new folder, removed with all that is in it on the way out.
class Scratch {
 public:
  Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

  const std::filesystem::path& path() const { return path_; }
  std::filesystem::path operator/(std::string_view name) const { return path_ / name; }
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
