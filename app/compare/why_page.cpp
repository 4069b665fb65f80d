#include "app/compare/why_page.hpp"

#include <QVBoxLayout>

#include "app/theme/theme.hpp"
#include "app/widgets/keys.hpp"
#include "app/widgets/text.hpp"

namespace lifescope::ui {

WhyPage::WhyPage(const ReportSet& reports)
    : reports_(reports), sentence_(plainLabel()), limit_(plainLabel()) {
  choice_->setAccessibleName(Tr::tr("Device to explain"));
  choice_->setToolTip(Tr::tr("The device, and how its generations are launched"));
  choice_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
  keepPopupKeys(*choice_);
  sentence_->setAccessibleName(Tr::tr("Explanation"));
  sentence_->setFont(headingFont(font()));
  setBackgroundRole(QPalette::Base);
  setAutoFillBackground(true);
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins(10, 8, 10, 0);
  layout->addWidget(choice_, 0, Qt::AlignLeft);
  for (QLabel* label : {sentence_, limit_}) {
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    layout->addWidget(label);
  }
  layout->addWidget(charts_, 1);
  connect(choice_, &QComboBox::currentIndexChanged, this, &WhyPage::showChosen);
}

void WhyPage::list(const std::string& rule) {
  const QString chosen = choice_->currentText();
  const QSignalBlocker quiet(choice_);
  entries_.clear();
  choice_->clear();
  for (std::size_t report = 0; report < reports_.all().size(); ++report) {
    for (const bench::Explanation& each : bench::explanationsIn(reports_.all()[report], rule)) {
      entries_.push_back({report, each, reports_.nameOf(report, each.results.front().measured)});
      choice_->addItem(dotOf(reports_.colourOf(report, each.contender)), entries_.back().name);
    }
  }
  choice_->setCurrentIndex(std::max(0, choice_->findText(chosen)));
  showChosen();
}

void WhyPage::showChosen() {
  if (empty()) return;
  const Entry& entry = entries_.at(choice_->currentIndex());
  sentence_->setText(qt(entry.explanation.sentence));
  limit_->setText(qt(entry.explanation.limit));
  charts_->plot(reports_, entry.report, entry.explanation);
}

std::vector<Illustration> WhyPage::illustrations(bool all) const {
  std::vector<Illustration> illustrations;
  for (const auto& [report, explanation, name] : entries_) {
    if (!all && name != choice_->currentText()) continue;
    auto charts = std::make_unique<WhyCharts>();
    charts->plot(reports_, report, explanation);
    illustrations.push_back(
        {std::move(charts),
         {1100, 440},
         Tr::tr("%1 on %2").arg(qt(explanation.results.front().measured.title()), name),
         {qt(explanation.sentence + " " + explanation.limit), reports_.creditOf(report)}});
  }
  return illustrations;
}

}  // namespace lifescope::ui
