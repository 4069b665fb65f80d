#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <string_view>

#include "core/blas/backend.hpp"
#include "core/blas/blas.hpp"
#include "core/life/numbers.hpp"

namespace lifescope::blas {

/// Checks the operands of one call. Each failure names the routine and the operand.
class Operands {
 public:
  Operands(const Blas& blas, std::string_view routine) : blas_(blas), routine_(routine) {}

  template <Scalar T>
  RawVector<T> take(std::string_view name, const Vector<T>& x) const {
    if (x.stride == 0) fail("the stride of {} is 0", name);
    const auto step = static_cast<std::size_t>(x.stride);
    requireWithin(name, x.array, x.offset, 1, x.size, x.stride < 0 ? 0 - step : step);
    // The stride of a single element may be anything, and need not fit an int.
    return {x.array->native(), static_cast<int>(x.size), static_cast<int>(x.offset),
            x.size > 1 ? static_cast<int>(x.stride) : 1};
  }

  template <Scalar T>
  RawMatrix<T> take(std::string_view name, const Matrix<T>& a) const {
    if (a.leading < a.rows)
      fail("the leading dimension of {} is {}, below its {} rows", name, a.leading, a.rows);
    requireWithin(name, a.array, a.offset, a.rows, a.columns, a.leading);
    return {a.array->native(), static_cast<int>(a.rows), static_cast<int>(a.columns),
            static_cast<int>(a.offset), static_cast<int>(a.columns > 1 ? a.leading : a.rows)};
  }

  void requireEqual(std::string_view first, int a, std::string_view second, int b) const {
    if (a != b) fail("{} ({}) and {} ({}) differ", first, a, second, b);
  }

  /// `count` pieces of `width` elements, `pitch` apart, must fit the `size` that `holder` has.
  void requireRoom(std::string_view name, std::string_view holder, std::size_t size,
                   std::size_t offset, std::size_t width, std::size_t count,
                   std::size_t pitch) const {
    if (std::max(width, count) > kMostElements)
      fail("{} is longer than the limit of {}", name, formatCount(kMostElements));
    if (width == 0 || count == 0) return;
    const Population needed = Population{count - 1} * pitch + width + offset;
    if (needed > size) {
      fail("{} needs {} in {}, which has {}", name, formatCountOf(needed, "element"), holder,
           formatCount(size));
    }
  }

  template <typename... Arguments>
  [[noreturn]] void fail(fmt::format_string<Arguments...> form, Arguments&&... arguments) const {
    throw Error(
        fmt::format("{}: {}", routine_, fmt::format(form, std::forward<Arguments>(arguments)...)));
  }

 private:
  template <Scalar T>
  void requireWithin(std::string_view name, const Array<T>* array, std::size_t offset,
                     std::size_t width, std::size_t count, std::size_t pitch) const {
    if (array == nullptr) fail("{} has no array", name);
    if (array->owner() != blas_) fail("{} belongs to another back end", name);
    requireRoom(name, "its array", array->size(), offset, width, count, pitch);
  }

  const Blas& blas_;
  std::string_view routine_;
};

}  // namespace lifescope::blas
