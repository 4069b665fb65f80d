#include "app/lab/roofline_page.hpp"

#include <QVBoxLayout>

#include "app/theme/theme.hpp"
#include "app/widgets/text.hpp"
#include "core/bench/life_benchmark.hpp"
#include "core/devices/records.hpp"

namespace lifescope::ui {

RooflinePage::RooflinePage()
    : sentence_(plainLabel()), measure_(new QPushButton(Tr::tr("Measure the Ceilings"))) {
  sentence_->setAccessibleName(Tr::tr("Place on the roofline"));
  sentence_->setWordWrap(true);
  sentence_->setToolTip(
      Tr::tr("It counts only the logic that Life needs, and each cell read and written once."));
  measure_->setAccessibleName(measure_->text());
  measure_->setToolTip(
      Tr::tr("Find the most that the device's memory and logic can do, in a few seconds"));
  connect(measure_, &QPushButton::clicked, this, [this] {
    if (device_) Q_EMIT ceilingsWanted(*device_);
  });
  setBackgroundRole(QPalette::Base);
  setAutoFillBackground(true);
  auto* layout = new QVBoxLayout(this);

  layout->addWidget(sentence_);
  layout->addWidget(measure_, 0, Qt::AlignLeft);
  layout->addWidget(chart_, 1);
  layout->addStretch();
  clear();
}

void RooflinePage::clear() {
  device_.reset();
  refresh();
}

void RooflinePage::showVerdict(const drivers::Device& device, const lab::Verdict& verdict) {
  if (verdict.timings.empty()) return clear();
  const lab::Binding& binding = verdict.binding();
  const lab::Timing& timing = verdict.timings.back();
  const double gates = bench::gatesPerCell({});
  const double bytes =
      2.0 * binding.element.bytes() /
      static_cast<double>((binding.packed ? binding.cellsPerItem() : 1) * binding.generations);
  device_ = device;
  point_ = {gates / bytes, gates * timing.size.cells() / timing.kernel};
  refresh();
}

void RooflinePage::refresh() {
  const auto ceilings = device_ ? devices::Records().of(device_->facts()).ceilings : std::nullopt;
  measure_->setVisible(device_ && !ceilings);
  chart_->setVisible(ceilings.has_value());
  if (!ceilings) {
    sentence_->setText(device_ ? Tr::tr("The device's ceilings have not been measured yet.")
                               : Tr::tr("Check a correct kernel (F7) to see how near it comes to "
                                        "what the device can do."));
    return;
  }
  chart_->plot(*ceilings, kLabColour, {{Tr::tr("Your kernel"), point_}});
  const double roof = bench::roofAt(*ceilings, point_.gatesPerByte);
  const QString form =
      roof < ceilings->gatesPerSecond
          ? Tr::tr("It does %1% of what the device's memory allows with cells of this size.")
          : Tr::tr("It does %1% of what the device's logic allows.");
  sentence_->setText(form.arg(qt(formatRounded(100 * point_.gatesPerSecond / roof))));
}

}  // namespace lifescope::ui
