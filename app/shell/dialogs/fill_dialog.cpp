#include "app/shell/dialogs/fill_dialog.hpp"

#include <limits>

#include "core/life/soup.hpp"

namespace lifescope::ui {

QStringList symmetryNames() {
  return {"None",      "Left-right",   "Top-bottom", "Both mirrors",
          "Half turn", "Quarter turn", "Eightfold"};
}

FillDialog::FillDialog(QWidget* parent, const editing::Fill& proposed, const Rect& area)
    : FormDialog(parent, "Random Fill", "Fill the Selection"),
      density_(addNumber("&Density", 0, 100, qRound(proposed.density * 100))),
      seed_(
          addNumber("&Seed", 0, std::numeric_limits<int>::max(), static_cast<int>(proposed.seed))),
      symmetry_(addField("S&ymmetry", new QComboBox)) {
  density_->setSuffix(" %");
  seed_->setGroupSeparatorShown(false);
  symmetry_->addItems(symmetryNames());
  symmetry_->setCurrentIndex(static_cast<int>(proposed.symmetry));
  const auto refresh = [this, area] {
    explain([&] {
      Soup{area.width(), area.height()}.check({});
      const bool needsSquare = fill().symmetry >= Symmetry::Kind::QuarterTurn;
      return needsSquare && area.width() != area.height()
                 ? "This symmetry fills a square in the middle of the selection, and clears the "
                   "rest."
                 : "The same seed gives the same cells in any selection of this size.";
    });
  };
  connect(symmetry_, &QComboBox::currentIndexChanged, this, refresh);
  refresh();
}

editing::Fill FillDialog::fill() const {
  return {density_->value() / 100.0, static_cast<std::uint64_t>(seed_->value()),
          static_cast<Symmetry::Kind>(symmetry_->currentIndex())};
}

}  // namespace lifescope::ui
