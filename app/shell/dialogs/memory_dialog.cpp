#include "app/shell/dialogs/memory_dialog.hpp"

#include "app/widgets/text.hpp"

namespace lifescope::ui {
namespace {

constexpr int kMebibyteBits = 20;
constexpr int kMostMebibytes = 1 << 24;

}  // namespace

MemoryDialog::MemoryDialog(QWidget* parent, const MemoryBudget& current)
    : FormDialog(parent, "Memory Budget", "Set the Budget"),
      host_(addAmount("On the &computer", current.host,
                      "Half (" + qt(formatBytes(MemoryBudget{}.hostBytes())) + ")")),
      device_(addAmount("On an OpenCL &device", current.device, "Three quarters")),
      undo_(addAmount("For each board's &undo", current.undo, "A quarter of the computer's")) {
  explain([] {
    return "A pattern that outgrows its engine's budget moves to another engine, or stops and can "
           "still be saved. Undo forgets its oldest entries. Enter mebibytes, or 0 for the "
           "default.";
  });
}

QSpinBox* MemoryDialog::addAmount(const QString& label, std::uint64_t bytes,
                                  const QString& defaultText) {
  QSpinBox* amount =
      addNumber(label, 0, kMostMebibytes,
                static_cast<int>(std::min<std::uint64_t>(bytes >> kMebibyteBits, kMostMebibytes)));
  amount->setSuffix(" MiB");
  amount->setSingleStep(256);
  amount->setSpecialValueText(defaultText);
  return amount;
}

MemoryBudget MemoryDialog::budget() const {
  const auto bytesOf = [](const QSpinBox* amount) {
    return static_cast<std::uint64_t>(amount->value()) << kMebibyteBits;
  };
  return {bytesOf(host_), bytesOf(device_), bytesOf(undo_)};
}

}  // namespace lifescope::ui
