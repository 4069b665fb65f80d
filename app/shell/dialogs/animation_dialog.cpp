#include "app/shell/dialogs/animation_dialog.hpp"

#include <QCheckBox>

#include "app/shell/dialogs/go_to_dialog.hpp"
#include "app/widgets/text.hpp"

namespace lifescope::ui {

void askForAnimation(QWidget& window, const QObject& context, const analysis::Identity& identity,
                     Generation now, Generation first,
                     const std::function<void(const Animation&)>& chosen) {
  auto* dialog = new FormDialog(&window, "Export an Animation", "Export…");
  using enum analysis::Kind;
  constexpr Generation kUsualLength = 100;
  const bool repeats =
      identity.kind == Oscillator || identity.kind == Spaceship || identity.kind == StillLife;
  const Generation start = repeats ? std::max(now, identity.from) : now;
  const Generation length = repeats ? identity.drift.period : kUsualLength;
  QLineEdit* from = dialog->addField("&From generation", new QLineEdit(qt(formatCount(start))));
  QLineEdit* to =
      dialog->addField("&To generation", new QLineEdit(qt(formatCount(start + length - 1))));
  QSpinBox* stride =
      dialog->addNumber("&Generations a frame", 1, 1'000'000'000,
                        static_cast<int>(divideRoundingUp(length, Animation::kMostFrames)));
  QSpinBox* rate = dialog->addNumber("Frames a &second", 1, 50, 10);
  QCheckBox* follow = dialog->addField("&Camera", new QCheckBox("Follows the spaceship"));
  follow->setEnabled(identity.kind == Spaceship);
  follow->setChecked(identity.kind == Spaceship);
  const auto animation = [=, drift = identity.drift] {
    return Animation{generationIn(*from, now, first), generationIn(*to, now, first),
                     static_cast<Generation>(stride->value()), rate->value(),
                     follow->isChecked() ? drift : Drift{}};
  };
  dialog->explain([=] {
    const Animation wanted = animation();
    wanted.check();
    const bool onePeriod = repeats && wanted.last - wanted.first + 1 == length;
    return qt(formatCountOf(wanted.frameCount(), "frame") + (onePeriod ? ": one period." : "."));
  });
  dialog->ask(context, [=] { chosen(animation()); });
}

}  // namespace lifescope::ui
