#include "app/shell/dialogs/go_to_dialog.hpp"

#include "app/widgets/text.hpp"
#include "core/life/error.hpp"

namespace lifescope::ui {

Generation generationIn(const QLineEdit& field, Generation now, Generation first) {
  const Generation generation = parseGenerationFrom(now, field.text().toStdString());
  if (generation < first)
    throw Error(
        Tr::tr("This board begins at generation %1.").arg(qt(formatCount(first))).toStdString());
  return generation;
}

void askForGeneration(QWidget& window, const QObject& context, Generation now, Generation first,
                      const std::function<void(Generation)>& chosen) {
  auto* dialog = new FormDialog(&window, Tr::tr("Go to Generation"), Tr::tr("Go"));
  QLineEdit* field = dialog->addField(Tr::tr("&Generation"), new QLineEdit(qt(formatCount(now))));
  field->selectAll();
  dialog->explain([=] {
    const Generation target = generationIn(*field, now, first);
    if (target == now)
      return Tr::tr("Type 1000000, 1e6 or 2^20; or +500 or -500 to count from here.");
    return (target > now ? Tr::tr("Generation %1 is %2 ahead.")
                         : Tr::tr("Generation %1 is %2 back."))
        .arg(qt(formatCount(target)),
             qt(formatCount(std::max(target, now) - std::min(target, now))));
  });
  dialog->ask(context, [=] { chosen(generationIn(*field, now, first)); });
}

}  // namespace lifescope::ui
