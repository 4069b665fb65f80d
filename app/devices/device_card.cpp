#include "app/devices/device_card.hpp"

#include "app/widgets/text.hpp"
#include "core/devices/rows.hpp"
#include "core/opencl/short_name.hpp"

namespace lifescope::ui {
namespace {

QLabel* wrapping(const QString& text) {
  QLabel* label = plainLabel(text);
  label->setWordWrap(true);
  label->setMinimumWidth(1);  // a long word must not widen the card
  label->setTextInteractionFlags(Qt::TextSelectableByMouse);
  return label;
}

}  // namespace

DeviceCard::DeviceCard() {
  setAccessibleName(Tr::tr("Device card"));
  setWidgetResizable(true);
  setFrameShape(NoFrame);
  setFocusPolicy(Qt::NoFocus);
  setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  showDevice(nullptr, {});
}

void DeviceCard::showDevice(const DeviceModel::Listed* device, const QString& result) {
  auto* page = new QWidget;
  page->setBackgroundRole(QPalette::Base);
  auto* form = new QFormLayout(page);
  setWidget(page);
  if (device == nullptr) return form->addRow(wrapping(Tr::tr("Select a device in the tree.")));
  const devices::DeviceReport& report = *device->column.device;
  QLabel* name = wrapping(qt(opencl::shortName(report.name)));
  name->setFont(headingFont(font()));
  form->addRow(name);
  form->addRow(wrapping(qt(report.name)));
  if (!result.isEmpty()) form->addRow(wrapping(result));
  constexpr auto kShown = std::to_array<std::string_view>(
      {"CL_DEVICE_VENDOR", "CL_DRIVER_VERSION", "CL_DEVICE_OPENCL_C_VERSION",
       "CL_DEVICE_MAX_CLOCK_FREQUENCY", "CL_DEVICE_LOCAL_MEM_SIZE",
       "CL_DEVICE_MAX_WORK_GROUP_SIZE"});
  for (const devices::Row& row : rowsOf(report)) {
    if (std::ranges::count(kShown, row.symbol) == 0) continue;
    QLabel* label = plainLabel(qt(row.label));
    label->setForegroundRole(QPalette::PlaceholderText);
    form->addRow(label, wrapping(qt(row.value)));
  }
}

}  // namespace lifescope::ui
