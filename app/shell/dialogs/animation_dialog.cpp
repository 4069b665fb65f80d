#include "app/shell/dialogs/animation_dialog.hpp"

#include "app/shell/dialogs/go_to_dialog.hpp"
#include "app/widgets/text.hpp"

namespace lifescope::ui {

AnimationDialog::AnimationDialog(QWidget* parent, const analysis::Identity& identity,
                                 Generation now, Generation first)
    : FormDialog(parent, "Export an Animation", "Export…") {
  using enum analysis::Kind;
  constexpr Generation kUsualLength = 100;
  const bool repeats =
      identity.kind == Oscillator || identity.kind == Spaceship || identity.kind == StillLife;
  const Generation start = repeats ? std::max(now, identity.from) : now;
  const Generation length = repeats ? identity.drift.period : kUsualLength;
  QLineEdit* from = addField("&From generation", new QLineEdit(qt(formatCount(start))));
  QLineEdit* to = addField("&To generation", new QLineEdit(qt(formatCount(start + length - 1))));
  QSpinBox* stride = addNumber("&Generations a frame", 1, 1'000'000'000,
                               static_cast<int>(divideRoundingUp(length, Animation::kMostFrames)));
  QSpinBox* rate = addNumber("Frames a &second", 1, 50, 10);
  QCheckBox* follow = addField("&Camera", new QCheckBox("Follows the spaceship"));
  follow->setEnabled(identity.kind == Spaceship);
  follow->setChecked(identity.kind == Spaceship);
  const auto refresh = [=, this, drift = identity.drift] {
    explain([&] {
      animation_ = {generationIn(*from, now, first), generationIn(*to, now, first),
                    static_cast<Generation>(stride->value()), rate->value(),
                    follow->isChecked() ? drift : Drift{}};
      animation_.check();
      const bool onePeriod = repeats && animation_.last - animation_.first + 1 == length;
      return qt(formatCountOf(animation_.frameCount(), "frame") +
                (onePeriod ? ": one period." : "."));
    });
  };
  for (const QLineEdit* field : {from, to}) connect(field, &QLineEdit::textChanged, this, refresh);
  for (const QSpinBox* box : {stride, rate}) connect(box, &QSpinBox::valueChanged, this, refresh);
  connect(follow, &QCheckBox::toggled, this, refresh);
  refresh();
}

}  // namespace lifescope::ui
