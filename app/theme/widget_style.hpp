#pragma once

#include <QProxyStyle>

namespace lifescope::ui {

/// Fusion, without its stock icons on buttons, and with edges and arrows that show in the dark.
class WidgetStyle : public QProxyStyle {
 public:
  WidgetStyle() : QProxyStyle("Fusion") {}

  int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                QStyleHintReturn* extra) const override;
  int pixelMetric(PixelMetric metric, const QStyleOption* option,
                  const QWidget* widget) const override;
  QIcon standardIcon(StandardPixmap name, const QStyleOption* option,
                     const QWidget* widget) const override;
  void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override;
};

}  // namespace lifescope::ui
