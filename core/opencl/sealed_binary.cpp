#include "core/opencl/sealed_binary.hpp"

#include <fmt/format.h>

#include "core/system/cache_folder.hpp"
#include "core/text/text.hpp"

namespace lifescope::opencl {
namespace {

using system::hashOf;

constexpr std::string_view kSignature = "Lifescope program binary ";
constexpr std::string_view kVersion = "1";

std::string_view takeLine(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(text.size(), line.size() + 1));
  return line;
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

}  // namespace lifescope::opencl
