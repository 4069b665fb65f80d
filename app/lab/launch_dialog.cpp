#include "app/lab/launch_dialog.hpp"

#include <QComboBox>
#include <QLineEdit>

#include "app/widgets/text.hpp"
#include "core/life/numbers.hpp"

namespace lifescope::ui {
namespace {

std::string sizeText(const std::optional<lab::Size>& size) {
  return size ? std::to_string(size->columns) + "x" + std::to_string(size->rows) : "";
}

}  // namespace

void askForLaunch(QWidget& parent, const lab::Settings& settings, const LabConditions& conditions,
                  const std::function<void(const lab::Settings&, const LabConditions&)>& chosen) {
  auto* dialog =
      new FormDialog(parent.window(), Tr::tr("Kernel Settings"), Tr::tr("Keep the Settings"));
  const auto addText = [dialog](const QString& label, const std::string& text,
                                const QString& ifEmpty) {
    QLineEdit* field = dialog->addField(label, new QLineEdit(qt(text)));
    field->setPlaceholderText(ifEmpty);
    return field;
  };
  constexpr int kMost = lab::Settings::kMostPerLaunch;
  QLineEdit* name = addText(Tr::tr("Kernel &name"), settings.name, "");
  QComboBox* layout = dialog->addField(Tr::tr("La&yout"), new QComboBox);
  QComboBox* dimensions = dialog->addField(Tr::tr("&Dimensions"), new QComboBox);
  QLineEdit* local = addText(Tr::tr("&Local size"), lab::extentText(settings.local),
                             Tr::tr("The driver's choice"));
  QLineEdit* offset = addText(Tr::tr("O&ffset"), lab::extentText(settings.offset), Tr::tr("None"));
  QSpinBox* rows =
      dialog->addNumber(Tr::tr("&Rows for a work-item"), 1, kMost, settings.rowsPerItem);
  QSpinBox* generations =
      dialog->addNumber(Tr::tr("&Generations for a launch"), 1, kMost, settings.generations);
  QLineEdit* options =
      addText(Tr::tr("Build &options"), settings.options, Tr::tr("Such as -D TILE=16"));
  QLineEdit* size =
      addText(Tr::tr("&Board"), sizeText(conditions.size), Tr::tr("4096 on a GPU, else 1024"));
  QSpinBox* timeout = dialog->addNumber(Tr::tr("&Time limit"), 1, 3600, conditions.timeoutSeconds);
  layout->addItems({Tr::tr("An int for each cell"), Tr::tr("32 cells in each uint")});
  layout->setCurrentIndex(settings.packed ? 1 : 0);
  dimensions->addItems({Tr::tr("One"), Tr::tr("Two: the column, then the row"),
                        Tr::tr("Two: the row, then the column")});
  if (settings.dimensions == 2) dimensions->setCurrentIndex(settings.rowFirst ? 2 : 1);
  options->setMinimumWidth(44 * dialog->fontMetrics().averageCharWidth());
  timeout->setSuffix(" s");
  const auto settingsNow = [=] {
    lab::Settings now{name->text().trimmed().toStdString(),
                      layout->currentIndex() == 1,
                      dimensions->currentIndex() == 0 ? 1 : 2,
                      lab::parseExtent(local->text().toStdString()),
                      lab::parseExtent(offset->text().toStdString()),
                      rows->value(),
                      generations->value(),
                      options->text().trimmed().toStdString(),
                      dimensions->currentIndex() == 2};
    now.check();
    return now;
  };
  const auto conditionsNow = [=] {
    if (size->text().trimmed().isEmpty()) return LabConditions{std::nullopt, timeout->value()};
    const auto [across, down] = parseSize(size->text().toStdString());
    return LabConditions{lab::Size{across, down}, timeout->value()};
  };
  dialog->explain([=] {
    const lab::Size board = conditionsNow().size.value_or(lab::Size{1024, 1024});
    const opencl::WorkSize work = settingsNow().workSize(board, opencl::WorkLimits::none());
    return Tr::tr(
               "A board of %1 is launched as %2 work-items. All but the last two settings are kept "
               "in a comment in the source.")
        .arg(qt(board.text()), qt(opencl::describe(work.global())));
  });
  dialog->ask(parent, [=] { chosen(settingsNow(), conditionsNow()); });
}

}  // namespace lifescope::ui
