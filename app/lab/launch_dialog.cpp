#include "app/lab/launch_dialog.hpp"

#include "app/widgets/text.hpp"
#include "core/life/numbers.hpp"

namespace lifescope::ui {
namespace {

std::string sizeText(const std::optional<lab::Size>& size) {
  return size ? std::to_string(size->columns) + "x" + std::to_string(size->rows) : "";
}

}  // namespace

LaunchDialog::LaunchDialog(QWidget* parent, const lab::Settings& settings,
                           const LabConditions& conditions)
    : FormDialog(parent, "Kernel Settings", "Keep the Settings"),
      name_(addText("Kernel &name", settings.name, "")),
      layout_(addField("La&yout", new QComboBox)),
      dimensions_(addField("&Dimensions", new QComboBox)),
      local_(addText("&Local size", lab::extentText(settings.local), "The driver's choice")),
      offset_(addText("O&ffset", lab::extentText(settings.offset), "None")),
      rows_(addNumber("&Rows for a work-item", 1, lab::Settings::kMostPerLaunch,
                      settings.rowsPerItem)),
      generations_(addNumber("&Generations for a launch", 1, lab::Settings::kMostPerLaunch,
                             settings.generations)),
      options_(addText("Build &options", settings.options, "Such as -D TILE=16")),
      size_(addText("&Board", sizeText(conditions.size), "4096 on a GPU, else 1024")),
      timeout_(addNumber("&Time limit", 1, 3600, conditions.timeoutSeconds)) {
  layout_->addItems({"An int for each cell", "32 cells in each uint"});
  layout_->setCurrentIndex(settings.packed ? 1 : 0);
  dimensions_->addItems({"One", "Two: the column, then the row", "Two: the row, then the column"});
  if (settings.dimensions == 2) dimensions_->setCurrentIndex(settings.rowFirst ? 2 : 1);
  options_->setMinimumWidth(44 * fontMetrics().averageCharWidth());
  timeout_->setSuffix(" s");
  const auto refresh = [this] {
    explain([this] {
      const lab::Settings chosen = this->settings();
      const lab::Size size = this->conditions().size.value_or(lab::Size{1024, 1024});
      const opencl::WorkSize work = chosen.workSize(size, opencl::WorkLimits::none());
      return qt("A board of " + size.text() + " is launched as " + opencl::describe(work.global()) +
                " work-items. All but the last two settings are kept in a comment in the source.");
    });
  };
  for (const QLineEdit* field : {name_, local_, offset_, options_, size_})
    connect(field, &QLineEdit::textChanged, this, refresh);
  connect(rows_, &QSpinBox::valueChanged, this, refresh);
  for (const QComboBox* list : {layout_, dimensions_})
    connect(list, &QComboBox::currentIndexChanged, this, refresh);
  refresh();
}

QLineEdit* LaunchDialog::addText(const QString& label, const std::string& text,
                                 const QString& ifEmpty) {
  QLineEdit* field = addField(label, new QLineEdit(qt(text)));
  field->setPlaceholderText(ifEmpty);
  return field;
}

lab::Settings LaunchDialog::settings() const {
  lab::Settings settings{name_->text().trimmed().toStdString(),
                         layout_->currentIndex() == 1,
                         dimensions_->currentIndex() == 0 ? 1 : 2,
                         lab::parseExtent(local_->text().toStdString()),
                         lab::parseExtent(offset_->text().toStdString()),
                         rows_->value(),
                         generations_->value(),
                         options_->text().trimmed().toStdString(),
                         dimensions_->currentIndex() == 2};
  settings.check();
  return settings;
}

LabConditions LaunchDialog::conditions() const {
  if (size_->text().trimmed().isEmpty()) return {std::nullopt, timeout_->value()};
  const auto [columns, rows] = parseSize(size_->text().toStdString());
  return {lab::Size{columns, rows}, timeout_->value()};
}

}  // namespace lifescope::ui
