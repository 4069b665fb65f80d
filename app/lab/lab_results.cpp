#include "app/lab/lab_results.hpp"

#include <QVBoxLayout>

#include "app/widgets/text.hpp"

namespace lifescope::ui {

LabResults::LabResults() {
  auto* verdict = new QWidget;
  auto* layout = new QVBoxLayout(verdict);
  layout->setContentsMargins({});
  layout->setSpacing(0);
  layout->addWidget(text_, 1);
  layout->addWidget(map_);
  setDocumentMode(true);
  addTab(verdict, Tr::tr("Result"));
  addTab(arguments_, Tr::tr("Arguments"));
  addTab(times_, Tr::tr("Times"));
  addTab(locals_, Tr::tr("Local Sizes"));
  addTab(roofline_, Tr::tr("Roofline"));
  addTab(versions_, Tr::tr("Versions"));
}

void LabResults::clearPages() {
  text_->clear();
  map_->showFailure({});
  arguments_->clear();
  times_->clear();
  locals_->clear();
  roofline_->clear();
}

void LabResults::showMessage(const QString& text, bool isError) {
  text_->showMessage(text, isError);
  map_->showFailure({});
  if (isError) setCurrentIndex(0);
}

void LabResults::showVerdict(const lab::Trial& trial, const lab::Verdict& verdict) {
  clearPages();
  text_->showVerdict(verdict, trial.spec);
  map_->showFailure(verdict.failure);
  if (verdict.inference)
    arguments_->showBinding(verdict.binding(),
                            qt(headlineOf(verdict) + ' ' + inferenceOf(verdict)));
  times_->plot(verdict.timings, trial.device);
  roofline_->showVerdict(trial.device, verdict);
  if (verdict.status != lab::Status::Correct || currentWidget() == locals_) setCurrentIndex(0);
}

void LabResults::showSweep(const std::vector<lab::Trial::Candidate>& candidates, bool turnToIt) {
  if (!candidates.empty()) locals_->plot(candidates);
  if (turnToIt) setCurrentWidget(locals_);
}

}  // namespace lifescope::ui
