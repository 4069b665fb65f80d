#include "core/system/cache_folder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>
#include <random>
#include <sstream>

#define XXH_INLINE_ALL
#include <xxhash.h>

#include "core/system/places.hpp"

namespace lifescope::system {

namespace fs = std::filesystem;

std::string hashOf(std::string_view bytes) {
  const XXH128_hash_t hash = XXH3_128bits(bytes.data(), bytes.size());
  return fmt::format("{:016x}{:016x}", hash.high64, hash.low64);
}

CacheFolder CacheFolder::ofPrograms() {
  return CacheFolder(cacheFolder() / "programs");
}

std::string CacheFolder::read(const std::string& name) const {
  std::ostringstream bytes;
  bytes << std::ifstream(folder_ / name, std::ios::binary).rdbuf();
  std::error_code ignored;
  fs::last_write_time(folder_ / name, fs::file_time_type::clock::now(), ignored);
  return bytes.str();
}

void CacheFolder::write(const std::string& name, std::string_view bytes) const {
  std::error_code ignored;
  fs::create_directories(folder_, ignored);
  const fs::path draft = folder_ / fmt::format("draft-{:08x}", std::random_device()());
  std::ofstream(draft, std::ios::binary) << bytes;
  fs::rename(draft, folder_ / name, ignored);
  prune();
}

void CacheFolder::remove(const std::string& name) const {
  std::error_code ignored;
  fs::remove(folder_ / name, ignored);
}

std::vector<std::string> CacheFolder::namesFrom(std::string_view prefix) const {
  std::vector<std::string> names;
  for (const fs::path& file : filesIn(folder_)) {
    if (file.filename().string().starts_with(prefix)) names.push_back(file.filename().string());
  }
  return names;
}

void CacheFolder::prune() const {
  std::error_code ignored;
  std::vector<std::pair<fs::file_time_type, std::string>> files;
  for (const std::string& name : namesFrom(""))
    files.emplace_back(fs::last_write_time(folder_ / name, ignored), name);
  std::ranges::sort(files, std::greater());
  for (std::size_t index = kMostFiles; index < files.size(); ++index) remove(files[index].second);
}

}  // namespace lifescope::system
