#include "app/compare/compare_panel.hpp"

#include <QFile>
#include <QLineEdit>
#include <QPointer>
#include <QScrollArea>
#include <QVBoxLayout>

#include "app/compare/chart_export.hpp"
#include "app/document/opening.hpp"
#include "app/settings/settings.hpp"
#include "app/widgets/keys.hpp"
#include "app/widgets/menu_button.hpp"
#include "app/widgets/questions.hpp"
#include "app/widgets/text.hpp"
#include "core/bench/tables.hpp"
#include "core/formats/text_file.hpp"
#include "core/system/places.hpp"

namespace lifescope::ui {
namespace {

std::filesystem::path lastReportPath() {
  return system::dataFolder() / "last-report.json";
}

bench::Report sampleReport() {
  QFile file(":/reports/h100.json");
  file.open(QIODevice::ReadOnly);
  return bench::Report::fromJson(file.readAll().toStdString());
}

}  // namespace

ComparePanel::ComparePanel(Jobs& jobs, StartTiming startTiming)
    : jobs_(jobs),
      startTiming_(std::move(startTiming)),
      status_(plainLabel()),
      hint_(plainLabel()) {
  addCommands();
  addReportCommands();
  arrange();
  connect(tabs_, &QTabBar::currentChanged, this, &ComparePanel::refresh);
  connect(sweep_, &SweepChart::legendClicked, this, &ComparePanel::toggleSeries);
  connect(seriesMenu_, &QMenu::aboutToShow, this, &ComparePanel::listSeries);
  connect(rule_, &QComboBox::activated, this, &ComparePanel::takeRule);
  connect(rule_->lineEdit(), &QLineEdit::returnPressed, this, &ComparePanel::takeRule);
  setBoardRule({});
  setRunning(false);
}

QAction* ComparePanel::addCommand(QMenu* menu, const ActionText& text,
                                  const std::function<void()>& act) {
  return ui::addAction(menu, text, [this, act] {
    Q_EMIT wanted();
    act();
  });
}

void ComparePanel::addCommands() {
  using enum bench::Workload;
  const auto sweep = [this](double seconds) {
    start(Tr::tr("Sweeping"), Sweep,
          {.engines = {{EngineKind::Reference}}, .sweepSeconds = seconds});
  };
  menu_->setToolTipsVisible(true);
  starters_ = {
      addCommand(menu_,
                 {"compare-sweep", Tr::tr("&Sweep"), "F9",
                  Tr::tr("Time each engine on boards from 64 square up, in under 20 s")},
                 [sweep] { sweep(bench::Plan::kQuickSweepSeconds); }),
      addCommand(
          menu_,
          {"compare-full-sweep", Tr::tr("&Full Sweep"), "Shift+F9",
           Tr::tr("Go on to the largest board that fits, which can take up to half an hour")},
          [sweep] { sweep(bench::Plan::kFullSweepSeconds); }),
      addCommand(
          menu_,
          {"compare-time-devices", Tr::tr("Time &Devices"), "Ctrl+F9",
           Tr::tr("Life, memory bandwidth, arithmetic, transfers and latency on each device")},
          [this] {
            start(Tr::tr("Timing the devices"), Devices,
                  {.workloads = {Life, Axpy, Gemv, Upload, Download, Latency, Gemm},
                   .withCuda = true});
          })};
  cancel_ = ui::addAction(menu_,
                          {"compare-cancel", Tr::tr("&Cancel"), "",
                           Tr::tr("Stop timing, and keep the results so far (Esc)")},
                          [this] { timing_.cancel(); });
  menu_->addSeparator();
  seriesMenu_ = addSubmenu(menu_, Tr::tr("S&how"));
  asRate_ = addCommand(seriesMenu_,
                       {"compare-cells-per-second", Tr::tr("Cells per &Second"), "",
                        Tr::tr("Chart the rate, and not the time of a generation")},
                       [this] {
                         options_.asRate = asRate_->isChecked();
                         tabs_->setCurrentIndex(Sweep);
                         refresh();
                       });
  asRate_->setCheckable(true);
  seriesMenu_->addSeparator();
}

void ComparePanel::addReportCommands() {
  reportMenu_ = addSubmenu(menu_, Tr::tr("&Reports"));
  addCommand(reportMenu_,
             {"compare-add-recorded-h100", Tr::tr("Add the Recorded &H100"), "",
              Tr::tr("Compare with a report that comes with Lifescope")},
             [this] { open(sampleReport); });
  addCommand(reportMenu_,
             {"compare-open-report", Tr::tr("&Open a Report…"), "",
              Tr::tr("Compare with one that was saved here or by `lifescope-cli bench`")},
             [this] {
               askForFiles(*window(), *this, Tr::tr("Open a Report"),
                           {Tr::tr("Reports (*.json)"), Tr::tr("All files (*)")},
                           QFileDialog::ExistingFiles, [this](const QStringList& paths) {
                             for (const QString& path : paths)
                               open([path] { return bench::Report::fromFile(nativePath(path)); });
                           });
             });
  QAction* last =
      addCommand(reportMenu_,
                 {"compare-add-last-results", Tr::tr("Add the &Last Results"), "",
                  Tr::tr("What was last timed here, even if it was not saved")},
                 [this] { open([] { return bench::Report::fromFile(lastReportPath()); }); });
  connect(reportMenu_, &QMenu::aboutToShow, last,
          [last] { last->setEnabled(QFile::exists(qtPath(lastReportPath()))); });
  closeRecorded_ =
      addCommand(reportMenu_,
                 {"compare-close-recorded-reports", Tr::tr("&Close the Recorded Reports"), "",
                  Tr::tr("Show only what was measured here")},
                 [this] {
                   reports_.removeRecorded();
                   refresh();
                 });
  reportMenu_->addSeparator();
  save_ = addCommand(
      reportMenu_,
      {"compare-save-report", Tr::tr("&Save the Report…"), "",
       Tr::tr("This machine's results and hardware, as JSON")},
      [this] {
        askWhereToSave(
            *window(), *this, Tr::tr("Save the Report"), {Tr::tr("Reports (*.json)")}, "report",
            [this](const QString& path) { jobs_.save(path, reports_.local().toJson()); });
      });
  export_ =
      addCommand(reportMenu_,
                 {"compare-export", Tr::tr("&Export…"), "",
                  Tr::tr("The chart on show as PNG or SVG, or every result as CSV")},
                 [this] {
                   QStringList filters{Tr::tr("PNG picture (*.png)"), Tr::tr("SVG picture (*.svg)"),
                                       Tr::tr("CSV (*.csv)")};
                   if (tabs_->currentIndex() == Table) filters = {filters.back()};
                   askWhereToSave(*window(), *this, Tr::tr("Export the Comparison"), filters,
                                  "comparison", [this](const QString& path) { exportAs(path); });
                 });
}

void ComparePanel::arrange() {
  tabs_->setAccessibleName(Tr::tr("Comparison pages"));
  setFocusProxy(tabs_);
  tabs_->setDrawBase(false);
  tabs_->setDocumentMode(true);
  tabs_->setExpanding(false);
  for (const QString& title : {Tr::tr("By Size"), Tr::tr("By Device"), Tr::tr("Table")})
    tabs_->addTab(title);
  rule_->setAccessibleName(Tr::tr("Rule to time"));
  rule_->setToolTip(
      Tr::tr("The rule that is timed and charted. The grid is a torus, unless you add another."));
  rule_->setEditable(true);
  rule_->setCompleter(nullptr);
  rule_->setInsertPolicy(QComboBox::NoInsert);
  rule_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
  rule_->setMinimumContentsLength(9);
  keepPopupKeys(*rule_);
  keepKeys(*rule_, isReturn);

  auto* bar = new QHBoxLayout;
  bar->setContentsMargins(4, 3, 4, 3);
  bar->setSpacing(4);
  bar->addWidget(tabs_);
  bar->addStretch();
  bar->addWidget(new QLabel(Tr::tr("Rule")));
  bar->addWidget(rule_);
  for (QAction* action : starters_) bar->addWidget(actionButton(action));
  bar->addWidget(menuButton(Tr::tr("Show"), Tr::tr("Show"),
                            Tr::tr("Cells per second, and which series"), seriesMenu_));
  bar->addWidget(menuButton(Tr::tr("Reports"), Tr::tr("Reports"), Tr::tr("Open, save and export"),
                            reportMenu_));

  status_->setAccessibleName(Tr::tr("Comparison status"));
  status_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  auto* busy = new QHBoxLayout(busyRow_);
  busy->setContentsMargins(10, 2, 4, 2);
  busy->addWidget(status_, 1);
  busy->addWidget(actionButton(cancel_));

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
  for (QWidget* page : QList<QWidget*>{sweep_, scroller, table_, hint_}) pages_->addWidget(page);

  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins({});
  layout->setSpacing(0);
  layout->addLayout(bar);
  layout->addLayout(pages_, 1);
  layout->addWidget(busyRow_);
}

void ComparePanel::setDevices(const drivers::Inventory& inventory) {
  inventory_ = inventory;
  surveyed_ = true;
  reports_.setLocalDevices(inventory.usable);
  setRunning(false);
}

void ComparePanel::setBoardRule(const Rule& rule) {
  if (!followsBoard_ || rule_->hasFocus() || options_.rule == rule.text()) return;
  options_.rule = rule.text();
  refresh();
}

std::optional<Laws> ComparePanel::takeRule() {
  try {
    Laws laws = bench::lawsToTime(rule_->currentText().toStdString());
    const Laws smallest{laws.rule, bench::squareOf(laws.grid, bench::kSmallestSide)};
    options_.rule = bench::LifeCase{{}, smallest}.described().ruleWithoutSize();
    followsBoard_ = false;
    refresh();
    return laws;
  } catch (const Error& error) {
    Q_EMIT jobs_.noticed(
        Notice{Notice::Severity::Error, sentence(error.what())}.about(Jobs::kFailureTopic));
    refresh();
    return std::nullopt;
  }
}

void ComparePanel::start(const QString& label, Page page, bench::Plan plan) {
  const std::optional<Laws> laws = takeRule();
  if (!laws) return;
  plan.laws = *laws;
  plan.budget = Settings().budget();
  plan.engines.push_back({EngineKind::Cpu});
  for (const drivers::Device& device : inventory_.usable)
    plan.engines.push_back(EngineId::on(device));
  // Queued through the jobs, which outlive both the work and this panel.
  const auto post = [&jobs = jobs_, self = QPointer(this)](const std::function<void()>& act) {
    QMetaObject::invokeMethod(
        &jobs,
        [self, act] {
          if (self) act();
        },
        Qt::QueuedConnection);
  };
  const auto take = [this, post](const auto& outcome) {
    post([this, outcome] {
      reports_.local().add(outcome);
      refresh();
    });
  };
  const auto announce = [this, post](const bench::Case& run) {
    post([this, run] {
      status_->setText((run.mayBuildLong() ? Tr::tr("%1 on %2. A first build can take a minute.")
                                           : Tr::tr("%1 on %2…"))
                           .arg(qt(run.activity()), qt(run.contender.label(run.workload))));
    });
  };
  const std::optional<Job> started = startTiming_(label, [=, this](const Progress& progress) {
    const auto whenOver = qScopeGuard([&] {
      post([this] {
        setRunning(false);
        keepResults();
      });
    });
    plan.run(progress, {announce, take, take});
    return nullptr;
  });
  if (!started) return;
  timing_ = *started;
  bench::Report next = bench::Report::begin(plan.engines);
  next.results = reports_.local().results;
  next.skipped = reports_.local().skipped;
  reports_.local() = next;
  status_->setText(Tr::tr("Starting…"));
  if (tabs_->currentIndex() != Table) tabs_->setCurrentIndex(page);
  setRunning(true);
}

void ComparePanel::setRunning(bool running) {
  for (QAction* action : starters_) action->setEnabled(!running && surveyed_);
  cancel_->setEnabled(running);
  rule_->setEnabled(!running);
  busyRow_->setVisible(running);
  refresh();
}

void ComparePanel::keepResults() {
  if (reports_.local().results.empty()) return;
  jobs_.start(Tr::tr("Keeping the results"),
              [report = reports_.local()](const Progress& /*progress*/) {
                std::filesystem::create_directories(lastReportPath().parent_path());
                formats::writeBytes(lastReportPath(), report.toJson());
                return nullptr;
              });
}

void ComparePanel::open(const std::function<bench::Report()>& read) {
  jobs_.start(Tr::tr("Opening the report"), [this, read](const Progress& /*progress*/) {
    return [this, report = read()] {
      if (report.results.empty() && report.skipped.empty())
        throw Error(Tr::tr("the report is empty").toStdString());
      reports_.addRecorded(report);
      const std::vector<std::string> rules = bench::rulesIn({&report, 1});
      if (!rules.empty() && std::ranges::count(rules, options_.rule) == 0)
        options_.rule = rules.front();
      if (rules.empty() && tabs_->currentIndex() == Sweep) tabs_->setCurrentIndex(Devices);
      followsBoard_ = false;
      refresh();
    };
  });
}

void ComparePanel::exportAs(const QString& path) {
  const auto endsWith = [&](const char* end) { return path.endsWith(end, Qt::CaseInsensitive); };
  if (endsWith(".csv")) return jobs_.save(path, bench::csvOf(reports_.all()));
  if (tabs_->currentIndex() == Table || (!endsWith(".png") && !endsWith(".svg"))) {
    Q_EMIT jobs_.noticed(
        Notice{Notice::Severity::Error,
               Tr::tr("Export a chart to a .png or .svg file, or the table to a .csv file.")}
            .about(Jobs::kFailureTopic));
    return;
  }
  const auto pictureOf = endsWith(".svg") ? svgOf : pngOf;
  if (tabs_->currentIndex() == Devices || bench::rulesIn(reports_.all()).empty()) {
    BarSheet sheet;
    sheet.plot(reports_, options_.rule);
    jobs_.save(path, pictureOf(sheet, {1200, 0}).toStdString());
  } else {
    SweepChart chart;
    SweepChart::Options options = options_;
    options.standsAlone = true;
    chart.plot(reports_, options);
    jobs_.save(path, pictureOf(chart, {1100, 520}).toStdString());
  }
}

void ComparePanel::toggleSeries(const QString& name) {
  if (options_.hidden.erase(name) == 0) options_.hidden.insert(name);
  refresh();
}

void ComparePanel::listSeries() {
  qDeleteAll(seriesMenu_->actions().mid(2));
  for (const QString& name : sweep_->names()) {
    QAction* action = ui::addAction(
        seriesMenu_,
        {"", plainMenuText(name), "", Tr::tr("Show or hide it, as a click in the legend does")},
        [this, name] { toggleSeries(name); });
    action->setCheckable(true);
    action->setChecked(!options_.hidden.contains(name));
  }
}

void ComparePanel::refresh() {
  rule_->clear();
  for (const std::string& rule : bench::rulesIn(reports_.all())) rule_->addItem(qt(rule));
  rule_->setEditText(qt(options_.rule));
  const auto page = static_cast<Page>(tabs_->currentIndex());
  if (page == Sweep) sweep_->plot(reports_, options_);
  if (page == Devices) bars_->plot(reports_, options_.rule);
  if (page == Table) table_->list(reports_);
  const std::array empty{sweep_->names().empty(), bars_->empty(), reports_.empty()};
  hint_->setText(
      QString(page == Devices
                  ? Tr::tr("Time Devices (Ctrl+F9) compares them at Life, memory bandwidth, "
                           "arithmetic, transfers and latency.")
                  : Tr::tr("Sweep (F9) shows from which board size each device beats the CPU, "
                           "and what reading the cells back costs.")) +
      '\n' +
      Tr::tr("Reports adds the results of another machine, such as a recorded NVIDIA H100."));
  if (page == Sweep && !bench::rulesIn(reports_.all()).empty())
    hint_->setText(Tr::tr("%1 has not been timed yet. Sweep (F9) does so.").arg(qt(options_.rule)));
  pages_->setCurrentIndex(empty.at(page) ? Hint : page);
  save_->setEnabled(!reports_.local().results.empty());
  export_->setEnabled(!reports_.empty());
  closeRecorded_->setEnabled(reports_.all().size() > 1);
}

void ComparePanel::changeEvent(QEvent* event) {
  if (event->type() == QEvent::PaletteChange && pages_->count() != 0) refresh();
}

}  // namespace lifescope::ui
