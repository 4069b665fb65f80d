#include "app/shell/dialogs/grid_dialog.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "app/widgets/text.hpp"

namespace lifescope::ui {
namespace {

struct Kind {
  const char* name;
  Topology topology;
  bool hasWidth;
  bool hasHeight;
  const char* explanation;

  bool hasShift() const {
    return hasWidth && hasHeight &&
           (topology == Topology::Torus || topology == Topology::KleinBottle);
  }
};

constexpr auto kKinds = std::to_array<Kind>({
    {"Unbounded plane", Topology::Plane, false, false, "It has no edges."},
    {"Torus", Topology::Torus, true, true,
     "Opposite edges are joined, so what leaves on one side comes back on the other."},
    {"Bounded plane", Topology::Plane, true, true, "Everything beyond the edges stays dead."},
    {"Horizontal tube", Topology::Torus, false, true,
     "Endless to the left and right, with the top joined to the bottom."},
    {"Vertical tube", Topology::Torus, true, false,
     "Endless upward and downward, with the left joined to the right."},
    {"Horizontal strip", Topology::Plane, false, true,
     "Endless to the left and right, and dead above and below."},
    {"Vertical strip", Topology::Plane, true, false,
     "Endless upward and downward, and dead to either side."},
    {"Klein bottle", Topology::KleinBottle, true, true,
     "Opposite edges are joined, one pair with a twist that mirrors what crosses it."},
    {"Cross-surface", Topology::CrossSurface, true, true,
     "Both pairs of opposite edges are joined with a twist."},
    {"Sphere", Topology::Sphere, true, true,
     "A square whose top is joined to its left, and its right to its bottom."},
});

constexpr auto kLongestSide = static_cast<int>(Grid::kLongestSide);

/// The side as it is or, if it is infinite, a round one that holds the cells from `low` to `high`.
int proposedSide(Coord side, Coord low, Coord high) {
  const auto needed = static_cast<std::uint64_t>(2 * std::max({-low, high, Coord{64}}));
  return static_cast<int>(side != 0 ? side
                                    : std::min<std::uint64_t>(std::bit_ceil(needed), kLongestSide));
}

}  // namespace

GridDialog::GridDialog(QWidget* parent, const Laws& laws, const Rect& cells)
    : FormDialog(parent, "Grid", "Change the Grid"),
      rule_(laws.rule),
      kind_(addField("&Shape", new QComboBox)),
      width_(addNumber("&Width", 1, kLongestSide,
                       proposedSide(laws.grid.shape().width, cells.left, cells.right))),
      height_(addNumber("&Height", 1, kLongestSide,
                        proposedSide(laws.grid.shape().height, cells.top, cells.bottom))),
      edges_(addField("&Edges", new QComboBox)),
      shift_(addNumber("Shi&ft", -kLongestSide, kLongestSide,
                       static_cast<int>(laws.grid.shape().shift))) {
  const Grid::Shape& shape = laws.grid.shape();
  for (const Kind& kind : kKinds) {
    kind_->addItem(kind.name);
    if (kind.topology == shape.topology && kind.hasWidth == (shape.width != 0) &&
        kind.hasHeight == (shape.height != 0)) {
      kind_->setCurrentIndex(kind_->count() - 1);
    }
  }
  edges_->addItems({"", ""});
  edges_->setCurrentIndex(static_cast<int>(shape.marked));
  shift_->setToolTip("How far along those edges a cell moves when it crosses them");
  for (const QComboBox* box : {kind_, edges_})
    connect(box, &QComboBox::currentIndexChanged, this, &GridDialog::refresh);
  for (const QSpinBox* box : {width_, height_, shift_})
    connect(box, &QSpinBox::valueChanged, this, &GridDialog::refresh);
  refresh();
}

Grid GridDialog::grid() const {
  const Kind& kind = kKinds.at(kind_->currentIndex());
  const QSpinBox* height = kind.topology == Topology::Sphere ? width_ : height_;
  return Grid({kind.topology, kind.hasWidth ? width_->value() : 0,
               kind.hasHeight ? height->value() : 0, static_cast<Edges>(edges_->currentIndex()),
               kind.hasShift() ? shift_->value() : 0});
}

void GridDialog::refresh() {
  const Kind& kind = kKinds.at(kind_->currentIndex());
  width_->setEnabled(kind.hasWidth);
  height_->setEnabled(kind.hasHeight && kind.topology != Topology::Sphere);
  edges_->setEnabled(kind.hasShift() &&
                     (kind.topology == Topology::KleinBottle || shift_->value() != 0));
  shift_->setEnabled(kind.hasShift());
  const QString verb = kind.topology == Topology::KleinBottle ? "Twist" : "Shift";
  edges_->setItemText(0, verb + " the top and bottom");
  edges_->setItemText(1, verb + " the left and right");
  explain([&] {
    Laws{rule_, grid()}.check();
    const QString suffix = qt(grid().suffix());
    return kind.explanation + (suffix.isEmpty() ? "" : " After a rule, this is written " + suffix);
  });
}

}  // namespace lifescope::ui
