#include "core/opencl/facts.hpp"

#include <array>

#include "core/text/text.hpp"

namespace lifescope::opencl {

int versionIn(std::string_view text) {
  const bool fits =
      skipPrefix(text, "OpenCL ") && text.size() >= 3 && isDigit(text[0]) && isDigit(text[2]);
  return fits ? (text[0] - '0') * 10 + text[2] - '0' : 10;
}

std::string DeviceFacts::typeName() const {
  return std::array{"GPU", "CPU", "Accelerator", "Other"}.at(static_cast<std::size_t>(type));
}

bool DeviceFacts::answersTo(std::string_view wanted) const {
  const std::string word = lowercased(trimmed(wanted));
  if (word == "gpu" || word == "cpu") return lowercased(typeName()) == word;
  return lowercased(name).find(word) != std::string::npos;
}

std::string DeviceFacts::whyUnusable() const {
  if (version < 12) return "Lifescope needs OpenCL 1.2 or later";
  return littleEndian ? "" : "Lifescope needs a little-endian device";
}

}  // namespace lifescope::opencl
