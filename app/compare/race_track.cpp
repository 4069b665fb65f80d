#include "app/compare/race_track.hpp"

#include <QPainter>

#include <QLocale>
#include "app/board/frame_image.hpp"
#include "app/theme/theme.hpp"
#include "app/widgets/text.hpp"

namespace lifescope::ui {
namespace {

using Lane = bench::Race::Lane;
using Stage = bench::Race::Stage;

constexpr int kGap = 14;

QString laneNameOf(const Lane& lane) {
  return lane.engine.kind == EngineKind::Reference ? Tr::tr("Plain CPU loop") : nameOf(lane.engine);
}

QString checkOf(const bench::Race::Standing& standing) {
  const std::vector<const Lane*> ranking = standing.ranking();
  if (standing.stage == Stage::Comparing) return Tr::tr("Comparing the cells…");
  if (standing.stage != Stage::Over) return {};
  if (std::ranges::count(ranking, false, &Lane::agrees) != 0)
    return Tr::tr("The cells DIFFER, so an engine or a driver is wrong.");
  return std::ranges::all_of(ranking, [](const Lane* lane) { return lane->agrees.has_value(); })
             ? Tr::tr("All made the same cells.")
             : Tr::tr("The cells were not compared.");
}

}  // namespace

QString headlineOf(const bench::Race::Standing& standing) {
  constexpr double kClearLead = 1.15;
  const std::vector<const Lane*> ranking = standing.ranking();
  if (standing.stage == Stage::Preparing) return Tr::tr("Getting ready…");
  if (ranking.size() < 2) return Tr::tr("There is nothing to race against.");
  if (ranking[1]->generation == 0) return Tr::tr("Getting ready…");
  const double lead = ranking[0]->generationsPerSecond() / ranking[1]->generationsPerSecond();
  const QString first = laneNameOf(*ranking[0]);
  const QString second = laneNameOf(*ranking[1]);
  if (lead < kClearLead)
    return Tr::tr("%1 and %2 are about level.").arg(first, second) + ' ' + checkOf(standing);
  const QString form = standing.stage == Stage::Running ? Tr::tr("%1 leads, %2× as fast as %3.")
                                                        : Tr::tr("%1 wins, %2× as fast as %3.");
  return form.arg(first, QLocale(QLocale::English).toString(lead, 'f', lead < 10 ? 1 : 0), second) +
         ' ' + checkOf(standing);
}

RaceTrack::RaceTrack() {
  setAccessibleName(Tr::tr("Race track"));
  setBackgroundRole(QPalette::Base);
  setAutoFillBackground(true);
}

void RaceTrack::showStanding(const bench::Race::Standing& standing) {
  standing_ = standing;
  update();
}

void RaceTrack::paintEvent(QPaintEvent* /*event*/) {
  constexpr int kMostAcross = 6;
  const auto count = static_cast<int>(standing_.lanes.size());
  if (count == 0) return;
  const int rows = divideRoundingUp(count, kMostAcross);
  const int columns = divideRoundingUp(count, rows);
  const QSize cell((width() - kGap) / columns, height() / rows);
  QPainter painter(this);
  for (int index = 0; index < count; ++index) {
    const QPoint corner(kGap + index % columns * cell.width(), index / columns * cell.height());
    paintLane(painter, QRect(corner, cell - QSize(kGap, kGap / 2)), standing_.lanes[index]);
  }
}

void RaceTrack::paintLane(QPainter& painter, const QRect& area, const Lane& lane) const {
  Theme theme = Theme::of(palette());
  theme.cell = colourOf(lane.engine);
  const int line = fontMetrics().lineSpacing() + 3;
  const int side = std::max(0, std::min(area.width(), area.height() - 7 * line));
  int top = area.top();
  const auto write = [&](const QString& text, const QFont& font, const QColor& colour) {
    const QFontMetrics metrics(font);
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(area.left(), top + metrics.ascent(),
                     metrics.elidedText(text, Qt::ElideRight, area.width()));
    top += metrics.lineSpacing() + 3;
  };
  const QColor ink = palette().text().color();
  const std::vector<const Lane*> ranking = standing_.ranking();
  const auto place = std::ranges::find(ranking, &lane) - ranking.begin() + 1;
  const bool ranked = lane.failure.empty() && lane.generation != 0;
  QFont bold = font();
  bold.setBold(true);
  write(ranked ? QString("%1. %2").arg(place).arg(laneNameOf(lane)) : laneNameOf(lane), bold, ink);
  if (!lane.failure.empty()) {
    painter.setFont(font());
    painter.setPen(theme.faintText);
    painter.drawText(
        area.adjusted(0, line, 0, 0), Qt::TextWordWrap,
        Tr::tr("It is out of the race: %1.").arg(qt(lane.failure).section('\n', 0, 0)));
    return;
  }
  const QRect board(area.left(), top, side, side);
  if (!lane.picture.bytes.empty())
    painter.drawImage(board, imageOf(lane.picture, standing_.laws.rule, theme));
  painter.setPen(theme.line);
  painter.drawRect(board.adjusted(0, 0, -1, -1));
  top += side + line / 3;

  const QRect bar(area.left(), top, std::max(side, area.width() / 2), line * 3 / 4);
  painter.fillRect(bar, theme.line);
  const Generation furthest = std::ranges::max(ranking, {}, &Lane::generation)->generation;
  if (ranked) {
    const double share = static_cast<double>(lane.generation) / static_cast<double>(furthest);
    painter.fillRect(
        QRect(bar.topLeft(), QSize(std::max(1, qRound(share * bar.width())), bar.height())),
        theme.cell);
  }
  top += line;
  write(Tr::tr("Generation %1").arg(qt(formatCount(lane.generation))), headingFont(font()), ink);
  if (!ranked) return;
  const Rect cells = standing_.laws.grid.area();
  write(qt(formatGenerationRate(lane.generationsPerSecond())), font(), ink);
  write(qt(formatCellRate(lane.generationsPerSecond() *
                          static_cast<double>(cells.width() * cells.height()))),
        font(), theme.faintText);
  if (lane.agrees == false) write(Tr::tr("Its cells DIFFER from another's"), bold, theme.error);
  if (lane.agrees != true || ranking.size() < 2) return;
  // No other has come as far as the leader.
  write(place == 1
            ? Tr::tr("Checked to generation %1").arg(qt(formatCount(ranking.at(1)->generation)))
            : Tr::tr("Same cells as the leader"),
        font(), theme.faintText);
}

}  // namespace lifescope::ui
