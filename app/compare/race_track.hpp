#pragma once

#include <QWidget>

#include "core/bench/race.hpp"

namespace lifescope::ui {

/// The lanes of a race side by side, each with its board, its count and a bar for how far it is.
class RaceTrack : public QWidget {
 public:
  RaceTrack();

  void showStanding(const bench::Race::Standing& standing);
  const bench::Race::Standing& standing() const { return standing_; }

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  void paintLane(QPainter& painter, const QRect& area, const bench::Race::Lane& lane) const;

  bench::Race::Standing standing_;
};

/// Who is ahead and by how much, and at the end whether the cells agree.
QString headlineOf(const bench::Race::Standing& standing);

}  // namespace lifescope::ui
