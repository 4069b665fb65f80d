#include "app/compare/chart_export.hpp"

#include <QBuffer>
#include <QChartView>
#include <QCoreApplication>
#include <QPainter>
#include <QSvgGenerator>

#include "app/widgets/text.hpp"

namespace lifescope::ui {
namespace {

constexpr int kMargin = 12;

QString notesOf(const Figure& figure) {
  return figure.notes.join('\n');
}

QRect titleArea(const Figure& figure) {
  return {kMargin, kMargin, figure.widget->width() - 2 * kMargin,
          QFontMetrics(headingFont(figure.widget->font())).lineSpacing() + 4};
}

QRect notesArea(const Figure& figure) {
  QRect area = titleArea(figure).translated(0, titleArea(figure).height());
  area.setHeight(
      figure.widget->fontMetrics().boundingRect(area, Qt::TextWordWrap, notesOf(figure)).height() +
      kMargin / 2);
  return area;
}

/// Returns the size of the whole picture.
QSize layOut(const Figure& figure) {
  QWidget& widget = *figure.widget;
  widget.setAttribute(Qt::WA_DontShowOnScreen);
  widget.setAttribute(Qt::WA_ShowWithoutActivating);
  widget.resize(figure.size.expandedTo(widget.minimumSizeHint()));
  widget.show();
  QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);  // charts put theirs off
  return widget.size() + QSize(0, notesArea(figure).bottom() + kMargin);
}

void draw(const Figure& figure, QSize size, QPaintDevice& device) {
  QWidget& widget = *figure.widget;
  QPainter painter(&device);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.fillRect(QRect({}, size), widget.palette().base());
  painter.setPen(widget.palette().text().color());
  painter.setFont(headingFont(widget.font()));
  painter.drawText(titleArea(figure), 0, figure.title);
  painter.setFont(widget.font());
  painter.drawText(notesArea(figure), Qt::TextWordWrap, notesOf(figure));
  painter.translate(0, notesArea(figure).bottom());
  QList<QChartView*> charts = widget.findChildren<QChartView*>();
  if (auto* whole = qobject_cast<QChartView*>(&widget)) charts = {whole};
  if (charts.empty()) widget.render(&painter);
  // Scene by scene, which keeps lines and text as they are in a vector picture.
  for (QChartView* chart : charts)
    chart->render(&painter, QRect(chart->mapTo(&widget, QPoint()), chart->size()));
}

}  // namespace

QImage imageOf(const Figure& figure) {
  constexpr int kScale = 2;
  const QSize size = layOut(figure);
  QImage image(size * kScale, QImage::Format_RGB32);
  image.setDevicePixelRatio(kScale);
  draw(figure, size, image);
  return image;
}

QByteArray pngOf(const Figure& figure) {
  QBuffer bytes;
  imageOf(figure).save(&bytes, "PNG");
  return bytes.data();
}

QByteArray svgOf(const Figure& figure) {
  const QSize size = layOut(figure);
  QBuffer bytes;
  QSvgGenerator picture;
  picture.setOutputDevice(&bytes);
  picture.setSize(size);
  picture.setViewBox(QRect({}, size));
  picture.setResolution(figure.widget->logicalDpiY());
  picture.setTitle(Tr::tr("Lifescope"));
  picture.setDescription(figure.widget->accessibleName());
  draw(figure, size, picture);
  return bytes.data();
}

}  // namespace lifescope::ui
