#include "app/shell/dialogs/memory_dialog.hpp"

#include "app/widgets/text.hpp"

namespace lifescope::ui {
namespace {

constexpr int kMebibyteBits = 20;
constexpr int kMostMebibytes = 1 << 24;

}  // namespace

void askForBudget(QWidget& window, const MemoryBudget& current,
                  const std::function<void(const MemoryBudget&)>& chosen) {
  auto* dialog = new FormDialog(&window, Tr::tr("Memory Budget"), Tr::tr("Set the Budget"));
  const auto addAmount = [dialog](const QString& label, std::uint64_t bytes, const QString& usual) {
    QSpinBox* amount = dialog->addNumber(
        label, 0, kMostMebibytes,
        static_cast<int>(std::min<std::uint64_t>(bytes >> kMebibyteBits, kMostMebibytes)));
    amount->setSuffix(" MiB");
    amount->setSingleStep(256);
    amount->setSpecialValueText(usual);
    return [amount] { return static_cast<std::uint64_t>(amount->value()) << kMebibyteBits; };
  };
  const auto host = addAmount(Tr::tr("On the &computer"), current.host,
                              Tr::tr("Half (%1)").arg(qt(formatBytes(MemoryBudget{}.hostBytes()))));
  const auto device =
      addAmount(Tr::tr("On an OpenCL &device"), current.device, Tr::tr("Three quarters"));
  const auto undo = addAmount(Tr::tr("For each board's &undo"), current.undo,
                              Tr::tr("A quarter of the computer's"));
  dialog->explain([] {
    return Tr::tr(
        "A pattern that outgrows its engine's budget moves to another engine, or stops and can "
        "still be saved. Undo forgets its oldest entries. Enter mebibytes, or 0 for the "
        "default.");
  });
  dialog->ask(window, [=] { chosen({host(), device(), undo()}); });
}

}  // namespace lifescope::ui
