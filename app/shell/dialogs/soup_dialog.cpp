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

SoupDialog::SoupDialog(QWidget* parent, const Grid& grid)
    : FormDialog(parent, "Random Soup", "Make the Soup"),
      width_(addNumber("&Width", 1, kLongestSoupSide, proposedSide(grid.shape().width))),
      height_(addNumber("&Height", 1, kLongestSoupSide, proposedSide(grid.shape().height))),
      density_(addNumber("&Density", 0, 100, 50)),
      seed_(addNumber("&Seed", 0, std::numeric_limits<int>::max(),
                      QRandomGenerator::global()->bounded(1, 100'000))) {
  density_->setSuffix(" %");
  seed_->setGroupSeparatorShown(false);
  const auto refresh = [this, grid] {
    explain([&] {
      soup().check(grid);
      return QString(
                 "The same seed gives the same cells on every machine. The rule and the grid (%1) "
                 "stay as they are.")
          .arg(qt(grid.description()));
    });
  };
  for (const QSpinBox* box : {width_, height_})
    connect(box, &QSpinBox::valueChanged, this, refresh);
  refresh();
}

Soup SoupDialog::soup() const {
  return {width_->value(), height_->value(), density_->value() / 100.0,
          static_cast<std::uint64_t>(seed_->value())};
}

}  // namespace lifescope::ui
