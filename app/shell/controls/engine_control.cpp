#include "app/shell/controls/engine_control.hpp"

#include <QAbstractItemView>
#include <algorithm>

#include "app/theme/theme.hpp"
#include "app/widgets/keys.hpp"
#include "app/widgets/text.hpp"

namespace lifescope::ui {

EngineControl::EngineControl() {
  setAccessibleName(Tr::tr("Engine"));
  setToolTip(Tr::tr("What steps the board. It can be changed in the middle of a run."));
  setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
  setMinimumContentsLength(14);
  setFocusPolicy(Qt::TabFocus);

  setDevices({});
  keepPopupKeys(*this);
  connect(this, &QComboBox::activated, this,
          [this](int index) { Q_EMIT chosen(choices_.at(index)); });
}

void EngineControl::addChoice(const QString& text, const QString& tip, const EngineChoice& choice) {
  addItem(text);
  setItemData(count() - 1, plainToolTip(tip), Qt::ToolTipRole);
  choices_.push_back(choice);
}

void EngineControl::setDevices(const std::vector<drivers::Device>& devices) {
  clear();
  choices_.clear();
  addChoice(
      Tr::tr("Automatic"),
      Tr::tr("The best OpenCL device while it keeps up, and otherwise whatever measures fastest"),
      {});
  for (const drivers::Device& device : devices) {
    addChoice(nameOf(EngineId::on(device)),
              Tr::tr("OpenCL device %1: %2").arg(qt(device.id()), qt(device.facts().name)),
              {EngineKind::OpenCl, device.id()});
  }
  addChoice(Tr::tr("CPU"), Tr::tr("Every core of the processor, with its widest vectors"),
            {EngineKind::Cpu});
  addChoice(Tr::tr("HashLife"), Tr::tr("Jumps far ahead in patterns that repeat themselves"),
            {EngineKind::HashLife});
  addChoice(Tr::tr("Reference"),
            Tr::tr("A plain, slow loop over the cells, to check the others against"),
            {EngineKind::Reference});
  view()->setMinimumWidth(view()->sizeHintForColumn(0) + 2 * fontMetrics().height());
}

void EngineControl::showChoice(const EngineChoice& choice, const std::optional<EngineId>& engine) {
  const auto found = std::ranges::find_if(choices_, [&](const EngineChoice& each) {
    if (each.kind != choice.kind || choice.custom) return false;
    // A device may have been asked for by type or by name.
    const std::string device = engine && engine->device ? engine->device->id() : choice.device;
    return choice.kind != EngineKind::OpenCl || each.device == device;
  });
  setPlaceholderText(choice.custom ? qt(choice.custom->label) : "…");
  if (!view()->isVisible())
    setCurrentIndex(found != choices_.end() ? static_cast<int>(found - choices_.begin()) : -1);
}

}  // namespace lifescope::ui
