#include "app/shell/dialogs/soup_dialog.hpp"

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

void askForSoup(QWidget& window, const Grid& grid, const std::function<void(const Soup&)>& chosen) {
  auto* dialog = new FormDialog(&window, "Random Soup", "Make the Soup");
  QSpinBox* width =
      dialog->addNumber("&Width", 1, kLongestSoupSide, proposedSide(grid.shape().width));
  QSpinBox* height =
      dialog->addNumber("&Height", 1, kLongestSoupSide, proposedSide(grid.shape().height));
  QSpinBox* density = dialog->addNumber("&Density", 0, 100, 50);
  QSpinBox* seed = dialog->addNumber("&Seed", 0, std::numeric_limits<int>::max(),
                                     QRandomGenerator::global()->bounded(1, 100'000));
  density->setSuffix(" %");
  seed->setGroupSeparatorShown(false);
  const auto soup = [=] {
    return Soup{width->value(), height->value(), density->value() / 100.0,
                static_cast<std::uint64_t>(seed->value())};
  };
  dialog->explain([=] {
    soup().check(grid);
    return qt("The same seed gives the same cells on every machine. The rule and the grid (" +
              grid.description() + ") stay as they are.");
  });
  dialog->ask(window, [=] { chosen(soup()); });
}

}  // namespace lifescope::ui
