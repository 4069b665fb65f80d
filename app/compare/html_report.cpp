#include "app/compare/html_report.hpp"

#include <QApplication>

#include "app/compare/result_table.hpp"
#include "app/widgets/text.hpp"
#include "core/bench/tables.hpp"

namespace lifescope::ui {
namespace {

QString element(const char* tag, const QString& text) {
  return QString("<%1>%2</%1>").arg(tag, text.toHtmlEscaped());
}

QString rowOf(const char* tag, const QStringList& cells) {
  QString html = "<tr>";
  for (const QString& cell : cells) html += element(tag, cell);
  return html + "</tr>\n";
}

QString tableOf(const bench::Report& report) {
  QString html = "<table>\n" + rowOf("th", resultHeadings());
  const auto add = [&](const auto& outcome) {
    QStringList cells;
    for (const std::string& cell : bench::rowOf(report.hardware, outcome)) cells << qt(cell);
    html += rowOf("td", cells);
  };
  std::ranges::for_each(report.results, add);
  std::ranges::for_each(report.skipped, add);
  return html + "</table>\n";
}

}  // namespace

QByteArray htmlOf(const ReportSet& reports, const std::vector<Illustration>& illustrations) {
  const QString title = Tr::tr("Lifescope: a comparison of devices");
  // In the window's colours, as the pictures are.
  const QPalette colours = QApplication::palette();
  QString html =
      "<!DOCTYPE html>\n<html>\n<head>\n<meta charset=\"utf-8\">\n" + element("title", title) +
      QString(
          "\n<style>body { font-family: sans-serif; max-width: 70em; margin: 2em auto; padding: 0 "
          "1em; background: %1; color: %2 } img { width: 100%; margin-bottom: 2em } table { "
          "border-collapse: collapse } td, th { padding: 0.2em 0.6em; text-align: left } "
          "tr:nth-child(even) { background: %3 }</style>\n</head>\n<body>\n")
          .arg(colours.base().color().name(), colours.text().color().name(),
               colours.alternateBase().color().name()) +
      element("h1", title) + '\n';
  for (const Illustration& illustration : illustrations) {
    html += element("h2", illustration.title);
    for (const QString& note : illustration.notes) html += element("p", note);
    html += QString("\n<img alt=\"%1\" src=\"data:image/png;base64,%2\">\n")
                .arg(illustration.widget->accessibleName().toHtmlEscaped(),
                     pngOf(illustration).toBase64());
  }
  for (std::size_t index = 0; index < reports.all().size(); ++index) {
    const bench::Report& report = reports.all()[index];
    if (report.results.empty() && report.skipped.empty()) continue;
    html += element("h2", reports.describe(index)) +
            element("p", qt(report.program + ", " + report.date)) + "\n<ul>";
    for (const QString& line : reports.hardwareOf(index)) html += element("li", line);
    html += "</ul>\n" + tableOf(report);
  }
  return (html + "</body>\n</html>\n").toUtf8();
}

}  // namespace lifescope::ui
