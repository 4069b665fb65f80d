#include "app/time/population_panel.hpp"

#include <fmt/format.h>

#include <QBoxLayout>

#include "app/widgets/actions.hpp"
#include "app/widgets/menu_button.hpp"
#include "app/widgets/questions.hpp"
#include "app/widgets/text.hpp"
#include "core/formats/text_file.hpp"

namespace lifescope::ui {

PopulationPanel::PopulationPanel()
    : logarithmic_(ui::addAction(&menu_,
                                 {"population-log-scale", Tr::tr("&Log Scale"), "Ctrl+Alt+L",
                                  Tr::tr("Chart the population by powers of ten")},
                                 [this] { refresh(); })),
      chart_(new PopulationChart([this](Generation generation) {
        if (document_) document_->goTo(generation);
      })) {
  menu_.setToolTipsVisible(true);
  logarithmic_->setCheckable(true);
  QAction* csv = ui::addAction(&menu_,
                               {"population-export-csv", Tr::tr("&Export CSV…"), "Ctrl+Alt+P",
                                Tr::tr("Save the chart's generations and populations")},
                               [this] { exportCsv(); });
  summary_->setAccessibleName(Tr::tr("Range of the population"));
  auto* row = new QHBoxLayout;
  row->setContentsMargins(8, 4, 8, 2);
  row->addWidget(summary_, 1);
  summary_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  QToolButton* scale = actionButton(logarithmic_);
  setFocusProxy(scale);
  row->addWidget(scale);
  row->addWidget(actionButton(csv));
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins({});
  layout->setSpacing(0);
  layout->addLayout(row);
  layout->addWidget(chart_, 1);
  setAutoFillBackground(true);
  setBackgroundRole(QPalette::Base);
  redrawing_.setSingleShot(true);
  redrawing_.setInterval(150);
  connect(&redrawing_, &QTimer::timeout, this, &PopulationPanel::refresh);
}

void PopulationPanel::setDocument(Document& document, TimeRange range) {
  range_ = range;
  document_ = &document;
  if (!redrawing_.isActive() && isVisible()) redrawing_.start();
}

void PopulationPanel::refresh() {
  if (!document_) return;
  const BoardStatus& status = document_->status();
  chart_->plot(status, range_, logarithmic_->isChecked());
  if (status.time.populations.size() < 2) {
    summary_->setText(Tr::tr("Run the board (Return) to chart its population."));
    return;
  }
  std::vector<PopulationLog::Sample> shown = status.time.populations;
  std::erase_if(shown, [&](const auto& sample) { return !range_.contains(sample.generation); });
  if (shown.empty()) return summary_->setText(Tr::tr("None of these generations was counted."));
  const auto [least, most] = std::ranges::minmax(shown, {}, &PopulationLog::Sample::population);
  summary_->setText(Tr::tr("Counted %1 to %2.")
                        .arg(qt(formatCount(least.population)), cellsText(most.population)));
}

void PopulationPanel::exportCsv() {
  if (!document_) return;
  Document& document = *document_;
  std::string text = formats::csvLine({"generation", "population"});
  for (const auto [generation, population] : document.status().time.populations)
    text += formats::csvLine({fmt::to_string(generation), fmt::to_string(population)});
  askWhereToSave(*window(), document, Tr::tr("Export the Population"), {Tr::tr("CSV (*.csv)")},
                 document.title(),
                 [&document, text](const QString& path) { document.jobs().save(path, text); });
}

}  // namespace lifescope::ui
