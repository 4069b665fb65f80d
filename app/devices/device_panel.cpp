#include "devices/device_panel.hpp"

#include <QHeaderView>
#include <QToolButton>
#include <QVBoxLayout>

#include "style/icons.hpp"
#include "style/text.hpp"

namespace lifescope::ui {

DevicePanel::DevicePanel()
    : message_(plainLabel("Looking for OpenCL devices…")),
      run_(icon("chip"), "Run on the Selected &Device") {
  tree_->setAccessibleName("Devices");
  tree_->setModel(&model_);
  tree_->setHeaderHidden(true);
  tree_->setUniformRowHeights(true);
  tree_->setIndentation(12);
  tree_->setFrameShape(QFrame::NoFrame);
  tree_->setContextMenuPolicy(Qt::ActionsContextMenu);
  tree_->addAction(&run_);
  tree_->hide();
  message_->setWordWrap(true);
  message_->setMargin(8);
  message_->setAlignment(Qt::AlignTop);
  message_->setTextInteractionFlags(Qt::TextSelectableByMouse);

  run_.setToolTip("Move the board to the device that is selected in the tree, and run it");
  run_.setIconText("Run on this device");
  run_.setShortcut(QKeySequence("Ctrl+D"));
  run_.setEnabled(false);
  auto* button = new QToolButton;
  button->setDefaultAction(&run_);
  button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
  button->setAccessibleName(run_.iconText());

  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins(0, 0, 0, 6);
  layout->addWidget(message_);
  layout->addWidget(tree_, 1);
  layout->addWidget(button, 0, Qt::AlignHCenter);

  connect(
      tree_->selectionModel(), &QItemSelectionModel::currentChanged, this,
      [this](const QModelIndex& index) { run_.setEnabled(model_.deviceAt(index).has_value()); });
  connect(&run_, &QAction::triggered, this, [this] {
    if (const auto device = model_.deviceAt(tree_->currentIndex())) Q_EMIT runRequested(*device);
  });
}

void DevicePanel::setReport(const DeviceReport& report) {
  const opencl::Inventory& inventory = report.inventory;
  QStringList problems;
  for (const std::string& problem : inventory.problems) problems << qt(problem);
  message_->setText(problems.join("\n\n"));
  message_->setVisible(!problems.empty());
  tree_->setVisible(!inventory.platforms.empty());

  model_.setReport(report);
  model_.setInUse(inUse_);
  spanRowsWithoutValues({});
  tree_->expandToDepth(0);
  tree_->setColumnWidth(
      0, 4 * tree_->indentation() + fontMetrics().horizontalAdvance("Largest allocation  "));
  const std::vector<opencl::Device> ranked = inventory.ranked();
  if (ranked.empty()) return;
  const QModelIndex best = model_.indexOf(inUse_.value_or(ranked.front()));
  tree_->expand(best);
  // With one device there is room for more of it.
  for (int group = ranked.size() == 1 ? 0 : 1; group < 3; ++group)
    tree_->expand(model_.index(group, 0, best));
  tree_->setCurrentIndex(best);
}

void DevicePanel::setInUse(const std::optional<opencl::Device>& device) {
  if (device == inUse_) return;
  inUse_ = device;
  model_.setInUse(device);
}

void DevicePanel::spanRowsWithoutValues(const QModelIndex& parent) {
  for (int row = 0; row < model_.rowCount(parent); ++row) {
    tree_->setFirstColumnSpanned(row, parent,
                                 model_.index(row, 1, parent).data().toString().isEmpty());
    spanRowsWithoutValues(model_.index(row, 0, parent));
  }
}

}  // namespace lifescope::ui
