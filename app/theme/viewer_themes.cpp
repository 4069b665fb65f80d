#include "app/theme/viewer_themes.hpp"

#include <array>

#include "core/text/text.hpp"

namespace lifescope::ui {
namespace {

struct ViewerTheme {
  std::string_view name;
  QRgb ground;
  QRgb cell;
  QRgb trail;  ///< The ground, if it has none.
};

constexpr auto kViewerThemes = std::to_array<ViewerTheme>({
    {"mono", 0x000000, 0xffffff, 0x000000},        {"blues", 0x000000, 0x00ffff, 0x0000ff},
    {"fire", 0x000000, 0xff9000, 0xa00000},        {"poison", 0x000000, 0x00ffff, 0x008000},
    {"yellow", 0x002080, 0xffff00, 0x800080},      {"gray", 0x000000, 0xf0f0f0, 0x686868},
    {"inverse", 0xffffff, 0x000000, 0xffffff},     {"day", 0xffffff, 0x0000ff, 0x00ffff},
    {"occupied", 0x000000, 0xf0f0f0, 0xf0f0f0},    {"red", 0x000000, 0xf0f0f0, 0xa00000},
    {"lifehistory", 0x000000, 0x00f000, 0x0000a0}, {"generations", 0x000000, 0xffff00, 0xff0000},
    {"golly", 0x303030, 0xffffff, 0x303030},       {"mcell", 0x000000, 0xffff00, 0x000000},
    {"catagolue", 0xc0ffee, 0x000000, 0xa0ddcc},   {"caterer", 0x36393e, 0xffffff, 0x36393e},
    {"life32", 0xffffff, 0x000080, 0xffffff},      {"margolus", 0x000000, 0xffff00, 0x000080},
    {"pca", 0x000000, 0xf0f0f0, 0x404040},         {"book", 0xffffff, 0x000000, 0xc0dcff},
});

}  // namespace

std::optional<BoardColours> viewerTheme(std::string_view name) {
  for (std::size_t number = 0; number < kViewerThemes.size(); ++number) {
    const auto& [known, ground, cell, trail] = kViewerThemes[number];
    if (name == known || parseInteger<std::size_t>(name) == number)
      return BoardColours{ground, cell,
                          trail != ground ? std::optional<QColor>(trail) : std::nullopt};
  }
  return std::nullopt;
}

}  // namespace lifescope::ui
