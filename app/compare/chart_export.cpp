#include "app/compare/chart_export.hpp"

#include <QBuffer>
#include <QChartView>
#include <QCoreApplication>
#include <QPainter>
#include <QSvgGenerator>

#include "app/widgets/translation.hpp"

namespace lifescope::ui {
namespace {

QSize layOut(QWidget& widget, QSize size) {
  widget.setAttribute(Qt::WA_DontShowOnScreen);
  widget.setAttribute(Qt::WA_ShowWithoutActivating);
  widget.resize(size.expandedTo(widget.minimumSizeHint()));
  widget.show();
  QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);  // charts put theirs off
  return widget.size();
}

/// Scene by scene, which keeps lines and text as they are in a vector picture.
void draw(QWidget& widget, QPaintDevice& device) {
  QPainter painter(&device);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.fillRect(widget.rect(), widget.palette().base());
  QList<QChartView*> charts = widget.findChildren<QChartView*>();
  if (auto* whole = qobject_cast<QChartView*>(&widget)) charts = {whole};
  for (QChartView* chart : charts)
    chart->render(&painter, QRect(chart->mapTo(&widget, QPoint()), chart->size()));
}

}  // namespace

QByteArray pngOf(QWidget& widget, QSize size) {
  constexpr int kScale = 2;
  QImage image(layOut(widget, size) * kScale, QImage::Format_RGB32);
  image.setDevicePixelRatio(kScale);
  draw(widget, image);
  QBuffer bytes;
  image.save(&bytes, "PNG");
  return bytes.data();
}

QByteArray svgOf(QWidget& widget, QSize size) {
  QBuffer bytes;
  QSvgGenerator picture;
  picture.setOutputDevice(&bytes);
  picture.setSize(layOut(widget, size));
  picture.setViewBox(widget.rect());
  picture.setResolution(widget.logicalDpiY());
  picture.setTitle(Tr::tr("Lifescope"));
  picture.setDescription(widget.accessibleName());
  draw(widget, picture);
  return bytes.data();
}

}  // namespace lifescope::ui
