#pragma once

#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

namespace lifescope {

/// Wide enough for a universe in which every cell is alive.
__extension__ using Population = unsigned __int128;

using Generation = std::uint64_t;
inline constexpr Generation kLastGeneration = (Generation{1} << 63) - 1;

template <std::integral Integer>
constexpr Integer divideRoundingUp(Integer total, std::type_identity_t<Integer> part) {
  return (total + part - 1) / part;
}

/// Reads "1000000", "1,000,000", "1e6" or "2^20". Throws Error.
Generation parseGenerations(std::string_view text);
/// The same, or as in "+500" and "-1e3" counted from `now`. Throws Error.
Generation parseGenerationFrom(Generation now, std::string_view text);
/// Reads "640x480", or one number for a square, as a width and a height. Throws Error.
std::pair<std::int64_t, std::int64_t> parseSize(std::string_view text);
/// Reads "512M", "4 GiB" or "1TB", all in powers of 1,024. Throws Error.
std::uint64_t parseBytes(std::string_view text);

/// "1,234,567"
std::string formatCount(Population count);
/// "-1,234"
std::string formatSigned(std::int64_t value);
/// "1 cell", "1,200 cells"
std::string formatCountOf(Population count, const std::string& noun);
/// Three significant digits at most, and never an exponent: "0.0123", "26.4", "1,230".
std::string formatRounded(double value);
/// "12 µs"
std::string formatSeconds(double seconds);
/// "40 seconds", "3 hours", "1,200 years": as rough as an estimate is.
std::string formatWait(double seconds);
/// "29 TFLOP/s" for a unit of "FLOP"
std::string formatRate(double perSecond, std::string_view unit);
/// "47 Tcells/s"
std::string formatCellRate(double cellsPerSecond);
/// "60 gen/s", "1.2 million gen/s"
std::string formatGenerationRate(double generationsPerSecond);
/// "26× faster than" for 26, "4× slower than" for 0.25, and "as fast as" for about 1.
std::string formatSpeedRatio(double ratio);
/// "80 GiB"
std::string formatBytes(std::uint64_t bytes);

}  // namespace lifescope
