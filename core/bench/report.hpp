#pragma once

#include <array>
#include <string>
#include <vector>

#include "core/engines/catalogue.hpp"
#include "core/engines/stopwatch.hpp"
#include "core/system/host.hpp"

#include <optional>
#include "core/opencl/measures.hpp"

/// What was measured and on what, as plain values that can be stored and sent.
namespace lifescope::bench {

enum class Workload { Life, Axpy, Gemv, Gemm, Upload, Download, Latency };
inline constexpr std::array<std::string_view, 7> kWorkloadNames{
    "life", "axpy", "gemv", "gemm", "upload", "download", "latency"};

enum class Precision { Single, Double, ComplexSingle, ComplexDouble };
inline constexpr std::array<std::string_view, 4> kPrecisionNames{
    "single", "double", "complex single", "complex double"};

/// How a device is given its Life generations.
enum class Launching {
  Batched,         ///< Many in each launch, as the engine does.
  EachGeneration,  ///< One in each launch, as most programs do.
  WithReadBack,    ///< One in each launch, and then every cell is copied to the host.
};
inline constexpr std::array<std::string_view, 3> kLaunchingNames{
    "many generations a launch", "one generation a launch", "with read-back"};

/// Who did the work.
struct Contender {
  static constexpr const char* kCuda = "cuda";

  std::string engine;  ///< One of kEngineNames, or kCuda.
  std::string device{};
  std::string deviceId{};
  Launching launching = Launching::Batched;

  static Contender of(const EngineId& id);
  /// That it uses for BLAS: "OpenBLAS", "CLBlast" or "cuBLAS".
  std::string library() const;

  friend auto operator<=>(const Contender&, const Contender&) = default;
};

struct Case {
  Workload workload = Workload::Life;
  Contender contender;
  /// The side of a board or a matrix, the elements of axpy, or the bytes of a transfer.
  std::int64_t size = 0;
  Precision precision = Precision::Single;
  std::string rule{};  ///< With its grid. Life only.

  /// "B3/S23" on a torus, and on another grid with its letter: "B3/S23:P".
  std::string ruleWithoutSize() const;
  /// "Life, B3/S23", "gemm, double"
  std::string title() const;
  /// "4,096²", "100 × 50", "64 MiB"
  std::string sizeText() const;
  /// "Timing gemm, double at 4,096²"
  std::string activity() const { return "Timing " + title() + " at " + sizeText(); }
  /// CLBlast can take half a minute to build a routine for the first time.
  bool mayBuildLong() const { return workload == Workload::Gemm && contender.engine == "opencl"; }

  friend auto operator<=>(const Case&, const Case&) = default;
};

/// Where the time of a device's generation goes.
struct Breakdown {
  opencl::TimeShares seconds;
  Generation generations = 1;  ///< That share one copy of the cells to the host.
  /// What a cell's generation needs, as opencl::Ceilings counts them. Both are 0 for a rule that is
  /// no circuit.
  double gatesPerCell = 0;
  double bytesPerCell = 0;

  friend bool operator==(const Breakdown&, const Breakdown&) = default;
};

struct Result {
  Case measured;
  Spread seconds;  ///< For one generation or call.
  /// What one of those does: cells, bytes or floating-point operations. 1 for latency.
  double work = 1;
  double buildSeconds = 0;     ///< What the first use cost beyond the others.
  Generation generations = 0;  ///< In each timed run. Life only.
  bool verified = false;
  std::optional<Breakdown> breakdown{};

  double rate() const { return work / seconds.median; }
  /// "47 Tcells/s", "2.8 TB/s", "29 TFLOP/s", or for latency "6 µs"
  std::string rateText() const;

  friend bool operator==(const Result&, const Result&) = default;
};

struct Skipped {
  Case wanted;
  std::string reason;
  bool driverWasLost = false;  ///< It is not stored.

  friend bool operator==(const Skipped&, const Skipped&) = default;
};

struct Hardware {
  struct Device {
    std::string id, name, type, driver, platform;
    unsigned computeUnits = 0;
    std::uint64_t memoryBytes = 0;
    std::optional<opencl::Ceilings> ceilings{};

    friend bool operator==(const Device&, const Device&) = default;
  };

  system::Host host;
  std::vector<Device> devices;  ///< Those that were timed.

  /// Its first GPU or, with none, its processor.
  std::string name() const;
  /// "CPU", "H100", or "H100 [0:1]" if another device has that name.
  std::string nameOf(const Contender& who) const;
  /// "CPU", "H100, with read-back", "H100, cuBLAS"
  std::string labelOf(const Case& run) const;
  std::optional<opencl::Ceilings> ceilingsOf(const Contender& who) const;

  friend bool operator==(const Hardware&, const Hardware&) = default;
};

struct Report {
  static constexpr int kVersion = 2;

  std::string program;  ///< "Lifescope 1.0.0"
  std::string date;     ///< "2026-12-25"
  Hardware hardware;
  std::vector<Result> results;
  std::vector<Skipped> skipped;

  /// Of this machine and day, with nothing measured yet.
  static Report begin(const std::vector<EngineId>& engines);

  /// A result replaces whatever was known of its case. A skip
  /// replaces only a skip.
  void add(const Result& result);
  void add(const Skipped& skip);

  std::string toJson() const;
  /// These throw Error, with the cause, for what is no such report.
  static Report fromJson(std::string_view text);
  static Report fromFile(const std::string& path);

  friend bool operator==(const Report&, const Report&) = default;
};

}  // namespace lifescope::bench
