#include "app/board/frame_image.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "app/theme/state_colours.hpp"

namespace lifescope::ui {
namespace {

/// Of the nine pixels around and under one. A glider has no more, nor has a distant stream of them.
constexpr int kMostWhenAlone = 5;
constexpr int kAround = 9;

/// Out of 256, by the occupied pixels around one and by its shade.
using Opacities = std::array<std::array<std::uint16_t, 256>, kAround + 1>;

Opacities opacitiesAt(int level) {
  // Large squares of Life are mostly empty, so they get a steeper curve.
  constexpr double kFaintest = 0.35;
  const double curve = level <= 2 ? 0.9 : 0.45;
  Opacities opacities{};
  for (int shade = 1; shade < 256; ++shade) {
    const double inCrowd = std::lerp(kFaintest, 1, std::pow((shade - 1) / 254.0, curve));
    for (int around = 0; around <= kAround; ++around) {
      const double crowding =
          std::max(0, around - kMostWhenAlone) / double{kAround - kMostWhenAlone};
      opacities[around][shade] = static_cast<std::uint16_t>(256 * std::lerp(1, inCrowd, crowding));
    }
  }
  return opacities;
}

void paintShades(QImage& image, const Frame& frame, const StateColours& colours, bool dense) {
  const Opacities opacities = opacitiesAt(frame.viewport.level);
  std::array<std::array<QRgb, 256>, kAround + 1> live{};
  for (int around = 0; around <= kAround; ++around) {
    std::ranges::transform(opacities[around], live[around].begin(),
                           [&](unsigned share) { return blended(colours[0], colours[1], share); });
  }
  const std::ptrdiff_t width = image.width();
  const std::ptrdiff_t height = image.height();
  std::vector<std::uint8_t> columns(width + 2);
  std::vector<std::uint8_t> around(width);
  for (std::ptrdiff_t y = 0; y < height; ++y) {
    // Beyond its edges, the frame is taken to go on as it ends.
    const std::uint8_t* row = &frame.bytes[y * width];
    const std::uint8_t* above = y > 0 ? row - width : row;
    const std::uint8_t* below = y + 1 < height ? row + width : row;
    std::uint8_t* column = columns.data();
    std::uint8_t* near = around.data();
    for (std::ptrdiff_t x = 0; x < width; ++x)
      column[x + 1] = static_cast<std::uint8_t>(
          std::min<int>(above[x], 1) + std::min<int>(row[x], 1) + std::min<int>(below[x], 1));
    columns.front() = column[1];
    columns.back() = column[width];
    for (std::ptrdiff_t x = 0; x < width; ++x)
      near[x] = static_cast<std::uint8_t>(column[x] + column[x + 1] + column[x + 2]);
    QRgb* pixels = reinterpret_cast<QRgb*>(image.bits()) + y * width;
    if (frame.states.empty()) {
      for (std::ptrdiff_t x = 0; x < width; ++x) pixels[x] = live[near[x]][row[x]];
    } else {
      const State* states = &frame.states[y * width];
      for (std::ptrdiff_t x = 0; x < width; ++x)
        pixels[x] = blended(colours[0], colours[states[x]], opacities[near[x]][row[x]]);
    }
    for (std::ptrdiff_t x = 1; dense && y > 0 && x < width; ++x) {
      if (row[x] == 0 || near[x] > 3) continue;
      pixels[x - 1] = pixels[x - width] = pixels[x - width - 1] = pixels[x];
    }
  }
}

}  // namespace

QImage imageOf(const Frame& frame, const Rule& rule, const Theme& theme, bool dense) {
  const StateColours colours = stateColours(rule, theme);
  const Rect& pixels = frame.viewport.pixels;
  QImage image(static_cast<int>(pixels.width()), static_cast<int>(pixels.height()),
               QImage::Format_RGB32);
  if (frame.viewport.level != 0) {
    paintShades(image, frame, colours, dense);
  } else {
    std::ranges::transform(frame.bytes, reinterpret_cast<QRgb*>(image.bits()),
                           [&](State state) { return colours[state]; });
  }
  return image;
}

QImage enlarged(const QImage& image, int longestSide, int largest) {
  const double room = static_cast<double>(longestSide) / std::max(image.width(), image.height());
  // Larger cells must all be of one size.
  return image.scaled(image.size() *
                      std::clamp<double>(room < 2 ? room : std::floor(room), 1, largest));
}

}  // namespace lifescope::ui
