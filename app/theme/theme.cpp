#include "app/theme/theme.hpp"

#include <QApplication>
#include <QPainter>
#include <array>
#include <utility>

#include "app/theme/widget_style.hpp"
#include "app/widgets/text.hpp"

namespace lifescope::ui {
namespace {

QPalette paletteFor(bool dark) {
  const QColor window(dark ? "#21262e" : "#f3f4f6");
  const QColor base(dark ? "#181c23" : "#ffffff");
  const QColor text(dark ? "#e3e7ed" : "#1d232b");
  const QColor accent(dark ? "#2f86c9" : "#0072b2");
  QPalette palette(dark ? QColor("#2e353f") : QColor("#fafbfc"), window);
  for (const auto role :
       {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
    palette.setColor(role, text);
    palette.setColor(QPalette::Disabled, role, mixed(text, window, 0.6));
  }
  palette.setColor(QPalette::Base, base);
  palette.setColor(QPalette::ToolTipBase, base);
  palette.setColor(QPalette::AlternateBase, mixed(base, text, 0.04));
  palette.setColor(QPalette::PlaceholderText, mixed(text, base, 0.4));
  palette.setColor(QPalette::Highlight, accent);
  palette.setColor(QPalette::HighlightedText, Qt::white);
  palette.setColor(QPalette::Link, accent);
  return palette;
}

BoardColours coloursOf(BoardTheme board, bool darkWindow) {
  switch (board) {
    case BoardTheme::Paper:
      return {"#faf6ec", "#22201c"};
    case BoardTheme::Phosphor:
      return {"#040a05", "#5cf27a"};
    case BoardTheme::Blueprint:
      return {"#123a73", "#ffffff"};
    case BoardTheme::Trails:
      return {"#0b0910", "#fff3d0", QColor("#e0452a")};
    case BoardTheme::Window:
      break;
  }
  if (darkWindow) return {"#10141a", "#7cc7fa"};
  return {"#ffffff", "#0b4f7c"};
}

}  // namespace

bool isDark(const QPalette& palette) {
  return palette.color(QPalette::Window).lightness() <
         palette.color(QPalette::WindowText).lightness();
}

void applyAppearance(Appearance appearance) {
  // Once a palette is set Qt no longer tells the desktop's, so its first answer is kept.
  constexpr const char* kDesktopIsDark = "desktopIsDark";
  if (!qApp->property(kDesktopIsDark).isValid()) {
    qApp->setProperty(kDesktopIsDark, isDark(QApplication::palette()));
    QApplication::setStyle(new WidgetStyle);
  }
  const bool dark = appearance == Appearance::System ? qApp->property(kDesktopIsDark).toBool()
                                                     : appearance == Appearance::Dark;
  QApplication::setPalette(paletteFor(dark));
}

Theme Theme::of(const QPalette& palette, const Look& look, const OwnColours& own) {
  auto [ground, cell, trail] = look.colours.value_or(coloursOf(look.theme, isDark(palette)));
  if (own.contains(0)) {
    // The theme's cells would be lost on a board of the other kind.
    const bool darkGround = QColor(own.at(0)).lightness() < 128;
    if (darkGround != (ground.lightness() < 128))
      cell = coloursOf(BoardTheme::Window, darkGround).cell;
    ground = own.at(0);
  }
  if (own.contains(1)) cell = own.at(1);
  const bool dark = ground.lightness() < 128;
  const QColor ink(dark ? "#e3e7ed" : "#1d232b");
  return {.board = ground,
          .cell = cell,
          .outsideGrid = mixed(ground, ink, dark ? 0.06 : 0.11),
          .line = mixed(ground, ink, dark ? 0.13 : 0.12),
          .faintText = mixed(ink, ground, 0.35),
          .warning = QColor(dark ? "#f0b64a" : "#a86a00"),
          .error = QColor(dark ? "#ff8573" : "#c0301c"),
          .selection = QColor(dark ? "#e070e8" : "#00875f"),
          .ghost = QColor(dark ? "#ffb340" : "#d55e00"),
          .trail = trail,
          .own = own};
}

QColor deviceColour(std::size_t ordinal) {
  // After Okabe and Ito's palette, with its blue and yellow moved to show on both light and dark.
  // The last four are darker or lighter kinds of the first.
  constexpr std::array<QRgb, 8> kDeviceColours{0x3a9ad9, 0x009e73, 0xd55e00, 0xbdb32c,
                                               0x3f5fbf, 0x6fcfb0, 0xa0522d, 0x7f8a2a};
  return {kDeviceColours[ordinal % kDeviceColours.size()]};
}

QColor colourOf(const EngineId& engine) {
  if (engine.custom) return {kLabColour};
  if (engine.device) return deviceColour(engine.device->ordinal());
  if (engine.kind == EngineKind::Cpu) return {QRgb{0xe69f00}};
  return {engine.kind == EngineKind::HashLife ? QRgb{0xcc79a7} : QRgb{0x8c8c8c}};
}

QString nameOf(const EngineId& engine) {
  if (engine.device && !engine.custom) return qt(engine.device->shortName());
  if (engine.kind == EngineKind::Cpu) return Tr::tr("CPU");
  if (engine.kind == EngineKind::Reference) return Tr::tr("Reference");
  return engine.custom ? qt(engine.label()) : Tr::tr("HashLife");
}

QIcon dotOf(const QColor& colour) {
  constexpr int kSide = 64;
  QPixmap dot(kSide, kSide);
  dot.fill(Qt::transparent);
  QPainter painter(&dot);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setPen(QPen(Qt::white, kSide / 16.0));  // for when it lies on the accent colour
  painter.setBrush(colour);
  painter.drawEllipse(QRect(12, 12, kSide - 24, kSide - 24));
  painter.end();
  QIcon icon(dot);
  icon.addPixmap(dot, QIcon::Selected);
  return icon;
}

QColor mixed(const QColor& from, const QColor& to, double share) {
  const auto channel = [&](int a, int b) { return qRound(a + (b - a) * share); };
  return {channel(from.red(), to.red()), channel(from.green(), to.green()),
          channel(from.blue(), to.blue())};
}

}  // namespace lifescope::ui
