#pragma once

#include <span>

#include "core/devices/report.hpp"

namespace lifescope::devices {

/// How a driver lays out an answer.
enum class Layout {
  Text,
  Bool,
  Number,        ///< Of 32 or 64 bits.
  Sizes,         ///< Each a size_t, or a pointer.
  Words,         ///< Each of 32 bits.
  Bytes,         ///< Kept as hexadecimal text.
  NameVersions,  ///< Kept as texts such as "name 1.0.0".
  ImageFormats,  ///< From clGetSupportedImageFormats, for the image type that `name` is.
  Handle,        ///< The device's own.
};

struct Format {
  Layout layout;
  /// For a person to read. It throws std::bad_variant_access for an answer of another type.
  std::string (*spell)(const Answer&);
};

/// When a property exists. Asking a driver for one that does not can crash it.
struct Condition {
  int version = 0;               ///< The first OpenCL version that has it, times ten.
  std::string_view extension{};  ///< With a version too, either will do.
  bool images = false;           ///< It also needs image support.
  bool mayLack = false;  ///< Some drivers with the extension lack it, so a refusal is no fault.
};

struct Property {
  std::string_view group;
  std::uint32_t name;
  std::string_view symbol;
  std::string_view label;
  const Format* format;
  std::string_view explanation;
  Condition condition{};
  bool identifiesMachine = false;
};

/// In the order in which they are shown, those of a group together.
std::span<const Property> deviceProperties();
std::span<const Property> platformProperties();

}  // namespace lifescope::devices
