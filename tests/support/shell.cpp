#include "tests/support/shell.hpp"

#include <fmt/format.h>
#include <sys/wait.h>

#include <cstdlib>
#include <fstream>
#include <sstream>

namespace lifescope::test {

std::filesystem::path Scratch::write(std::string_view name, std::string_view bytes) const {
  std::ofstream(path() / name, std::ios::binary) << bytes;
  return path() / name;
}

std::string contentsOf(const std::filesystem::path& path) {
  std::ostringstream bytes;
  bytes << std::ifstream(path, std::ios::binary).rdbuf();
  return bytes.str();
}

Ran shell(const Scratch& folder, const std::string& command) {
  const Scratch streams;
  const int status =
      std::system(fmt::format("cd '{0}' && ({1}) >'{2}/out' 2>'{2}/err' </dev/null",
                              folder.path().string(), command, streams.path().string())
                      .c_str());
  return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, contentsOf(streams / "out"),
          contentsOf(streams / "err")};
}

}  // namespace lifescope::test
