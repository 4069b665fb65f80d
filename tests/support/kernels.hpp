#pragma once

#include <string>

namespace lifescope::test {

inline constexpr const char* kWildWrite = "result[i + ((long)rows << 36)] = 1;";
inline constexpr const char* kEndlessLoop =
    "for (volatile global int* cell = result + i; rows > 0;) *cell = 0;";

/// A right kernel with wrapped edges, but for `afterRule`, which sees i, n and next, and `inLoop`,
/// which sees a neighbour's x and y before they wrap.
inline std::string kernelWith(const std::string& afterRule, const std::string& inLoop = "") {
  return R"(kernel void gameOfLifeKernel(int rows, int columns, global const int* matrix, global int* result) {
  const int i = get_global_id(0);
  int n = -matrix[i];
  for (int near = 0; near < 9; ++near) {
    int y = i / columns + near / 3 - 1, x = i % columns + near % 3 - 1;
    )" + inLoop +
         R"(
    n += matrix[(y + rows) % rows * columns + (x + columns) % columns];
  }
  int next = n == 3 || (n == 2 && matrix[i]);
  )" + afterRule +
         R"(
  result[i] = next;
}
)";
}

}  // namespace lifescope::test
