#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "../life/error.hpp"

namespace lifescope {

/// How to run a World. Each is spelled as on lifescope-cli's command line.
struct WorldOptions {
  std::string rule{};    ///< With its grid. Empty for the pattern's own.
  std::string engine{};  ///< Empty for `auto` or, if a device is given, `opencl`.
  std::string device{};
};

/// A pattern on an engine. Every failure is an Error that names the cause. One thread at a time may
/// use it.
class World {
 public:
  /// y grows downward.
  struct Area {
    std::int64_t x = 0;
    std::int64_t y = 0;
    std::int64_t width = 0;
    std::int64_t height = 0;

    friend bool operator==(const Area&, const Area&) = default;
  };

  /// In any format that Lifescope reads. Cells outside the grid are an Error.
  static World fromFile(const std::filesystem::path& path, const WorldOptions& options = {});
  static World fromText(std::string_view text, const WorldOptions& options = {});

  /// A World that was moved from may only be assigned to or destroyed.
  World(World&& other) noexcept;
  World& operator=(World&& other) noexcept;
  ~World();

  void advance(std::uint64_t generations);
  /// Why engines had to be given up since the last call, such as a device that failed.
  std::vector<std::string> takeWarnings();

  std::string rule() const;
  /// Where it runs now, for people to read: "CPU", "OpenCL: NVIDIA H100".
  std::string engine() const;
  std::uint64_t generation() const;
  /// The cells that are not in state 0. It throws if there are 2^64 or more.
  std::uint64_t population() const;
  /// All 0 if there are no cells.
  Area bounds() const;
  /// The states of up to 2^30 cells, row by row.
  std::vector<std::uint8_t> cells(const Area& area) const;

  std::string toRle() const;
  /// In the format of the extension. A failure leaves an existing file as it was.
  void save(const std::filesystem::path& path) const;

 private:
  struct Parts;
  explicit World(std::unique_ptr<Parts> parts);

  std::unique_ptr<Parts> parts_;
};

}  // namespace lifescope
