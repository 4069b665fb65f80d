// libFuzzer's entry. LIFESCOPE_FUZZ_TARGET chooses the reader; scripts/fuzz runs them all.

#include <algorithm>
#include <cstdint>
#include <cstdlib>

#include "core/life/error.hpp"
#include "core/system/host.hpp"
#include "core/text/text.hpp"
#include "tests/fuzz/targets.hpp"

namespace lifescope::fuzz {
namespace {

const Target& chosenTarget() {
  const std::string name = system::variable("LIFESCOPE_FUZZ_TARGET").value_or("");
  const auto found = std::ranges::find(targets(), name, &Target::name);
  if (found == targets().end()) throw Error("LIFESCOPE_FUZZ_TARGET names no target");
  return *found;
}

/// A run of millions of cells is allowed and takes seconds, in which the fuzzer would learn
/// nothing.
bool hasLongRun(std::string_view input) {
  int digits = 0;
  for (const char c : input) {
    const bool isCell = c == 'o' || (c >= 'A' && c <= 'X') || (c >= 'p' && c <= 'y');
    if (isCell && digits > 5 && digits < 10) return true;
    digits = isDigit(c) ? digits + 1 : digits * static_cast<int>(c == ' ' || c == '\n');
  }
  return false;
}

}  // namespace
}  // namespace lifescope::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  using namespace lifescope;
  static const fuzz::Target& target = fuzz::chosenTarget();
  const std::string_view input(reinterpret_cast<const char*>(bytes), size);
  const bool readsRuns = target.name == "any" || target.name == "rle" || target.name == "mcell";
  if (readsRuns && fuzz::hasLongRun(input)) return -1;
  try {
    target.run(input);
  } catch (const Error& error) {
    if (*error.what() == 0) std::abort();  // a refusal has to give its cause
  }
  return 0;
}
