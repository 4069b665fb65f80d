#include "app/shell/dialogs/fill_dialog.hpp"

#include <QComboBox>
#include <limits>

#include "app/document/opening.hpp"
#include "app/widgets/translation.hpp"
#include "core/life/soup.hpp"

namespace lifescope::ui {

void askForFill(QWidget& window, const QObject& context, const editing::Fill& proposed,
                const Rect& area, const std::function<void(const editing::Fill&)>& chosen) {
  auto* dialog = new FormDialog(&window, Tr::tr("Random Fill"), Tr::tr("Fill the Selection"));
  QSpinBox* density = dialog->addNumber(Tr::tr("&Density"), 0, 100, qRound(proposed.density * 100));
  QSpinBox* seed = dialog->addNumber(Tr::tr("&Seed"), 0, std::numeric_limits<int>::max(),
                                     static_cast<int>(proposed.seed));
  QComboBox* symmetry = dialog->addField(Tr::tr("S&ymmetry"), new QComboBox);
  density->setSuffix(" %");
  seed->setGroupSeparatorShown(false);
  symmetry->addItems(symmetryNames());
  symmetry->setCurrentIndex(static_cast<int>(proposed.symmetry));
  const auto fill = [=] {
    return editing::Fill{density->value() / 100.0, static_cast<std::uint64_t>(seed->value()),
                         static_cast<Symmetry::Kind>(symmetry->currentIndex())};
  };
  dialog->explain([=] {
    Soup{area.width(), area.height()}.check({});
    return fill().symmetry >= Symmetry::Kind::QuarterTurn && area.width() != area.height()
               ? Tr::tr(
                     "This symmetry fills a square in the middle of the selection, and clears the "
                     "rest.")
               : Tr::tr("The same seed gives the same cells in any selection of this size.");
  });
  dialog->ask(context, [=] { chosen(fill()); });
}

}  // namespace lifescope::ui
