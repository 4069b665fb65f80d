#include "app/devices/device_card.hpp"

#include <QGridLayout>

#include "app/devices/recorded_h100.hpp"
#include "app/widgets/text.hpp"
#include "core/devices/rows.hpp"

namespace lifescope::ui {
namespace {

QLabel* wrapping(const QString& text, QPalette::ColorRole colour = QPalette::Text) {
  QLabel* label = plainLabel(text);
  label->setWordWrap(true);
  label->setMinimumWidth(1);  // a long word must not widen the card
  label->setForegroundRole(colour);
  label->setTextInteractionFlags(Qt::TextSelectableByMouse);
  return label;
}

/// Life speed, and then the three ceilings.
QStringList figuresOf(const devices::DeviceReport& device) {
  QStringList figures{device.speed ? qt(formatCellRate(device.speed->cellsPerSecond)) : "–"};
  if (!device.ceilings) return figures << "–" << "–" << "–";
  const auto& [bytes, gates, launch] = *device.ceilings;
  return figures << qt(formatRate(bytes, "B")) << qt(formatRate(gates, "op"))
                 << qt(formatSeconds(launch));
}

QLayout* tableOf(const devices::DeviceReport& device, const devices::DeviceReport& h100) {
  const std::array columns{
      QStringList{"", Tr::tr("Life"), Tr::tr("Memory"), Tr::tr("Logic"), Tr::tr("Launch")},
      QStringList(Tr::tr("This device")) + figuresOf(device),
      QStringList(Tr::tr("H100")) + figuresOf(h100)};
  auto* grid = new QGridLayout;
  grid->setVerticalSpacing(2);
  for (int column = 0; column < std::ssize(columns); ++column) {
    for (int row = 0; row < columns.at(column).size(); ++row) {
      QLabel* cell = wrapping(columns.at(column)[row],
                              row == 0 || column != 1 ? QPalette::PlaceholderText : QPalette::Text);
      cell->setWordWrap(false);
      grid->addWidget(cell, row, column);
    }
  }
  return grid;
}

QString standingOf(const devices::DeviceReport& device, const devices::DeviceReport& h100) {
  if (!device.speed || !h100.speed)
    return Tr::tr("More > Measure times it, and finds its ceilings.");
  const QString ratio =
      qt(formatSpeedRatio(device.speed->cellsPerSecond / h100.speed->cellsPerSecond));
  if (device.speed->side == h100.speed->side)
    return Tr::tr("At Life on %1 square it is %2 the recorded H100.")
        .arg(qt(formatSigned(device.speed->side)), ratio);
  return Tr::tr("At Life it is %1 the recorded H100 (%2 square against %3).")
      .arg(ratio, qt(formatSigned(device.speed->side)), qt(formatSigned(h100.speed->side)));
}

}  // namespace

DeviceCard::DeviceCard() : h100_(recordedH100Devices().platforms.at(0).devices.at(0)) {
  if (h100_.speed) h100Speeds_.push_back(*h100_.speed);
  for (const bench::Result& result : recordedH100Results().results) {
    const bench::Case& run = result.measured;
    if (run.workload == bench::Workload::Life && !run.contender.device.empty() &&
        run.contender.launching == bench::Launching::Batched)
      h100Speeds_.push_back({result.rate(), run.size});
  }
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
  auto* layout = new QVBoxLayout(page);
  layout->setAlignment(Qt::AlignTop);
  setWidget(page);
  if (device == nullptr) return layout->addWidget(wrapping(Tr::tr("Select a device in the tree.")));
  const devices::DeviceReport& report = *device->column.device;
  const std::vector<devices::Row> rows = rowsOf(report);
  const auto valueOf = [&](std::string_view key) {
    const auto row = std::ranges::find_if(
        rows, [&](const devices::Row& each) { return each.symbol == key || each.label == key; });
    return row != rows.end() ? qt(row->value) : "?";
  };
  QLabel* name = wrapping(device->name);
  name->setFont(headingFont(font()));
  name->setToolTip(plainToolTip(qt(report.name)));
  layout->addWidget(name);
  layout->addWidget(wrapping(
      Tr::tr("%1 with %2 units at %3, and %4. Driver %5.")
          .arg(valueOf("CL_DEVICE_TYPE").section(',', 0, 0), valueOf("CL_DEVICE_MAX_COMPUTE_UNITS"),
               valueOf("CL_DEVICE_MAX_CLOCK_FREQUENCY"), valueOf("CL_DEVICE_GLOBAL_MEM_SIZE"),
               valueOf("CL_DRIVER_VERSION"))));
  if (!result.isEmpty()) layout->addWidget(wrapping(result));
  // A GPU's speed grows with the board, so the H100's is taken on the nearest size.
  const std::int64_t side = report.speed ? report.speed->side : report.largestBoard;
  h100_.speed = std::ranges::min(h100Speeds_, {}, [&](const devices::LifeSpeed& speed) {
    return std::abs(speed.side - side);
  });
  layout->addLayout(tableOf(report, h100_));
  layout->addWidget(wrapping(standingOf(report, h100_)));
  layout->addWidget(
      wrapping(Tr::tr("Self-test: %1. Proven: %2.").arg(valueOf("Self-test"), valueOf("Proven")),
               QPalette::PlaceholderText));
}

}  // namespace lifescope::ui
