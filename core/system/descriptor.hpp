#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <utility>

namespace lifescope::system {

/// Throws an Error with the cause of the last call's failure.
[[noreturn]] void failWithErrno();

/// An open file. Every failure is an Error that gives the cause.
class Descriptor {
 public:
  /// Takes the result of open(), and throws if that failed.
  explicit Descriptor(int number);
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  ~Descriptor();

  static Descriptor toRead(const std::filesystem::path& path);
  static Descriptor ofStandardInput();

  int number() const { return number_; }
  /// In bytes. It is 0 for a pipe or a device.
  std::uint64_t size() const;
  /// The next bytes, which lie in `buffer`. Empty at the end.
  std::string_view read(std::string& buffer) const;
  void write(std::string_view bytes) const;

 private:
  int number_;
};

}  // namespace lifescope::system
