#pragma once

#include <map>

#include "core/drivers/device.hpp"
#include "core/lab/binding.hpp"

namespace lifescope::lab {

/// What a kernel is compared with. Each is the time of one generation, or 0 if it could not take
/// the board.
struct Baseline {
  double plainLoop = 0;
  double cpu = 0;
  double builtIn = 0;  ///< On the same device.

  friend bool operator==(const Baseline&, const Baseline&) = default;
};

/// Measures each once, so that they stay put while a kernel changes. One thread at a time may use
/// it.
class Baselines {
 public:
  Baseline on(const drivers::Device& device, Size size);
  /// One that was measured earlier. `device` is its facts' key.
  void keep(const std::string& device, Size size, const Baseline& baseline) {
    known_.try_emplace({device, size}, baseline);
  }

 private:
  std::map<std::pair<std::string, Size>, Baseline> known_;
};

}  // namespace lifescope::lab
