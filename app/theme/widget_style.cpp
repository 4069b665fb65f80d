#include "app/theme/widget_style.hpp"

#include <QPainter>
#include <QStyleOption>

#include "app/theme/icons.hpp"

namespace lifescope::ui {

int WidgetStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                           QStyleHintReturn* extra) const {
  if (hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_EtchDisabledText) return 0;
  return QProxyStyle::styleHint(hint, option, widget, extra);
}

int WidgetStyle::pixelMetric(PixelMetric metric, const QStyleOption* option,
                             const QWidget* widget) const {
  constexpr int kRoomForAnIcon = 20;
  return metric == PM_ToolBarExtensionExtent ? kRoomForAnIcon
                                             : QProxyStyle::pixelMetric(metric, option, widget);
}

QIcon WidgetStyle::standardIcon(StandardPixmap name, const QStyleOption* option,
                                const QWidget* widget) const {
  switch (name) {
    case SP_ToolBarHorizontalExtensionButton:
      return icon("more-right");
    case SP_ToolBarVerticalExtensionButton:
      return icon("more-down");
    case SP_TitleBarNormalButton:
      return icon("float");
    case SP_TitleBarCloseButton:
      return icon("close");
    default:
      return QProxyStyle::standardIcon(name, option, widget);
  }
}

void WidgetStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option,
                                QPainter* painter, const QWidget* widget) const {
  QProxyStyle::drawPrimitive(element, option, painter, widget);
  const QPalette& colours = option->palette;
  const bool dark = colours.window().color().lightness() < 128;
  const bool faint = element == PE_IndicatorCheckBox || element == PE_PanelMenu;
  if (element != PE_FrameDockWidget && !(faint && dark)) return;
  painter->save();
  painter->setPen(colours.color(QPalette::PlaceholderText));
  painter->setBrush(Qt::NoBrush);
  painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
  painter->restore();
}

}  // namespace lifescope::ui
