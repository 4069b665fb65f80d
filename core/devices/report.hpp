#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "core/opencl/measures.hpp"

/// What a machine's drivers said, as plain values that can be stored and sent.
namespace lifescope::devices {

using Numbers = std::vector<std::uint64_t>;
using Texts = std::vector<std::string>;

struct Failed {
  std::string code;  ///< "CL_INVALID_VALUE"

  friend bool operator==(const Failed&, const Failed&) = default;
};

using Answer = std::variant<Failed, bool, std::uint64_t, std::string, Numbers, Texts>;
/// By OpenCL symbol.
using Answers = std::map<std::string, Answer, std::less<>>;

struct SelfTest {
  enum class Outcome { NotRun, Passed, Failed, Crashed, TimedOut };

  Outcome outcome = Outcome::NotRun;
  std::string detail{};

  bool faulty() const { return outcome != Outcome::NotRun && outcome != Outcome::Passed; }
  friend bool operator==(const SelfTest&, const SelfTest&) = default;
};

/// What is known of one rule in one layout, from holding its programs to the reference.
struct Proof {
  std::string work;     ///< "B3/S23, sparse"
  std::string build{};  ///< That gave the right cells, such as "usual". Empty if none did.
  std::string fault{};  ///< Of the usual build, if it has one.

  friend bool operator==(const Proof&, const Proof&) = default;
};

struct LifeSpeed {
  double cellsPerSecond = 0;
  std::int64_t side = 0;  ///< Of the torus on which it was measured.

  friend bool operator==(const LifeSpeed&, const LifeSpeed&) = default;
};

struct DeviceReport {
  std::string id;  ///< "PLATFORM:DEVICE"
  std::string name;
  Answers answers{};
  SelfTest selfTest{};
  std::int64_t largestBoard = 0;  ///< The side of a full square torus. 0 if it is not known.
  std::optional<LifeSpeed> speed{};
  std::vector<Proof> proofs{};
  std::optional<opencl::Ceilings> ceilings{};

  friend bool operator==(const DeviceReport&, const DeviceReport&) = default;
};

struct PlatformReport {
  std::string name;
  std::string version;
  Answers answers{};
  std::vector<DeviceReport> devices{};

  friend bool operator==(const PlatformReport&, const PlatformReport&) = default;
};

struct Report {
  static constexpr int kVersion = 1;

  std::vector<PlatformReport> platforms;
  std::vector<std::string> problems;  ///< Whole sentences, with the remedy where there is one.

  /// Without UUIDs and bus addresses, which tell one machine from another.
  Report anonymous() const;
  std::string toJson() const;
  /// Throws Error, with the cause, for what is no such report.
  static Report fromJson(std::string_view text);
  /// The same, naming the file. It takes the encodings that a shell may have saved it in.
  static Report fromFile(const std::string& path);

  friend bool operator==(const Report&, const Report&) = default;
};

}  // namespace lifescope::devices
