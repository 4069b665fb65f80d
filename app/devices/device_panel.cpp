#include "app/devices/device_panel.hpp"

#include <QFileInfo>
#include <QScrollArea>
#include <QToolButton>
#include <QVBoxLayout>

#include "app/devices/comparison_dialog.hpp"
#include "app/widgets/actions.hpp"
#include "app/widgets/menu_button.hpp"
#include "app/widgets/questions.hpp"
#include "app/widgets/text.hpp"
#include "core/formats/text_file.hpp"

#include "app/devices/recorded_h100.hpp"

namespace lifescope::ui {
namespace {

QLabel* paragraph(const QString& name, const QString& text) {
  QLabel* label = plainLabel(text);
  label->setAccessibleName(name);
  label->setWordWrap(true);
  label->setMargin(6);
  label->setAlignment(Qt::AlignTop);
  label->setTextInteractionFlags(Qt::TextSelectableByMouse);
  label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);  // for a long word
  return label;
}

/// So that a long text neither moves the tree nor is cut off.
QScrollArea* scrolling(QLabel* label, int lines) {
  auto* area = new QScrollArea;
  area->setWidget(label);
  area->setWidgetResizable(true);
  area->setFrameShape(QFrame::NoFrame);
  area->setFocusPolicy(Qt::NoFocus);
  area->setMaximumHeight(label->fontMetrics().lineSpacing() * lines + 14);
  return area;
}

QWidget& frameOf(QLabel& label) {
  return *label.parentWidget()->parentWidget();
}

std::string textFor(const devices::Report& report, const QString& path) {
  const QString suffix = QFileInfo(path).suffix().toLower();
  if (suffix == "json") return report.toJson();
  if (suffix == "md") return markdownOf(report);
  if (suffix == "csv") return devices::Table::of(report).toCsv();
  throw Error(
      Tr::tr("%1 was not saved: its name must end in .json, .md or .csv").arg(path).toStdString());
}

}  // namespace

DevicePanel::DevicePanel(Jobs& jobs)
    : jobs_(jobs),
      message_(paragraph(Tr::tr("Problems"), Tr::tr("Trying the OpenCL drivers…"))),
      detail_(paragraph(Tr::tr("Details"), "")) {
  found_.setSourceModel(&model_);
  found_.setFilterRole(DeviceModel::kSearchRole);
  found_.setFilterCaseSensitivity(Qt::CaseInsensitive);
  found_.setRecursiveFilteringEnabled(true);
  found_.setAutoAcceptChildRows(true);
  tree_->setModel(&found_);
  tree_->setHeaderHidden(true);
  tree_->setFrameShape(QFrame::NoFrame);
  tree_->setColumnWidth(0, 4 * tree_->indentation() + 14 * fontMetrics().averageCharWidth());
  setFocusProxy(tree_);
  tree_->setContextMenuPolicy(Qt::CustomContextMenu);
  search_->leadTo(*tree_);
  menu_->setToolTipsVisible(true);

  QAction* run = addDeviceAction(
      {"devices-run", Tr::tr("&Run on the Selected Device"), "Ctrl+D",
       Tr::tr("Move the board to the device that is selected in the tree, and run it")},
      [this](const drivers::Device& device) { Q_EMIT runRequested(device); });
  run->setIconText(Tr::tr("Run here"));
  addReportActions();
  arrange(run);
  connect(search_, &QLineEdit::textChanged, this, &DevicePanel::search);
  connect(tree_, &QWidget::customContextMenuRequested, this,
          [this](QPoint place) { menu_->popup(tree_->viewport()->mapToGlobal(place)); });
  connect(tree_->selectionModel(), &QItemSelectionModel::currentChanged, this,
          &DevicePanel::showChosen);
  showChosen();
}

DevicePanel::~DevicePanel() {
  delete tree_;  // before its models
}

QAction* DevicePanel::addDeviceAction(const ActionText& text,
                                      const std::function<void(const drivers::Device&)>& act) {
  QAction* action = ui::addAction(menu_, text, [this, act] {
    if (const auto device = chosenDevice()) act(*device);
  });
  action->setEnabled(chosenDevice().has_value());
  menu_->insertAction(separator_, action);
  deviceActions_ << action;
  return action;
}

void DevicePanel::addReportActions() {
  compare_ = ui::addAction(menu_,
                           {"devices-compare", Tr::tr("&Compare"), "Ctrl+Shift+D",
                            Tr::tr("Show the selected devices side by side, or with fewer than two "
                                   "selected, all. A lone device is set beside the recorded H100")},
                           [this] {
                             model_.devices().size() > 1
                                 ? compare()
                                 : showImport(Tr::tr("Recorded"), recordedH100Devices());
                           });
  ui::addAction(menu_,
                {"devices-copy-selected-rows", Tr::tr("Co&py the Selected Rows"), "",
                 Tr::tr("Copy them as text with tabs, as Ctrl+C in the tree does")},
                [this] { tree_->copyRows(); });
  menu_->addSeparator();
  ui::addAction(menu_,
                {"devices-export-report", Tr::tr("&Export a Report…"), "",
                 Tr::tr("Save all about this machine's devices as JSON, Markdown or CSV")},
                [this] { exportReport(); });
  identifiers_ = ui::addAction(
      menu_, {"devices-export-uuids-and-bus-addresses", Tr::tr("Export &UUIDs and Bus Addresses"),
              "", Tr::tr("Put in what tells this machine from others like it")});
  identifiers_->setCheckable(true);
  ui::addAction(
      menu_,
      {"devices-import-report", Tr::tr("&Import a Report…"), "",
       Tr::tr("Compare with what `lifescope-cli devices --json` wrote on another machine")},
      [this] {
        askForFiles(*window(), *this, Tr::tr("Import a Device Report"),
                    {Tr::tr("Device reports (*.json)"), Tr::tr("All files (*)")},
                    QFileDialog::ExistingFile,
                    [this](const QStringList& paths) { importReport(paths.front()); });
      });
  ui::addAction(menu_,
                {"devices-add-recorded-h100", Tr::tr("Compare with the Recorded &H100"), "",
                 Tr::tr("Add the properties of an NVIDIA H100, which come with Lifescope")},
                [this] { showImport(Tr::tr("Recorded"), recordedH100Devices()); });
  removeImport_ =
      ui::addAction(menu_,
                    {"devices-remove-imported-report", Tr::tr("Re&move the Imported Report"), "",
                     Tr::tr("Take the selected one out of the tree")},
                    [this] {
                      model_.removeImport(DeviceModel::importAt(tree_->currentIndex()));
                      showChosen();
                    });
}

void DevicePanel::arrange(QAction* run) {
  buttons_->setContentsMargins(6, 0, 6, 0);
  buttons_->setSpacing(4);
  buttons_->addWidget(menuButton(Tr::tr("More"), Tr::tr("More device actions"),
                                 Tr::tr("Measure, copy, export and import"), menu_));
  addButton(run);
  addButton(compare_);
  auto* top = new QHBoxLayout;
  top->setContentsMargins(6, 6, 6, 0);
  top->addWidget(search_);
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins(0, 0, 0, 6);
  layout->setSpacing(4);
  layout->addLayout(top);
  layout->addWidget(scrolling(message_, 7), 2);
  frameOf(*message_).setBackgroundRole(QPalette::Base);
  layout->addWidget(tree_, 1);
  layout->addWidget(scrolling(detail_, 4));
  layout->addLayout(buttons_);
}

void DevicePanel::addButton(QAction* action) {
  auto* button = new QToolButton;
  button->setDefaultAction(action);
  button->setAccessibleName(action->iconText());
  button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
  buttons_->insertWidget(std::min(1, buttons_->count() - 1), button);
}

void DevicePanel::setSurvey(const devices::Survey& survey) {
  survey_ = survey;
  QStringList problems;
  for (const std::string& problem : survey.report.problems) problems << qt(problem);
  message_->setText(problems.join("\n\n"));
  frameOf(*message_).setVisible(!problems.empty());
  model_.setLocal(survey.report);
  model_.setInUse(inUse_);
  search();
}

void DevicePanel::refreshRecords() {
  survey_.refresh();
  model_.setLocal(survey_.report);
  spanLoneLabels({});
  showChosen();
}

void DevicePanel::setInUse(const std::optional<drivers::Device>& device) {
  const std::string id = device ? device->id() : "";
  if (std::exchange(inUse_, id) != id) model_.setInUse(id);
}

std::optional<drivers::Device> DevicePanel::chosenDevice() const {
  const DeviceModel::Listed* listed = model_.deviceAt(found_.mapToSource(tree_->currentIndex()));
  if (listed == nullptr || listed->import != 0) return std::nullopt;
  for (const drivers::Device& device : survey_.inventory.usable) {
    if (device.id() == listed->column.device->id) return device;
  }
  return std::nullopt;
}

void DevicePanel::showChosen() {
  for (QAction* action : std::as_const(deviceActions_))
    action->setEnabled(chosenDevice().has_value());
  compare_->setEnabled(!model_.devices().empty());
  removeImport_->setEnabled(DeviceModel::importAt(tree_->currentIndex()) != 0);
  const QModelIndex row = found_.mapToSource(tree_->currentIndex().siblingAtColumn(0));
  const DeviceModel::Listed* device = model_.deviceAt(row);
  const QString result = chosenDevice() ? results_[device->column.device->id] : "";
  card_->showDevice(device, result);
  QString detail = row.data(DeviceModel::kDetailRole).toString();
  if (device != nullptr && row == device->item->index()) detail = card_->isVisible() ? "" : result;
  if (found_.rowCount() == 0 && !search_->text().isEmpty())
    detail = Tr::tr("No property, value or symbol has that text.");
  detail_->setText(detail);
  frameOf(*detail_).setVisible(!detail.isEmpty());
}

void DevicePanel::showResult(const drivers::Device& device, const QString& result) {
  results_[device.id()] = result;
  Q_EMIT resultShown();
  for (const DeviceModel::Listed& listed : model_.devices()) {
    if (listed.import == 0 && listed.column.device->id == device.id())
      tree_->setCurrentIndex(found_.mapFromSource(listed.item->index()));
  }
  refreshRecords();
}

void DevicePanel::search() {
  const QString text = search_->text().trimmed();
  found_.setFilterFixedString(text);
  tree_->collapseAll();
  spanLoneLabels({});
  expandMatches({});
  if (text.isEmpty()) openAtBest();
  showChosen();
}

void DevicePanel::spanLoneLabels(const QModelIndex& parent) {
  for (int row = 0; row < found_.rowCount(parent); ++row) {
    const QModelIndex index = found_.index(row, 0, parent);
    if (index.siblingAtColumn(1).data().toString().isEmpty())
      tree_->setFirstColumnSpanned(row, parent, true);
    spanLoneLabels(index);
  }
}

int DevicePanel::expandMatches(const QModelIndex& parent) {
  const QString text = search_->text().trimmed();
  int matches = 0;
  for (int row = 0; row < found_.rowCount(parent); ++row) {
    const QModelIndex index = found_.index(row, 0, parent);
    const int below = expandMatches(index);
    if (below > 0) tree_->expand(index);
    const bool matched =
        !text.isEmpty() &&
        index.data(DeviceModel::kSearchRole).toString().contains(text, Qt::CaseInsensitive);
    matches += below + (matched ? 1 : 0);
  }
  return matches;
}

void DevicePanel::openAtBest() {
  const std::vector<drivers::Device> ranked = survey_.inventory.usable;
  const std::string best = inUse_.empty() && !ranked.empty() ? ranked.front().id() : inUse_;
  for (const DeviceModel::Listed& device : model_.devices()) {
    const QModelIndex index = found_.mapFromSource(device.item->index());
    tree_->expand(index.parent());
    if (device.import != 0 || device.column.device->id != best) continue;
    tree_->expand(index);
    tree_->setCurrentIndex(index);
  }
}

void DevicePanel::compare() {
  std::vector<devices::Table::Column> all;
  std::vector<devices::Table::Column> chosen;
  const QModelIndexList rows = tree_->selectionModel()->selectedRows();
  for (const DeviceModel::Listed& device : model_.devices()) {
    all.push_back(device.column);
    if (std::ranges::any_of(rows, [&](const QModelIndex& row) {
          return model_.deviceAt(found_.mapToSource(row)) == &device;
        }))
      chosen.push_back(device.column);
  }
  for (QDialog* earlier : findChildren<QDialog*>()) earlier->close();
  (new ComparisonDialog(this, devices::Table::of(chosen.size() > 1 ? chosen : all)))->show();
}

void DevicePanel::exportReport() {
  askWhereToSave(*window(), *this, Tr::tr("Export a Device Report"),
                 {Tr::tr("JSON (*.json)"), Tr::tr("Markdown (*.md)"), Tr::tr("CSV (*.csv)")},
                 "devices", [this](const QString& path) {
                   const devices::Report report =
                       identifiers_->isChecked() ? model_.local() : model_.local().anonymous();
                   jobs_.start(Tr::tr("Exporting"), [report, path](const Progress& /*progress*/) {
                     formats::writeBytes(nativePath(path), textFor(report, path));
                     return nullptr;
                   });
                 });
}

void DevicePanel::importReport(const QString& path) {
  jobs_.start(Tr::tr("Importing"), [this, path](const Progress& /*progress*/) {
    return [this, path, report = devices::Report::fromFile(nativePath(path))] {
      showImport(QFileInfo(path).fileName(), report);
    };
  });
}

void DevicePanel::showImport(const QString& name, const devices::Report& report) {
  const int import = model_.addImport(name, report);
  search_->clear();
  search();
  // With the best device of this machine, which is selected already.
  for (const DeviceModel::Listed& device : model_.devices()) {
    if (device.import != import) continue;
    tree_->selectionModel()->select(found_.mapFromSource(device.item->index()),
                                    QItemSelectionModel::Select | QItemSelectionModel::Rows);
  }
  if (tree_->selectionModel()->selectedRows().size() > 1) compare();
}

}  // namespace lifescope::ui
