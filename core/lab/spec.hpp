#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "core/life/geometry.hpp"
#include "core/opencl/work_size.hpp"

/// A user's own Life kernel. It takes (int rows, int columns, global const T* matrix, global T*
/// result).
namespace lifescope::lab {

struct Size {
  Coord columns = 0;
  Coord rows = 0;

  double cells() const { return static_cast<double>(columns) * static_cast<double>(rows); }
  /// "640 × 480"
  std::string text() const;
  friend bool operator==(Size, Size) = default;
};

/// How a kernel is built and launched. A source carries them in a comment, its settings line.
struct Settings {
  static constexpr Coord kMostCells = Coord{1} << 28;
  static constexpr int kMostPerLaunch = 4096;  ///< Of rows for a work-item, and of generations.

  std::string name = "gameOfLifeKernel";
  bool packed =
      false;  ///< 32 cells to a uint, the first in its lowest bit. Otherwise an int a cell.
  int dimensions = 1;
  opencl::Extent local{};   ///< Empty leaves it to the driver.
  opencl::Extent offset{};  ///< Empty for none.
  int rowsPerItem = 1;
  int generations = 1;  ///< That one launch makes.
  std::string options{};
  bool rowFirst = false;  ///< Whether the first of two dimensions counts rows.

  /// From the first settings line, or with none the defaults. Throws Error.
  static Settings in(std::string_view source);
  /// The line, without a newline.
  std::string line() const;
  /// Where a source has its line, without the newline. Empty if it has none.
  static std::string_view lineIn(std::string_view source);
  /// Throws Error if they contradict each other.
  void check() const;

  Coord cellsPerItem() const { return packed ? 32 : 1; }
  /// One work-item for each int or uint, of every rowsPerItem rows. Throws Error if the size does
  /// not suit the layout, or the kernel's required groups.
  opencl::WorkSize workSize(Size size, const opencl::WorkLimits& limits) const;

  friend bool operator==(const Settings&, const Settings&) = default;
};

/// "16,16", with any of the usual separators. Throws Error.
opencl::Extent parseExtent(std::string_view text);
std::string extentText(const opencl::Extent& extent);

struct Source {
  std::string name;
  std::string text;
};

struct Spec {
  std::vector<Source> sources;
  std::string binary{};  ///< If it is not empty, the sources are not used.
  Settings settings{};
  std::string folder{};  ///< Where included files are looked for.

  /// Sources, or one binary. Throws Error. Without `withSettings`, a source's settings line is not
  /// read, and so may be wrong.
  static Spec fromFiles(const std::vector<std::filesystem::path>& files, bool withSettings = true);
};

}  // namespace lifescope::lab
