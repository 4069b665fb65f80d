#include "lifescope/opencl/binary_cache.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>
#include <random>
#include <sstream>

#define XXH_INLINE_ALL
#include <xxhash.h>

#include "lifescope/life/text.hpp"
#include "lifescope/system/places.hpp"

namespace lifescope::opencl {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kSignature = "Lifescope program binary ";
constexpr std::string_view kVersion = "1";

std::string hashOf(std::string_view bytes) {
  const XXH128_hash_t hash = XXH3_128bits(bytes.data(), bytes.size());
  return fmt::format("{:016x}{:016x}", hash.high64, hash.low64);
}

std::string keyOf(const Device& device, const std::string& source, const std::string& options) {
  return hashOf(hashOf(device.facts().key()) + hashOf(options) + hashOf(source));
}

std::string_view takeLine(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(text.size(), line.size() + 1));
  return line;
}

/// PoCL has a cache of its own, and to hand over a binary it compiles every kernel a second time.
bool cachesByItself(const DeviceFacts& facts) {
  return lowercased(facts.platformVersion).find("pocl") != std::string::npos;
}

}  // namespace

std::string sealBinary(const DeviceFacts& facts, std::string_view binary) {
  return fmt::format("{}{}\n{}\n{}\n{}", kSignature, kVersion, facts.key(), hashOf(binary), binary);
}

bool isSealedBinary(std::string_view bytes) {
  return bytes.starts_with(kSignature);
}

std::string unsealBinary(const DeviceFacts& facts, std::string_view sealed) {
  if (!skipPrefix(sealed, kSignature)) throw Error("it is not a program binary saved by Lifescope");
  if (takeLine(sealed) != kVersion) throw Error("the binary is from a newer Lifescope");
  const std::string_view key = takeLine(sealed);
  if (const std::string_view hash = takeLine(sealed); hash != hashOf(sealed))
    throw Error("the binary is damaged");
  if (key != facts.key()) {
    throw Error(
        fmt::format("the binary was built for another device or driver: {}", printable(key)));
  }
  return std::string(sealed);
}

BinaryCache::BinaryCache() : folder_(system::cacheFolder() / "programs") {}

std::optional<Program> BinaryCache::find(const Device& device, const std::string& source,
                                         const std::string& options) const {
  const std::string key = keyOf(device, source, options);
  std::ostringstream entry;
  entry << std::ifstream(folder_ / key, std::ios::binary).rdbuf();
  try {
    const std::string content = unsealBinary(device.facts(), entry.view());
    if (!content.starts_with(key)) return std::nullopt;
    Program program = Program::fromBinary(device, std::string_view(content).substr(key.size()));
    program.build(options);
    std::error_code ignored;
    fs::last_write_time(folder_ / key, fs::file_time_type::clock::now(), ignored);
    return program;
  } catch (const Error&) {
    return std::nullopt;
  }
}

Program BinaryCache::program(const Device& device, const std::string& source,
                             const std::string& options) const {
  if (const auto known = find(device, source, options)) return *known;
  Program program = Program::fromSource(device, source);
  program.build(options);
  // The key knows nothing of included files.
  if ((source + options).find("include") != std::string::npos) return program;
  try {
    const std::string key = keyOf(device, source, options);
    store(key, sealBinary(device.facts(), key + program.binary()));
  } catch (const std::runtime_error&) {
    return program;  // the driver has no binary, or the folder takes none
  }
  return program;
}

void BinaryCache::store(const std::string& key, const std::string& binary) const {
  fs::create_directories(folder_);
  const fs::path draft = folder_ / fmt::format("{}.{:08x}", key, std::random_device()());
  std::ofstream(draft, std::ios::binary) << binary;  // if this falls short, the checksum tells
  fs::rename(draft, folder_ / key);
  prune();
}

void BinaryCache::prune() const {
  constexpr std::size_t kMostEntries = 256;
  std::vector<std::pair<fs::file_time_type, fs::path>> entries;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder_))
    entries.emplace_back(entry.last_write_time(), entry.path());
  std::ranges::sort(entries, std::greater());
  for (std::size_t index = kMostEntries; index < entries.size(); ++index)
    fs::remove(entries[index].second);
}

Program cachedProgram(const Device& device, const std::string& source, const std::string& options) {
  return {device, device.remembered(keyOf(device, source, options), [&] {
            return cachesByItself(device.facts())
                       ? Program::fromSource(device, source).build(options).handle()
                       : BinaryCache().program(device, source, options).handle();
          })};
}

}  // namespace lifescope::opencl
