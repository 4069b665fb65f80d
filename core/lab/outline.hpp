#pragma once

#include <map>
#include <set>

#include "core/lab/spec.hpp"

namespace lifescope::lab {

/// What can be told of a program from its text, without a compiler. It serves only to put guesses
/// in order.
struct Outline {
  /// Those of some code, with how often each comes.
  struct Words {
    std::map<std::string, int, std::less<>> names;
    std::map<double, int> numbers;
    std::set<double> characters;
    /// Such as "get_global_id(1)".
    std::set<std::string, std::less<>> calls;

    bool hasAny(std::initializer_list<std::string_view> wanted) const;
  };

  struct Kernel {
    std::string name;
    std::string file;
    int arguments = 1;
    int boards = 0;  ///< Those that are pointers or images.
    Words words{};   ///< Its own, and those of all that is in no kernel.
  };

  std::vector<Kernel> kernels;  ///< In the order of the text.
  std::map<std::string, std::string> typedefs;
  std::vector<std::pair<std::string, double>> constants;

  /// It reads the files that the sources include, where it can.
  static Outline of(const Spec& spec);

  /// An empty one if the text does not show it.
  Kernel kernelNamed(std::string_view name) const;
  /// With typedefs undone and OpenCL's short names, if they can be.
  std::string plainType(std::string_view type) const;
};

/// PoCL renames a kernel that has the name of a built-in function. This undoes that.
std::string_view sourceNameOf(std::string_view kernel);

}  // namespace lifescope::lab
