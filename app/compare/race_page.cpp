#include "app/compare/race_page.hpp"

#include <QVBoxLayout>

#include "app/widgets/keys.hpp"
#include "app/widgets/text.hpp"

namespace lifescope::ui {

RacePage::RacePage()
    : headline_(plainLabel(Tr::tr("Who is fastest at Life?"))),
      method_(plainLabel(Tr::tr(
          "Race (F12) runs one soup on a plain loop, the CPU engine and each device, side by side. "
          "Sweep (F9) shows from which size of board each device beats the CPU."))) {
  side_->setAccessibleName(Tr::tr("Board of the race"));
  side_->setToolTip(Tr::tr("A small board favours the CPU, and a large one a GPU"));
  for (Coord side = 128; side <= 16'384; side *= 2)
    side_->addItem(Tr::tr("%1 square").arg(qt(formatSigned(side))), qlonglong{side});
  setSide(1024);
  keepPopupKeys(*side_);
  headline_->setAccessibleName(Tr::tr("Race headline"));
  headline_->setFont(headingFont(font()));
  headline_->setWordWrap(true);
  method_->setAccessibleName(Tr::tr("Race method"));
  method_->setWordWrap(true);
  method_->setForegroundRole(QPalette::PlaceholderText);
  setBackgroundRole(QPalette::Base);
  setAutoFillBackground(true);
  controls_->setAlignment(Qt::AlignLeft);
  controls_->addWidget(plainLabel(Tr::tr("Board")));
  controls_->addWidget(side_);
  auto* top = new QVBoxLayout;
  top->setContentsMargins(14, 8, 14, 4);
  top->addLayout(controls_);
  top->addWidget(headline_);
  top->addWidget(method_);
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins({});
  layout->addLayout(top);
  layout->addWidget(track_, 1);
}

void RacePage::begin(const QString& credit) {
  credit_ = credit;
  side_->setEnabled(false);
  track_->showStanding({});
  headline_->setText(headlineOf({}));
}

void RacePage::showStanding(const bench::Race::Standing& standing) {
  track_->showStanding(standing);
  headline_->setText(headlineOf(standing));
  method_->setText(
      Tr::tr("One soup under %1, in equal turns. Each picture is the middle of its board.")
          .arg(qt(standing.laws.text())));
}

void RacePage::end() {
  side_->setEnabled(true);
  if (credit_.isEmpty() || track_->standing().stage == bench::Race::Stage::Over) return;
  headline_->setText(empty() ? Tr::tr("The race could not start.")
                             : Tr::tr("The race was stopped, so its cells were not compared."));
}

Illustration RacePage::illustration() const {
  auto track = std::make_unique<RaceTrack>();
  track->showStanding(track_->standing());
  return {std::move(track),
          {1100, track_->standing().lanes.size() > 6 ? 640 : 400},
          headline_->text(),
          {method_->text(), credit_}};
}

}  // namespace lifescope::ui
