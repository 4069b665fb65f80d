#include "app/compare/report_commands.hpp"

#include <QApplication>
#include <QClipboard>
#include <QFile>

#include "app/compare/html_report.hpp"
#include "app/widgets/questions.hpp"
#include "app/widgets/text.hpp"
#include "core/bench/tables.hpp"
#include "core/formats/text_file.hpp"
#include "core/system/places.hpp"

#include "app/devices/recorded_h100.hpp"

namespace lifescope::ui {
namespace {

std::filesystem::path lastReportPath() {
  return system::dataFolder() / "last-report.json";
}

}  // namespace

ReportCommands::ReportCommands(QMenu* menu, Jobs& jobs, ReportSet& reports, ComparePages& pages)
    : menu_(menu), jobs_(jobs), reports_(reports), pages_(pages) {
  addOpening();
  menu->addSeparator();
  addSaving();
}

QAction* ReportCommands::add(const ActionText& text, const std::function<void()>& act) {
  return ui::addAction(menu_, text, [this, act] {
    Q_EMIT used();
    act();
  });
}

void ReportCommands::addOpening() {
  add({"compare-add-recorded-h100", Tr::tr("Add the Recorded &H100"), "",
       Tr::tr("Compare with a report that comes with Lifescope")},
      [this] { open(recordedH100Results); });
  add({"compare-open-report", Tr::tr("&Open a Report…"), "",
       Tr::tr("Compare with one that was saved here or by `lifescope-cli bench`")},
      [this] {
        askForFiles(*pages_.window(), *this, Tr::tr("Open a Report"),
                    {Tr::tr("Reports (*.json)"), Tr::tr("All files (*)")},
                    QFileDialog::ExistingFiles, [this](const QStringList& paths) {
                      for (const QString& path : paths)
                        open([path] { return bench::Report::fromFile(nativePath(path)); });
                    });
      });
  QAction* last = add({"compare-add-last-results", Tr::tr("Add the &Last Results"), "",
                       Tr::tr("What was last timed here, even if it was not saved")},
                      [this] { open([] { return bench::Report::fromFile(lastReportPath()); }); });
  connect(menu_, &QMenu::aboutToShow, last,
          [last] { last->setEnabled(QFile::exists(qtPath(lastReportPath()))); });
  close_ = add({"compare-close-recorded-reports", Tr::tr("&Close the Recorded Reports"), "",
                Tr::tr("Show only what was measured here")},
               [this] {
                 reports_.removeRecorded();
                 Q_EMIT closed();
               });
}

void ReportCommands::addSaving() {
  save_ = add({"compare-save-report", Tr::tr("&Save the Report…"), "",
               Tr::tr("This machine's results and hardware, as JSON")},
              [this] {
                askWhereToSave(*pages_.window(), *this, Tr::tr("Save the Report"),
                               {Tr::tr("Reports (*.json)")}, "report", [this](const QString& path) {
                                 jobs_.save(path, reports_.local().toJson());
                               });
              });
  export_ = add({"compare-export", Tr::tr("&Export…"), "",
                 Tr::tr("The chart on show as PNG or SVG, or every result as CSV")},
                [this] {
                  QStringList filters{Tr::tr("PNG picture (*.png)"), Tr::tr("SVG picture (*.svg)"),
                                      Tr::tr("CSV (*.csv)")};
                  if (pages_.page() == ComparePages::Table) filters = {filters.back()};
                  askWhereToSave(*pages_.window(), *this, Tr::tr("Export the Comparison"), filters,
                                 "comparison", [this](const QString& path) { exportAs(path); });
                });
  exportPage_ =
      add({"compare-export-html", Tr::tr("Export a &Web Page…"), "",
           Tr::tr("Every chart and result in one HTML file, for a forum or a lab report")},
          [this] {
            askWhereToSave(*pages_.window(), *this, Tr::tr("Export a Web Page"),
                           {Tr::tr("Web page (*.html)")}, "comparison",
                           [this](const QString& path) { exportPage(path); });
          });
  copy_ = add({"compare-copy-picture", Tr::tr("Copy the &Picture"), "",
               Tr::tr("Put the race or the chart on show on the clipboard")},
              [this] {
                const std::vector<Illustration> illustrations =
                    pages_.illustrationsOf(pages_.page(), false);
                illustrations.empty()
                    ? complain(Tr::tr("This page has no chart to copy."))
                    : QApplication::clipboard()->setImage(imageOf(illustrations.front()));
              });
}

void ReportCommands::refresh() {
  save_->setEnabled(!reports_.local().results.empty());
  close_->setEnabled(reports_.all().size() > 1);
  for (QAction* action : {export_, exportPage_, copy_})
    action->setEnabled(!reports_.empty() || !pages_.race().empty());
}

void ReportCommands::keepResults() {
  if (reports_.local().results.empty()) return;
  jobs_.start(Tr::tr("Keeping the results"),
              [report = reports_.local()](const Progress& /*progress*/) {
                std::filesystem::create_directories(lastReportPath().parent_path());
                formats::writeBytes(lastReportPath(), report.toJson());
                return nullptr;
              });
}

void ReportCommands::open(const std::function<bench::Report()>& read) {
  jobs_.start(Tr::tr("Opening the report"), [this, read](const Progress& /*progress*/) {
    return [this, report = read()] {
      if (report.results.empty() && report.skipped.empty())
        throw Error(Tr::tr("the report is empty").toStdString());
      reports_.addRecorded(report);
      Q_EMIT opened(report);
    };
  });
}

void ReportCommands::complain(const QString& text) {
  Q_EMIT jobs_.noticed(Notice{Notice::Severity::Error, text}.about(Jobs::kFailureTopic));
}

void ReportCommands::exportAs(const QString& path) {
  const auto endsWith = [&](const char* end) { return path.endsWith(end, Qt::CaseInsensitive); };
  if (endsWith(".csv")) return jobs_.save(path, bench::csvOf(reports_.all()));
  if (endsWith(".html")) return exportPage(path);
  if (!endsWith(".png") && !endsWith(".svg"))
    return complain(Tr::tr("Export a chart to a .png or .svg file, or the table to a .csv file."));
  const std::vector<Illustration> illustrations = pages_.illustrationsOf(pages_.page(), false);
  if (illustrations.empty()) return complain(Tr::tr("This page has no chart to export."));
  jobs_.save(path, (endsWith(".svg") ? svgOf : pngOf)(illustrations.front()).toStdString());
}

void ReportCommands::exportPage(const QString& path) {
  using enum ComparePages::Page;
  std::vector<Illustration> illustrations;
  for (const ComparePages::Page page : {Race, Sweep, Why, Devices})
    std::ranges::move(pages_.illustrationsOf(page, true), std::back_inserter(illustrations));
  jobs_.save(path, htmlOf(reports_, illustrations).toStdString());
}

}  // namespace lifescope::ui
