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
  constexpr int kMost = lab::Binding::kMostPerLaunch;
  const lab::Binding given = settings.binding();
  const QString inferred = Tr::tr("Inferred");
  QLineEdit* name = addText(Tr::tr("Kernel &name"), settings.at("name"), inferred);
  QComboBox* layout = dialog->addField(Tr::tr("La&yout"), new QComboBox);
  QComboBox* dimensions = dialog->addField(Tr::tr("&Dimensions"), new QComboBox);
  QComboBox* edges = dialog->addField(Tr::tr("&Edges"), new QComboBox);
  QLineEdit* local = addText(Tr::tr("&Local size"), settings.at("local"),
                             Tr::tr("Inferred, or the driver's choice"));
  QLineEdit* offset = addText(Tr::tr("O&ffset"), settings.at("offset"), Tr::tr("None"));
  QSpinBox* rows = dialog->addNumber(Tr::tr("&Rows for a work-item"), 1, kMost, given.rowsPerItem);
  QSpinBox* generations =
      dialog->addNumber(Tr::tr("&Generations for a launch"), 1, kMost, given.generations);
  QLineEdit* options =
      addText(Tr::tr("Build &options"), settings.at("options"), Tr::tr("Such as -D TILE=16"));
  QLineEdit* size =
      addText(Tr::tr("&Board"), sizeText(conditions.size), Tr::tr("4096 on a GPU, else 1024"));
  QSpinBox* timeout = dialog->addNumber(Tr::tr("&Time limit"), 1, 3600, conditions.timeoutSeconds);
  layout->addItems({inferred, Tr::tr("An element for each cell"), Tr::tr("A bit for each cell")});
  if (settings.has("layout")) layout->setCurrentIndex(given.packed ? 2 : 1);
  dimensions->addItems({inferred, Tr::tr("One"), Tr::tr("Two: the column, then the row"),
                        Tr::tr("Two: the row, then the column")});
  if (settings.has("dimensions"))
    dimensions->setCurrentIndex(given.dimensions + int{given.rowFirst});
  edges->addItems({Tr::tr("Any kind"), Tr::tr("Wrapped"), Tr::tr("Dead"), Tr::tr("Untouched")});
  if (given.edges) edges->setCurrentIndex(1 + static_cast<int>(*given.edges));
  options->setMinimumWidth(44 * dialog->fontMetrics().averageCharWidth());
  timeout->setSuffix(" s");
  const auto settingsNow = [=] {
    const auto countIn = [](const QSpinBox* field) {
      return field->value() == 1 ? "" : std::to_string(field->value());
    };
    lab::Settings now = settings;
    now.set("name", name->text().toStdString());
    now.set("layout", std::array{"", "ints", "bits"}.at(layout->currentIndex()));
    now.set("dimensions", std::array{"", "1", "2", "2"}.at(dimensions->currentIndex()));
    now.set("first", dimensions->currentIndex() == 3 ? "row" : "");
    now.set("edges",
            edges->currentIndex() == 0 ? "" : lab::kEdgesNames.at(edges->currentIndex() - 1));
    now.set("local", local->text().toStdString());
    now.set("offset", offset->text().toStdString());
    now.set("rows", countIn(rows));
    now.set("generations", countIn(generations));
    now.set("options", options->text().toStdString());
    if (now != settings) now.setInferred(false);
    now.binding();
    return now;
  };
  const auto conditionsNow = [=] {
    if (size->text().trimmed().isEmpty()) return LabConditions{std::nullopt, timeout->value()};
    const auto [across, down] = parseSize(size->text().toStdString());
    return LabConditions{lab::Size{across, down}, timeout->value()};
  };
  dialog->explain([=] {
    const lab::Size board = conditionsNow().size.value_or(lab::Size{1024, 1024});
    settingsNow().binding().workSize(board, opencl::WorkLimits::none());
    return Tr::tr("All but the last two settings are kept in a comment in the source.");
  });
  dialog->ask(parent, [=] { chosen(settingsNow(), conditionsNow()); });
}

}  // namespace lifescope::ui
