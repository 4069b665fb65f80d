#pragma once

#include <concepts>
#include <type_traits>

namespace lifescope::packed {

template <std::integral Integer>
constexpr Integer divideRoundingUp(Integer total, std::type_identity_t<Integer> part) {
  return (total + part - 1) / part;
}

}  // namespace lifescope::packed
