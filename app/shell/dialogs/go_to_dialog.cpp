#include "app/shell/dialogs/go_to_dialog.hpp"

#include "app/widgets/text.hpp"
#include "core/life/error.hpp"

namespace lifescope::ui {

Generation generationIn(const QLineEdit& field, Generation now, Generation first) {
  const Generation generation = parseGenerationFrom(now, field.text().toStdString());
  if (generation < first) throw Error("this board begins at generation " + formatCount(first));
  return generation;
}

GoToDialog::GoToDialog(QWidget* parent, Generation now, Generation first)
    : FormDialog(parent, "Go to Generation", "Go") {
  QLineEdit* field = addField("&Generation", new QLineEdit(qt(formatCount(now))));
  field->selectAll();
  const auto refresh = [=, this] {
    explain([&] {
      target_ = generationIn(*field, now, first);
      if (target_ == now)
        return QString("Type 1000000, 1e6 or 2^20; or +500 or -500 to count from here.");
      return qt("Generation " + formatCount(target_) + " is " +
                (target_ > now ? formatCount(target_ - now) + " ahead."
                               : formatCount(now - target_) + " back."));
    });
  };
  connect(field, &QLineEdit::textChanged, this, refresh);
  refresh();
}

}  // namespace lifescope::ui
