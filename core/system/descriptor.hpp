#pragma once

#include <string>
#include <string_view>

namespace lifescope::system {

/// Throws an Error with the cause of the last call's failure.
[[noreturn]] void failWithErrno();

/// An open file. Every failure is an Error that gives the cause.
class Descriptor {
 public:
  /// Takes the result of open(), and throws if that failed.
  explicit Descriptor(int number);
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor();

  int number() const { return number_; }
  /// The next bytes, which lie in `buffer`. Empty at the end.
  std::string_view read(std::string& buffer) const;
  void write(std::string_view bytes) const;

 private:
  int number_;
};

}  // namespace lifescope::system
