#include "core/system/file_lock.hpp"

#include "core/life/error.hpp"

namespace lifescope::system {
namespace {

std::filesystem::path lockFileOf(const std::filesystem::path& file) {
  std::error_code unknown;
  const std::filesystem::path real = std::filesystem::weakly_canonical(file, unknown);
  return real.parent_path() / ("." + real.filename().string() + ".lock");
}

}  // namespace

FileLock::FileLock(const std::filesystem::path& file) : path_(lockFileOf(file)) {
  try {
    if (std::optional<Descriptor> taken = take(path_)) held_.emplace(std::move(*taken));
  } catch (const Error& error) {
    throw Error("no file can be made beside " + file.string() + ": " + error.what());
  }
  if (!held_) throw Error(file.string() + " is in use by another search");
}

FileLock::~FileLock() {
  std::error_code ignored;
  std::filesystem::remove(path_, ignored);
}

}  // namespace lifescope::system
