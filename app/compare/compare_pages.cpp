#include "app/compare/compare_pages.hpp"

#include <QScrollArea>

#include "app/widgets/actions.hpp"
#include "app/widgets/text.hpp"

namespace lifescope::ui {

ComparePages::ComparePages(const ReportSet& reports) : reports_(reports), hint_(plainLabel()) {
  tabs_->setAccessibleName(Tr::tr("Comparison pages"));
  tabs_->setDrawBase(false);
  tabs_->setDocumentMode(true);
  tabs_->setExpanding(false);
  for (const QString& title :
       {Tr::tr("Race"), Tr::tr("By Size"), Tr::tr("Why"), Tr::tr("By Device"), Tr::tr("Table")})
    tabs_->addTab(title);
  hint_->setAccessibleName(Tr::tr("Comparison hint"));
  hint_->setAlignment(Qt::AlignCenter);
  hint_->setWordWrap(true);
  hint_->setMargin(12);
  hint_->setBackgroundRole(QPalette::Base);
  hint_->setForegroundRole(QPalette::PlaceholderText);
  hint_->setAutoFillBackground(true);
  auto* scroller = new QScrollArea;
  scroller->setFrameShape(QFrame::NoFrame);
  scroller->setWidgetResizable(true);
  scroller->setWidget(bars_);
  for (QWidget* page : QList<QWidget*>{race_, sweep_, why_, scroller, table_, hint_})
    stack_->addWidget(page);
  connect(tabs_, &QTabBar::currentChanged, this, &ComparePages::refresh);
  connect(sweep_, &SweepChart::legendClicked, this, &ComparePages::toggleSeries);
}

bool ComparePages::fill(Page page) {
  if (page == Sweep) sweep_->plot(reports_, options_);
  if (page == Why) why_->list(options_.rule);
  if (page == Devices) bars_->plot(reports_, options_.rule);
  if (page == Table) table_->list(reports_);
  return !std::array{race_->empty(), sweep_->names().empty(), why_->empty(), bars_->empty(),
                     reports_.empty()}
              .at(page);
}

QString ComparePages::hintFor(Page page) const {
  if (page == Sweep && !bench::rulesIn(reports_.all()).empty())
    return Tr::tr("%1 has not been timed yet. Sweep (F9) does so.").arg(qt(options_.rule));
  QString hint = Tr::tr(
      "Sweep (F9) shows from which board size each device beats the CPU, and what reading the "
      "cells back costs.");
  if (page == Why)
    hint = Tr::tr(
        "Explain (Ctrl+Shift+F9) splits each device's time into launch, kernel and transfer, and "
        "measures its ceilings.");
  if (page == Devices)
    hint = Tr::tr(
        "Time Devices (Ctrl+F9) compares them at Life, memory bandwidth, arithmetic, transfers and "
        "latency.");
  return hint + '\n' +
         Tr::tr("Reports adds the results of another machine, such as a recorded NVIDIA H100.");
}

void ComparePages::refresh() {
  hint_->setText(hintFor(page()));
  fill(page()) || page() == Race ? stack_->setCurrentIndex(page())
                                 : stack_->setCurrentWidget(hint_);
}

void ComparePages::toggleSeries(const QString& name) {
  if (options_.hidden.erase(name) == 0) options_.hidden.insert(name);
  refresh();
}

void ComparePages::listSeries(QMenu& menu) {
  qDeleteAll(menu.actions().mid(2));
  fill(Sweep);
  for (const QString& name : sweep_->names()) {
    QAction* action = ui::addAction(
        &menu,
        {"", plainMenuText(name), "", Tr::tr("Show or hide it, as a click in the legend does")},
        [this, name] {
          turnTo(Sweep);
          toggleSeries(name);
        });
    action->setCheckable(true);
    action->setChecked(!options_.hidden.contains(name));
  }
}

std::vector<Illustration> ComparePages::illustrationsOf(Page page, bool all) {
  std::vector<Illustration> illustrations;
  if (page == Table || !fill(page)) return illustrations;
  if (page == Why) return why_->illustrations(all);
  QStringList credits;
  for (std::size_t report = 0; report < reports_.all().size(); ++report) {
    if (!reports_.all()[report].results.empty()) credits << reports_.creditOf(report);
  }
  if (page == Race) illustrations.push_back(race_->illustration());
  if (page == Sweep) {
    auto chart = std::make_unique<SweepChart>();
    SweepChart::Options options = options_;
    options.standsAlone = true;
    chart->plot(reports_, options);
    illustrations.push_back(
        {std::move(chart),
         {1100, 520},
         Tr::tr("Life under %1, by the size of the board").arg(qt(options.rule)),
         credits});
  }
  if (page == Devices) {
    auto sheet = std::make_unique<BarSheet>();
    sheet->plot(reports_, options_.rule);
    illustrations.push_back(
        {std::move(sheet), {1200, 0}, Tr::tr("The best result of each device"), credits});
  }
  return illustrations;
}

void ComparePages::changeEvent(QEvent* event) {
  if (event->type() == QEvent::PaletteChange && stack_->count() != 0) refresh();
}

}  // namespace lifescope::ui
