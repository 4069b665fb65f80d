#include "app/widgets/roofline_chart.hpp"

#include <QScatterSeries>
#include <cmath>

#include "app/theme/theme.hpp"
#include "app/widgets/text.hpp"

#include <fmt/format.h>

namespace lifescope::ui {

RooflineChart::RooflineChart(LabelledAxis* across)
    : TimeChart(Tr::tr("Roofline"), across), across_(across) {
  QLegend& legend = *chart()->legend();
  legend.setAlignment(Qt::AlignBottom);
  legend.setMarkerShape(QLegend::MarkerShapeFromSeries);
  legend.setShowToolTips(true);
  legend.show();
  across->setTitleText(Tr::tr("Logic operations for each byte of memory"));
  logAxis().setTitleText(Tr::tr("Logic operations a second"));
}

void RooflineChart::plot(const opencl::Ceilings& ceilings, const QColor& colour,
                         const std::vector<Mark>& marks) {
  chart()->removeAllSeries();
  const auto placeOf = [](double perByte, double perSecond) {
    return QPointF(std::log10(perByte), std::log10(perSecond));
  };
  const auto roofOver = [&](double x) {
    return QPointF(x, std::log10(bench::roofAt(ceilings, std::pow(10, x))));
  };
  const QPointF ridge =
      placeOf(ceilings.gatesPerSecond / ceilings.bytesPerSecond, ceilings.gatesPerSecond);
  QPolygonF shown{{ridge - QPointF(0.5, 0.5), ridge + QPointF(0.5, 0.1)}};
  for (const Mark& mark : marks)
    shown << placeOf(mark.point.gatesPerByte, mark.point.gatesPerSecond);
  const double left = std::floor(shown.boundingRect().left());
  const double right = std::ceil(shown.boundingRect().right());
  QLineSeries* roof = addLine(Tr::tr("Ceiling"), Theme::of(palette()).faintText);
  roof->setPointsVisible(false);
  roof->setPen(QPen(roof->color(), 2.5));
  roof->replace({roofOver(left), ridge, roofOver(right)});
  constexpr std::array kShapes{QScatterSeries::MarkerShapeCircle,
                               QScatterSeries::MarkerShapeRotatedRectangle,
                               QScatterSeries::MarkerShapeTriangle};
  for (std::size_t index = 0; index < marks.size(); ++index) {
    auto* series = new QScatterSeries;
    addSeries(series);
    series->setName(marks[index].name.toHtmlEscaped());
    series->append(shown[2 + static_cast<int>(index)]);
    series->setMarkerShape(kShapes.at(index % kShapes.size()));
    series->setMarkerSize(13);
    series->setBrush(colour);
    series->setPen(QPen(colour));
  }
  shown << roofOver(left);
  chart()->setTitle(Tr::tr("Memory %1, logic %2")
                        .arg(qt(formatRate(ceilings.bytesPerSecond, "B")),
                             qt(formatRate(ceilings.gatesPerSecond, "op"))));
  across_->fitDecades(left, right, [](double perByte) { return fmt::format("{:g}", perByte); });
  logAxis().fitDecades(shown.boundingRect().top(), shown.boundingRect().bottom(),
                       [](double perSecond) { return formatRate(perSecond, "op"); });
}

}  // namespace lifescope::ui
