#include "app/board/ages.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "app/board/common_rows.hpp"

namespace lifescope::ui {
namespace {

constexpr int kOld = 255;

}  // namespace

void Ages::note(const Frame& frame, Generation generation) {
  std::vector<std::uint8_t> ages(frame.bytes.size(), kOld);
  const bool continues = frame.viewport.level == frame_.viewport.level && generation >= generation_;
  const auto passed = static_cast<int>(std::min<Generation>(generation - generation_, kOld));
  if (continues) {
    forEachCommonRow(frame, frame_, [&](Coord to, Coord from, Coord width) {
      for (Coord x = 0; x < width; ++x) {
        ages[to + x] = static_cast<std::uint8_t>(
            frame_.bytes[from + x] == 0 ? 0 : std::min(ages_[from + x] + passed, kOld));
      }
    });
  }
  ages_ = std::move(ages);
  frame_ = frame;
  generation_ = generation;
}

void Ages::tint(QImage& picture, const Theme& theme) const {
  if (static_cast<std::size_t>(picture.sizeInBytes()) != ages_.size() * sizeof(QRgb)) return;
  const bool dark = theme.board.lightness() < 128;
  const QColor newborn(dark ? "#ffd54a" : "#f28200");
  const QColor grown(dark ? "#f2609e" : "#c2266f");
  std::array<QRgb, kOld> colours{};
  for (int age = 0; age < kOld; ++age) {
    const double way = std::log2(age + 1) / 3;  // it is grown at 7, and like any other at 63
    colours[age] =
        (way < 1 ? mixed(newborn, grown, way) : mixed(grown, theme.cell, std::min(1.0, way - 1)))
            .rgb();
  }
  const bool showsStates = frame_.viewport.level == 0;
  const std::vector<State>& states = showsStates ? frame_.bytes : frame_.states;
  auto* pixels = reinterpret_cast<QRgb*>(picture.bits());
  for (std::size_t index = 0; index < ages_.size(); ++index) {
    if (frame_.bytes[index] != 0 && ages_[index] != kOld && (states.empty() || states[index] == 1))
      pixels[index] = colours[ages_[index]];
  }
}

}  // namespace lifescope::ui
