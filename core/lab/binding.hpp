#pragma once

#include <array>

#include "core/drivers/kernel_questions.hpp"
#include "core/lab/element.hpp"
#include "core/life/geometry.hpp"

namespace lifescope::lab {

using drivers::questions::KernelFacts;

struct Size {
  Coord columns = 0;
  Coord rows = 0;

  double cells() const { return static_cast<double>(columns) * static_cast<double>(rows); }
  Size grown(Coord by) const { return {columns + 2 * by, rows + 2 * by}; }
  /// "640 × 480"
  std::string text() const;
  friend auto operator<=>(Size, Size) = default;
};

enum class Edges { Wrapped, Dead, Untouched };
inline constexpr std::array<std::string_view, 3> kEdgesNames{"wrapped", "dead", "untouched"};

/// What an argument or a macro stands for.
enum class Role {
  In,
  Out,
  InPlace,
  Width,
  Height,
  Side,  ///< Of a square board.
  WidthAndHeight,
  HeightAndWidth,
  CellCount,
  StoredWidth,  ///< With the rim.
  StoredHeight,
  Words,  ///< In a packed row.
  GroupWidth,
  GroupHeight,
  LocalMemory,
  Spare,  ///< A buffer or an image that nobody looks at.
  WrappingSampler,
  DeadSampler,
  Number,
};
/// As the settings line has them. A Number is written as its value.
inline constexpr std::array<std::string_view, 18> kRoleNames{
    "in",           "out",          "in-place", "width",        "height",           "side",
    "width+height", "height+width", "cells",    "stored-width", "stored-height",    "words",
    "group-width",  "group-height", "local",    "spare",        "wrapping-sampler", "dead-sampler"};

struct Argument {
  Role role = Role::Number;
  double number = 0;
  std::string type{};  ///< "uint", "uchar*" or "image2d_t", with any typedef undone.
  std::string name{};

  /// Its role's name, or its number.
  std::string text() const;
  bool isPointer() const { return type.ends_with('*'); }
  bool isImage() const { return type.starts_with("image"); }

  friend bool operator==(const Argument&, const Argument&) = default;
};

/// All that it takes to step a board with a user's kernel.
struct Binding {
  static constexpr Coord kMostCells = Coord{1} << 28;
  static constexpr int kMostPerLaunch = 4096;  ///< Of rows for a work-item, and of generations.

  /// A frame of one cell around the board.
  enum class Rim {
    None,
    Padded,   ///< The kernel's sizes leave it out.
    Counted,  ///< They include it, so the kernel sees a board whose outermost cells it leaves
              ///< alone.
  };
  /// What a work-item steps.
  enum class Item { Cell, Row, Column, Board };

  /// A kernel that fills the rim before each launch.
  struct Filler {
    std::string name;
    std::vector<Argument> arguments{};
    Role items = Role::StoredWidth;

    friend bool operator==(const Filler&, const Filler&) = default;
  };

  std::string name{};
  std::vector<Argument> arguments{};
  std::vector<Argument> macros{};
  std::string options{};

  Element element{};
  bool packed = false;  ///< Each bit of an element is a cell, the first in its lowest.
  /// Lanes of a vector beyond these are not looked at.
  Numbers alive{1};
  Numbers dead{0};
  drivers::questions::CellFormat::Others others{};
  drivers::questions::LoadCells::Output output{};
  Rim rim = Rim::None;
  std::vector<Filler> fillers{};
  bool square = false;
  std::optional<Size> size{};    ///< The only one that it takes.
  std::optional<Edges> edges{};  ///< Those that are demanded of it.

  int dimensions = 1;
  bool rowFirst = false;  ///< Whether the first of two dimensions counts rows.
  Item item = Item::Cell;
  int rowsPerItem = 1;
  int columnsPerItem = 1;   ///< Unless it is packed.
  bool coversRim = false;   ///< Whether the rim's cells have work-items.
  opencl::Extent local{};   ///< Empty leaves it to the driver.
  opencl::Extent offset{};  ///< Empty for none.
  bool roundsUp = false;    ///< There are more work-items, rather than smaller groups, where groups
                            ///< do not divide the board.
  int overlap = 0;          ///< The work-items across a group that only fetch its border.
  int generations = 1;      ///< That one launch makes.

  bool has(Role role) const;
  /// Throws Error if its parts contradict each other.
  void check() const;

  Coord cellsPerItem() const { return packed ? 8 * element.bytes() : columnsPerItem; }
  Size stored(Size board) const { return board.grown(rim == Rim::None ? 0 : 1); }
  /// The nearest from `wanted` up that it takes. With `wholeGroups`, its work-groups and their rows
  /// divide that.
  Size suited(Size wanted, bool wholeGroups) const;
  /// Throws Error if the size does not suit the layout, or the kernel's required groups.
  opencl::WorkSize workSize(Size board, const opencl::WorkLimits& limits) const;
  /// What an argument that is made of numbers is given.
  Numbers numbersFor(const Argument& argument, Size board, const opencl::Extent& group) const;
  /// With its macros.
  std::string optionsFor(Size board) const;

  friend bool operator==(const Binding&, const Binding&) = default;
};

}  // namespace lifescope::lab
