#include "app/shell/dialogs/soup_dialog.hpp"

#include <QComboBox>
#include <QRandomGenerator>
#include <limits>

#include "app/widgets/text.hpp"

namespace lifescope::ui {
namespace {

constexpr auto kLongestSoupSide = static_cast<int>(Grid::kLongestSide);

int proposedSide(Coord gridSide) {
  constexpr Coord kLargestFilled = 65'536;
  constexpr int kUsual = 512;
  return gridSide != 0 && gridSide <= kLargestFilled ? static_cast<int>(gridSide) : kUsual;
}

}  // namespace

void askForSoup(QWidget& window, const Laws& laws, Symmetry::Kind proposed,
                const std::function<void(const SoupRecipe&)>& chosen) {
  const Grid grid = laws.grid;
  auto* dialog = new FormDialog(&window, Tr::tr("Random Soup"), Tr::tr("Make the Soup"));
  QSpinBox* width =
      dialog->addNumber(Tr::tr("&Width"), 1, kLongestSoupSide, proposedSide(grid.shape().width));
  QSpinBox* height =
      dialog->addNumber(Tr::tr("&Height"), 1, kLongestSoupSide, proposedSide(grid.shape().height));
  QSpinBox* density = dialog->addNumber(Tr::tr("&Density"), 0, 100, 50);
  QSpinBox* seed = dialog->addNumber(Tr::tr("&Seed"), 0, std::numeric_limits<int>::max(),
                                     QRandomGenerator::global()->bounded(1, 100'000));
  QComboBox* symmetry = dialog->addField(Tr::tr("S&ymmetry"), new QComboBox);
  symmetry->addItems(symmetryNames());
  symmetry->setCurrentIndex(static_cast<int>(proposed));
  density->setSuffix(" %");
  seed->setGroupSeparatorShown(false);
  const auto soup = [=] {
    return Soup{width->value(), height->value(), density->value() / 100.0,
                static_cast<std::uint64_t>(seed->value())};
  };
  dialog->explain([=] {
    soup().check(grid);
    return Tr::tr(
               "The same seed gives the same cells on every machine. The rule stays as it is, and "
               "the grid is: %1.")
        .arg(qt(grid.description()));
  });
  dialog->ask(window, [=] {
    chosen({soup(), static_cast<Symmetry::Kind>(symmetry->currentIndex()), laws});
  });
}

}  // namespace lifescope::ui
