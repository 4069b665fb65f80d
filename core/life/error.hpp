#pragma once

#include <exception>
#include <new>
#include <stdexcept>
#include <string>

namespace lifescope {

/// A failure whose message is written for the person using the program.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

class BeyondUniverse : public Error {
 public:
  BeyondUniverse() : Error("the pattern reaches the limit of 2^61 cells from the origin") {}
};

/// The words to show for any exception.
inline std::string messageOf(const std::exception& failure) {
  if (dynamic_cast<const std::bad_alloc*>(&failure) != nullptr) {
    return "the computer has run out of memory";
  }
  return failure.what();
}

}  // namespace lifescope
