#include "app/board/trails.hpp"

#include <array>

#include "app/board/common_rows.hpp"

namespace lifescope::ui {

void Trails::note(const Frame& frame, Generation generation) {
  constexpr int kKeptOf256 = 243;  // a trail lasts for about 60 frames
  std::vector<std::uint8_t> heat(frame.bytes.size());
  const bool continues = frame.viewport.level == frame_.viewport.level && generation >= generation_;
  const auto cool = [&](Coord to, Coord from, Coord width) {
    if (generation == generation_) return void(std::copy_n(&heat_[from], width, &heat[to]));
    const std::uint8_t* cells = &frame.bytes[to];
    const std::uint8_t* oldCells = &frame_.bytes[from];
    const std::uint8_t* oldHeat = &heat_[from];
    std::uint8_t* newHeat = &heat[to];
    for (Coord x = 0; x < width; ++x) {
      newHeat[x] =
          static_cast<std::uint8_t>(cells[x] != oldCells[x] ? 255 : oldHeat[x] * kKeptOf256 >> 8);
    }
  };
  if (continues) forEachCommonRow(frame, frame_, cool);
  heat_ = std::move(heat);
  frame_ = frame;
  generation_ = generation;
}

void Trails::tint(QImage& picture, const Theme& theme) const {
  if (!theme.trail ||
      static_cast<std::size_t>(picture.sizeInBytes()) != heat_.size() * sizeof(QRgb))
    return;
  std::array<QRgb, 256> embers{};
  for (int heat = 0; heat < 256; ++heat)
    embers[heat] = mixed(theme.board, *theme.trail, heat / 255.0).rgb();
  // Zoomed out, live and dead cells share a pixel, so the brighter of each channel is taken.
  const bool blend = frame_.viewport.level != 0 && theme.board.lightness() < 128;
  auto* pixels = reinterpret_cast<QRgb*>(picture.bits());
  for (std::size_t index = 0; index < heat_.size(); ++index) {
    const QRgb ember = embers[heat_[index]];
    QRgb& pixel = pixels[index];
    if (frame_.bytes[index] == 0) {
      pixel = ember;
    } else if (blend) {
      pixel = qRgb(std::max(qRed(pixel), qRed(ember)), qGreen(pixel), qBlue(pixel));
    }
  }
}

}  // namespace lifescope::ui
