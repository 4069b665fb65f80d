// Vectors of words, and any gate of three of them.
// Highway includes it once for each instruction set, so its guard toggles.
#if defined(LIFESCOPE_CPU_GATES) == defined(HWY_TARGET_TOGGLE)
#ifdef LIFESCOPE_CPU_GATES
#undef LIFESCOPE_CPU_GATES
#else
#define LIFESCOPE_CPU_GATES
#endif

#include "core/engines/cpu/vectors.hpp"
// vectors.hpp has to come first.
#include <hwy/highway.h>

#include "core/life/tile.hpp"

HWY_BEFORE_NAMESPACE();
namespace lifescope::cpu::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::CappedTag<Word, kMostLanes>;
using Vector = hn::Vec<Tag>;
inline constexpr int kLanes = hn::MaxLanes(Tag());
inline constexpr bool kHasTernaryGates = HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3;

/// The function with the table, as `low ^ (first & change)`, leaving out what is constant.
template <unsigned Table, typename... Rest>
HWY_INLINE Vector valueOf(Vector first, Rest... rest) {
  constexpr unsigned kHalf = 1U << sizeof...(rest);
  constexpr unsigned kLow = Table & ((1U << kHalf) - 1);
  constexpr unsigned kChange = kLow ^ (Table >> kHalf);
  if constexpr (sizeof...(rest) == 0) {
    const Vector varying = kChange != 0 ? first : hn::Zero(Tag());
    return kLow != 0 ? hn::Not(varying) : varying;
  } else if constexpr (kChange == 0) {
    return valueOf<kLow>(rest...);
  } else {
    return valueOf<kLow>(rest...) ^ (first & valueOf<kChange>(rest...));
  }
}

template <unsigned Table>
HWY_INLINE Vector gateOn(Vector a, Vector b, Vector c) {
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3
  return {_mm512_ternarylogic_epi64(a.raw, b.raw, c.raw, Table)};
#else
  return valueOf<Table>(a, b, c);
#endif
}

}  // namespace lifescope::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
