#include "core/system/temporary_folder.hpp"

#include <fmt/format.h>

#include <cerrno>
#include <random>

#include "core/life/error.hpp"
#include "core/system/places.hpp"

namespace lifescope::system {

TemporaryFolder::TemporaryFolder() {
  std::random_device random;
  path_ = std::filesystem::temp_directory_path() /
          fmt::format("lifescope-{:08x}{:08x}", random(), random());
  if (!makePrivateFolder(path_))
    throw Error("no temporary folder could be made: " + std::generic_category().message(errno));
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

}  // namespace lifescope::system
