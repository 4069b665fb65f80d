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
  area->setFixedHeight(label->fontMetrics().lineSpacing() * lines + 14);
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
  throw Error(path.toStdString() + " was not saved: its name must end in .json, .md or .csv");
}

}  // namespace

DevicePanel::DevicePanel(Jobs& jobs)
    : jobs_(jobs),
      message_(paragraph("Problems", "Trying the OpenCL drivers…")),
      detail_(paragraph("Details", "")) {
  found_.setSourceModel(&model_);
  found_.setFilterRole(DeviceModel::kSearchRole);
  found_.setFilterCaseSensitivity(Qt::CaseInsensitive);
  found_.setRecursiveFilteringEnabled(true);
  found_.setAutoAcceptChildRows(true);
  tree_->setModel(&found_);
  tree_->setHeaderHidden(true);
  tree_->setFrameShape(QFrame::NoFrame);
  tree_->setColumnWidth(
      0, 4 * tree_->indentation() + fontMetrics().horizontalAdvance("Constant arguments    "));
  tree_->setContextMenuPolicy(Qt::CustomContextMenu);
  search_->leadTo(*tree_);
  menu_->setToolTipsVisible(true);

  QAction* run =
      addDeviceAction("&Run on the Selected Device",
                      "Move the board to the device that is selected in the tree, and run it",
                      [this](const drivers::Device& device) { Q_EMIT runRequested(device); });
  run->setShortcut(QKeySequence("Ctrl+D"));
  run->setIconText("Run here");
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

QAction* DevicePanel::addDeviceAction(const QString& text, const QString& tip,
                                      const std::function<void(const drivers::Device&)>& act) {
  QAction* action = ui::addAction(menu_, {text, "", tip}, [this, act] {
    if (const auto device = chosenDevice()) act(*device);
  });
  action->setEnabled(chosenDevice().has_value());
  menu_->insertAction(separator_, action);
  deviceActions_ << action;
  return action;
}

void DevicePanel::addReportActions() {
  compare_ = ui::addAction(
      menu_,
      {"&Compare", "Ctrl+Shift+D",
       "Show the selected devices side by side, or with fewer than two selected, all"},
      [this] { compare(); });
  ui::addAction(
      menu_,
      {"Co&py the Selected Rows", "", "Copy them as text with tabs, as Ctrl+C in the tree does"},
      [this] { tree_->copyRows(); });
  menu_->addSeparator();
  ui::addAction(
      menu_,
      {"&Export a Report…", "", "Save all about this machine's devices as JSON, Markdown or CSV"},
      [this] { exportReport(); });
  identifiers_ = ui::addAction(menu_, {"Export &UUIDs and Bus Addresses", "",
                                       "Put in what tells this machine from others like it"});
  identifiers_->setCheckable(true);
  ui::addAction(menu_,
                {"&Import a Report…", "",
                 "Compare with what `lifescope-cli devices --json` wrote on another machine"},
                [this] {
                  askForFiles(*window(), *this, "Import a Device Report",
                              {"Device reports (*.json)", "All files (*)"},
                              QFileDialog::ExistingFile,
                              [this](const QStringList& paths) { importReport(paths.front()); });
                });
  removeImport_ = ui::addAction(
      menu_, {"Re&move the Imported Report", "", "Take the selected one out of the tree"}, [this] {
        model_.removeImport(DeviceModel::importAt(tree_->currentIndex()));
        showChosen();
      });
}

void DevicePanel::arrange(QAction* run) {
  buttons_->setContentsMargins(6, 0, 6, 0);
  buttons_->setSpacing(4);
  buttons_->addWidget(
      menuButton("More", "More device actions", "Measure, copy, export and import", menu_));
  addButton(run);
  addButton(compare_);
  auto* top = new QHBoxLayout;
  top->setContentsMargins(6, 6, 6, 0);
  top->addWidget(search_);
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins(0, 0, 0, 6);
  layout->setSpacing(4);
  layout->addLayout(top);
  layout->addWidget(scrolling(message_, 7));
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
  compare_->setEnabled(model_.devices().size() > 1);
  removeImport_->setEnabled(DeviceModel::importAt(tree_->currentIndex()) != 0);
  const QString detail =
      tree_->currentIndex().siblingAtColumn(0).data(DeviceModel::kDetailRole).toString();
  const bool nothingFound = found_.rowCount() == 0 && !search_->text().isEmpty();
  const QString hint = nothingFound
                           ? "No property, value or symbol has that text."
                           : "Select a property for its meaning, its symbol and its raw value.";
  detail_->setText(detail.isEmpty() ? hint : detail);
  detail_->setForegroundRole(detail.isEmpty() ? QPalette::PlaceholderText : QPalette::WindowText);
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
  tree_->expandToDepth(0);
  for (const DeviceModel::Listed& device : model_.devices()) {
    const QModelIndex index = found_.mapFromSource(device.item->index());
    tree_->expand(index.parent());
    if (device.import != 0 || device.column.device->id != best) continue;
    tree_->expand(index);
    // The findings, and with few devices the memory too.
    for (int group = 0; group < found_.rowCount(index); ++group) {
      const QModelIndex row = found_.index(group, 0, index);
      if (group == 0 || (row.data() == "Memory" && model_.devices().size() <= 2))
        tree_->expand(row);
    }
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
  askWhereToSave(*window(), *this, "Export a Device Report",
                 {"JSON (*.json)", "Markdown (*.md)", "CSV (*.csv)"}, "devices",
                 [this](const QString& path) {
                   const devices::Report report =
                       identifiers_->isChecked() ? model_.local() : model_.local().anonymous();
                   jobs_.start("Exporting", [report, path](const Progress& /*progress*/) {
                     formats::writeBytes(nativePath(path), textFor(report, path));
                     return nullptr;
                   });
                 });
}

void DevicePanel::importReport(const QString& path) {
  jobs_.start("Importing", [this, path](const Progress& /*progress*/) {
    return [this, path, report = devices::Report::fromFile(nativePath(path))] {
      const int import = model_.addImport(QFileInfo(path).fileName(), report);
      search_->clear();
      search();
      // With the best device of this machine, which is selected already.
      for (const DeviceModel::Listed& device : model_.devices()) {
        if (device.import != import) continue;
        tree_->selectionModel()->select(found_.mapFromSource(device.item->index()),
                                        QItemSelectionModel::Select | QItemSelectionModel::Rows);
      }
      if (tree_->selectionModel()->selectedRows().size() > 1) compare();
    };
  });
}

}  // namespace lifescope::ui
