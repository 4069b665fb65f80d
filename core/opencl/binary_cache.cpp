#include "core/opencl/binary_cache.hpp"

#include "core/opencl/sealed_binary.hpp"
#include "core/text/text.hpp"

namespace lifescope::opencl {
namespace {

using system::hashOf;

std::string keyOf(const Device& device, const std::string& source, const std::string& options) {
  return hashOf(hashOf(device.facts().key()) + hashOf(options) + hashOf(source));
}

/// PoCL has a cache of its own, and to hand over a binary it compiles every kernel a second time.
bool cachesByItself(const DeviceFacts& facts) {
  return lowercased(facts.platformVersion).find("pocl") != std::string::npos;
}

}  // namespace

std::optional<Program> BinaryCache::find(const Device& device, const std::string& source,
                                         const std::string& options) const {
  const std::string key = keyOf(device, source, options);
  try {
    const std::string content = unsealBinary(device.facts(), folder_.read(key));
    if (!content.starts_with(key)) return std::nullopt;
    Program program = Program::fromBinary(device, std::string_view(content).substr(key.size()));
    program.build(options);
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
    folder_.write(key, sealBinary(device.facts(), key + program.binary()));
  } catch (const Failure&) {
    return program;  // the driver has no binary
  }
  return program;
}

Program cachedProgram(const Device& device, const std::string& source, const std::string& options) {
  return {device, device.remembered(keyOf(device, source, options), [&] {
            return cachesByItself(device.facts())
                       ? Program::fromSource(device, source).build(options).handle()
                       : BinaryCache().program(device, source, options).handle();
          })};
}

bool isBuilt(const Device& device, const std::string& source, const std::string& options) {
  return device.remembers(keyOf(device, source, options));
}

}  // namespace lifescope::opencl
