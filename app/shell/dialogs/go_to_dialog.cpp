#include "app/shell/dialogs/go_to_dialog.hpp"

#include "app/widgets/text.hpp"
#include "core/life/error.hpp"

namespace lifescope::ui {

Generation generationIn(const QLineEdit& field, Generation now, Generation first) {
  const Generation generation = parseGenerationFrom(now, field.text().toStdString());
  if (generation < first) throw Error("this board begins at generation " + formatCount(first));
  return generation;
}

void askForGeneration(QWidget& window, const QObject& context, Generation now, Generation first,
                      const std::function<void(Generation)>& chosen) {
  auto* dialog = new FormDialog(&window, "Go to Generation", "Go");
  QLineEdit* field = dialog->addField("&Generation", new QLineEdit(qt(formatCount(now))));
  field->selectAll();
  dialog->explain([=] {
    const Generation target = generationIn(*field, now, first);
    if (target == now)
      return QString("Type 1000000, 1e6 or 2^20; or +500 or -500 to count from here.");
    return qt("Generation " + formatCount(target) + " is " +
              (target > now ? formatCount(target - now) + " ahead."
                            : formatCount(now - target) + " back."));
  });
  dialog->ask(context, [=] { chosen(generationIn(*field, now, first)); });
}

}  // namespace lifescope::ui
