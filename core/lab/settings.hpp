#pragma once

#include <map>

#include "core/lab/binding.hpp"

namespace lifescope::lab {

/// What a user, or an earlier inference, says of a binding. The rest is inferred. A source carries
/// them in a comment, its settings line.
class Settings {
 public:
  /// From the first settings line, or with none nothing. Throws Error.
  static Settings in(std::string_view source);
  /// Where a source has its line, without the newline. Empty if it has none.
  static std::string_view lineIn(std::string_view source);
  /// The arguments' types are for a binary, whose driver may not tell them.
  static Settings of(const Binding& binding, bool withTypes = false);

  /// Without a newline.
  std::string line() const;
  /// What is not said has its default. Throws Error if they contradict each other.
  Binding binding() const;

  bool has(std::string_view key) const { return values_.contains(key); }
  /// Empty if it is not said.
  std::string at(std::string_view key) const;
  /// An empty value takes the key out. Throws Error for a wrong key or value.
  void set(std::string_view key, std::string_view value);

  /// Whether they were inferred, and so are inferred again once they no longer give Life.
  bool inferred() const { return inferred_; }
  void setInferred(bool inferred) { inferred_ = inferred; }
  /// Only those that are never inferred.
  Settings withoutInferences() const;
  /// Those, and the rest from `other`.
  Settings withInferencesOf(const Settings& other) const;

  friend bool operator==(const Settings&, const Settings&) = default;

 private:
  std::map<std::string, std::string, std::less<>> values_;
  bool inferred_ = false;
};

/// "16,16", with any of the usual separators. Throws Error.
opencl::Extent parseExtent(std::string_view text);
std::string extentText(const opencl::Extent& extent);
/// A role's name, or a number. Throws Error.
Argument parseArgument(std::string_view text);

}  // namespace lifescope::lab
