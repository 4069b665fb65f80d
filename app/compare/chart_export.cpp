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

QString notesOf(const Illustration& illustration) {
  return illustration.notes.join('\n');
}

QRect titleArea(const Illustration& illustration) {
  return {kMargin, kMargin, illustration.widget->width() - 2 * kMargin,
          QFontMetrics(headingFont(illustration.widget->font())).lineSpacing() + 4};
}

QRect notesArea(const Illustration& illustration) {
  QRect area = titleArea(illustration).translated(0, titleArea(illustration).height());
  area.setHeight(illustration.widget->fontMetrics()
                     .boundingRect(area, Qt::TextWordWrap, notesOf(illustration))
                     .height() +
                 kMargin / 2);
  return area;
}

/// Returns the size of the whole picture.
QSize layOut(const Illustration& illustration) {
  QWidget& widget = *illustration.widget;
  widget.setAttribute(Qt::WA_DontShowOnScreen);
  widget.setAttribute(Qt::WA_ShowWithoutActivating);
  widget.resize(illustration.size.expandedTo(widget.minimumSizeHint()));
  widget.show();
  QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);  // charts put theirs off
  return widget.size() + QSize(0, notesArea(illustration).bottom() + kMargin);
}

void draw(const Illustration& illustration, QSize size, QPaintDevice& device) {
  QWidget& widget = *illustration.widget;
  QPainter painter(&device);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.fillRect(QRect({}, size), widget.palette().base());
  painter.setPen(widget.palette().text().color());
  painter.setFont(headingFont(widget.font()));
  painter.drawText(titleArea(illustration), 0, illustration.title);
  painter.setFont(widget.font());
  painter.drawText(notesArea(illustration), Qt::TextWordWrap, notesOf(illustration));
  painter.translate(0, notesArea(illustration).bottom());
  QList<QChartView*> charts = widget.findChildren<QChartView*>();
  if (auto* whole = qobject_cast<QChartView*>(&widget)) charts = {whole};
  if (charts.empty()) widget.render(&painter);
  // Scene by scene, which keeps lines and text as they are in a vector picture.
  for (QChartView* chart : charts)
    chart->render(&painter, QRect(chart->mapTo(&widget, QPoint()), chart->size()));
}

}  // namespace

QImage imageOf(const Illustration& illustration) {
  constexpr int kScale = 2;
  const QSize size = layOut(illustration);
  QImage image(size * kScale, QImage::Format_RGB32);
  image.setDevicePixelRatio(kScale);
  draw(illustration, size, image);
  return image;
}

QByteArray pngOf(const Illustration& illustration) {
  QBuffer bytes;
  imageOf(illustration).save(&bytes, "PNG");
  return bytes.data();
}

QByteArray svgOf(const Illustration& illustration) {
  const QSize size = layOut(illustration);
  QBuffer bytes;
  QSvgGenerator picture;
  picture.setOutputDevice(&bytes);
  picture.setSize(size);
  picture.setViewBox(QRect({}, size));
  picture.setResolution(illustration.widget->logicalDpiY());
  picture.setTitle(Tr::tr("Lifescope"));
  picture.setDescription(illustration.widget->accessibleName());
  draw(illustration, size, picture);
  return bytes.data();
}

}  // namespace lifescope::ui
