#pragma once

#include <QComboBox>
#include <QHBoxLayout>
#include <QLabel>

#include "app/compare/chart_export.hpp"
#include "app/compare/race_track.hpp"

namespace lifescope::ui {

/// The race with its headline, and the choice of its board.
class RacePage : public QWidget {
 public:
  RacePage();

  /// It goes beside the choice of board.
  void addButton(QWidget* button) { controls_->addWidget(button); }
  Coord side() const { return side_->currentData().toLongLong(); }
  void setSide(Coord side) { side_->setCurrentIndex(side_->findData(qlonglong{side})); }
  /// `credit` names the machine and the date.
  void begin(const QString& credit);
  void showStanding(const bench::Race::Standing& standing);
  /// The race may have been cut short.
  void end();
  bool empty() const { return track_->standing().lanes.empty(); }
  Illustration illustration() const;

 private:
  QHBoxLayout* controls_ = new QHBoxLayout;
  QComboBox* side_ = new QComboBox;
  QLabel* headline_;
  QLabel* method_;
  RaceTrack* track_ = new RaceTrack;
  QString credit_;
};

}  // namespace lifescope::ui
