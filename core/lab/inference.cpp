#include "core/lab/inference.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <algorithm>
#include <cmath>

#include "core/lab/candidates.hpp"
#include "core/lab/names.hpp"
#include "core/text/text.hpp"

namespace lifescope::lab {
namespace {

constexpr double kNearMiss = 0.5;

/// Those that a build's log says are not declared, and that look like the host's macros.
std::vector<std::string> undeclaredIn(std::string_view log, const Outline& outline) {
  const bool isToldNothing = std::ranges::all_of(
      outline.kernels, [](const Outline::Kernel& each) { return each.boards == each.arguments; });
  constexpr std::string_view kWords = "undeclared identifier '";
  std::vector<std::string> names;
  for (std::size_t at = log.find(kWords); at != std::string_view::npos; at = log.find(kWords)) {
    log.remove_prefix(at + kWords.size());
    const std::string name(log.substr(0, log.find('\'')));
    const bool inCapitals =
        name.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ_0123456789") == std::string::npos;
    const Meaning meaning = meaningOf(name);
    const bool isMissingSize =
        isToldNothing && name.size() > 2 && meaning >= Meaning::Width && meaning <= Meaning::Side;
    if (!(inCapitals || isMissingSize) || name.starts_with("CL")) return {};  // a slip of the pen
    if (std::ranges::count(names, name) == 0) names.push_back(name);
  }
  return names;
}

bool mayStep(const Outline::Kernel& kernel) {
  return kernel.boards >= 2 && jobOf(kernel.name) != Job::Other;
}

/// Several files are one program, and one right kernel among them must not pass for all.
void requireOneFile(const Outline& outline) {
  std::vector<std::string> found;
  std::set<std::string> files;
  for (const Outline::Kernel& kernel : outline.kernels) {
    if (mayStep(kernel) && files.insert(kernel.file).second)
      found.push_back(kernel.name + " in " + kernel.file);
  }
  if (found.size() > 1)
    throw Error(fmt::format(
        "the files are built as one program, which has more than one kernel that could be for "
        "Life: {}. Check each file alone with --each, or choose a kernel with --name",
        fmt::join(found, ", ")));
}

/// From 0 to 1: how well its live cells go with the right ones.
double likenessOf(const Examination& found) {
  const double all = found.before.size.cells();
  Cells both = found.result.alive;
  for (std::size_t index = 0; index < both.words.size(); ++index)
    both.words[index] &= found.expected.words[index];
  const auto made = static_cast<double>(found.result.alive.count());
  const auto due = static_cast<double>(found.expected.count());
  const double spread = std::sqrt(made * (all - made) * due * (all - due));
  const double correlation =
      spread == 0 ? 0 : (all * static_cast<double>(both.count()) - made * due) / spread;
  const double garbled =
      static_cast<double>(found.result.odd.count() - found.result.unwritten.count()) / all;
  return std::max(0.0, correlation) * (1 - garbled / 2) * (found.result.sparedRim ? 1 : kNearMiss);
}

/// How many of their parts differ. Those that need a compiler count for more.
double distanceBetween(const Binding& a, const Binding& b) {
  const std::array differs{a.arguments != b.arguments,
                           a.macros != b.macros,
                           a.element != b.element || a.packed != b.packed,
                           a.alive != b.alive || a.dead != b.dead,
                           a.rim != b.rim || a.coversRim != b.coversRim,
                           a.fillers != b.fillers,
                           a.size != b.size,
                           a.dimensions != b.dimensions || a.rowFirst != b.rowFirst ||
                               a.item != b.item || a.columnsPerItem != b.columnsPerItem,
                           a.local != b.local,
                           a.overlap != b.overlap};
  return static_cast<double>(std::ranges::count(differs, true)) + (a.macros != b.macros ? 0.6 : 0) +
         (a.local != b.local ? 0.3 : 0) + (a.rim != b.rim ? 0.2 : 0);
}

/// Tries one kernel's candidates, for as long as its effort allows. Effort is counted and not
/// timed, so that a busy machine infers the same.
class Search {
 public:
  Search(Remote& remote, const Evidence& evidence) : remote_(remote), evidence_(evidence) {}

  void run(std::vector<Binding> candidates, const Progress& progress) {
    constexpr double kMostEffort = 800;
    constexpr double kMostAfterANearMiss = 450;
    best_ = candidates.front();
    for (auto next = candidates.begin(); next != candidates.end() && !gaveLife_; ++next) {
      progress.report(0);
      if (effort_ > (likeness_ > kNearMiss ? kMostAfterANearMiss : kMostEffort)) break;
      const double before = likeness_;
      if (const std::optional<Examination> found = attempt(*next); found && !gaveLife_)
        learnValues(*next, *found);
      // What came near is likely to be right in all but one or two parts.
      if (likeness_ > before)
        std::ranges::stable_sort(next + 1, candidates.end(), {}, [this](const Binding& each) {
          return distanceBetween(each, best_);
        });
    }
  }

  const Binding& best() const { return best_; }
  double likeness() const { return likeness_; }
  bool gaveLife() const { return gaveLife_; }

 private:
  std::optional<Examination> attempt(const Binding& candidate, bool wasLearned = false) {
    constexpr int kLaunches = 3;
    constexpr double kForAGroupSize = 25;
    constexpr double kForABuild = 55;
    constexpr double kForAHang = 150;
    constexpr double kCellsInAUnit = 50'000;
    constexpr double kClearlyBetter = 0.02;
    Binding probe = candidate;
    // Some drivers compile again for each size of group.
    if (probe.local.empty() && !evidence_.usesGroups()) probe.local.assign(probe.dimensions, 1);
    const Size size = probe.suited({96, 64}, true);
    effort_ += 1 + size.cells() / kCellsInAUnit;
    if (compiled_.emplace(probe.optionsFor(size), opencl::Extent{}).second) effort_ += kForABuild;
    if (compiled_.emplace(probe.optionsFor(size), probe.local).second) effort_ += kForAGroupSize;
    try {
      Examination found = examine(remote_, probe, soupOf(size, 1));
      // Values that were learned have to be read as they are written.
      gaveLife_ = found.isRight() &&
                  (!wasLearned || examine(remote_, probe, found.before, {}, kLaunches).isRight());
      if (const double likeness = likenessOf(found);
          gaveLife_ || (!wasLearned && (candidate.size == best_.size || likeness_ < kNearMiss) &&
                        likeness > std::max(likeness_ + kClearlyBetter, kFaintLikeness))) {
        best_ = candidate;
        likeness_ = likeness;
      }
      return found;
    } catch (const Fault& fault) {
      if (fault.status() == Status::TimedOut) effort_ += kForAHang;
      // If the likeliest hangs, so will most of the rest.
      if (fault.status() == Status::TimedOut && candidate == best_)
        effort_ = std::numeric_limits<double>::max();
      if (fault.status() == Status::Crashed &&
          !std::string_view(fault.what()).starts_with("it wrote"))
        effort_ += kForABuild;
    } catch (const Error&) {
      return std::nullopt;  // it does not suit the kernel's types
    }
    return std::nullopt;
  }

  /// A kernel's own output may show what it takes for alive and for dead.
  void learnValues(const Binding& candidate, const Examination& found) {
    using Others = drivers::questions::CellFormat::Others;
    const Settings& settings = evidence_.settings;
    const std::vector<Numbers>& values = found.result.commonest;
    if (settings.has("alive") || settings.has("dead") || values.size() < 2 ||
        found.result.unwritten.count() != 0)
      return;
    Binding learned = candidate;
    learned.dead = values[0];
    learned.alive = values[1];
    const bool finite = std::ranges::all_of(values, [](const Numbers& value) {
      return std::ranges::all_of(value, [](double lane) { return std::isfinite(lane); });
    });
    const Element& element = candidate.element;
    const bool same = element.encode(learned.alive) == element.encode(candidate.alive) &&
                      element.encode(learned.dead) == element.encode(candidate.dead);
    if (finite && !same && !settings.has("others")) attempt(learned, true);
    for (const Others others : {Others::Alive, Others::Dead}) {
      if (gaveLife_ || found.result.odd.count() == 0 || settings.has("others")) return;
      learned = candidate;
      learned.others = others;
      attempt(learned, true);
    }
  }

  static constexpr double kFaintLikeness = 0.15;

  Remote& remote_;
  const Evidence& evidence_;
  Binding best_;
  double likeness_ = 0;
  bool gaveLife_ = false;
  double effort_ = 0;
  std::set<std::pair<std::string, opencl::Extent>> compiled_;
};

class Inferrer {
 public:
  Inferrer(Remote& remote, Settings settings, const Outline& outline)
      : remote_(remote), settings_(std::move(settings)), outline_(outline) {}

  Inference run(const Progress& progress) {
    build();
    std::optional<Inference> chosen;
    double nearest = -1;
    std::string refusal;
    for (const KernelFacts* kernel : kernelsInOrder()) {
      const Evidence evidence{settings_, outline_, program_, *kernel, macros_};
      Search search(remote_, evidence);
      try {
        search.run(candidatesFor(evidence), progress);
      } catch (const Error& error) {
        if (refusal.empty()) refusal = error.what();
        continue;
      }
      // A wrong kernel is not passed over for a right one after it.
      constexpr double kLikeLife = 0.25;
      const Outline::Kernel text = outline_.kernelNamed(kernel->name);
      const bool isForLife =
          search.likeness() > kLikeLife ||
          (mayStep(text) && jobOf(text.name) == Job::Stepping && text.words.numbers.contains(3));
      if (isForLife || search.likeness() > nearest) {
        chosen = describe(search);
        nearest = search.likeness();
      }
      if (isForLife) break;
    }
    if (!chosen) throw Fault(Status::BuildFailed, refusal);
    // A name that says nothing, and is no size, is more likely misspelt than the host's.
    const auto isDoubtful = [&](const Argument& macro) {
      return std::ranges::count(macros_, macro.name) != 0 &&
             meaningOf(macro.name) == Meaning::Unknown &&
             (macro.role == Role::Number || nearest < kNearMiss);
    };
    if (std::ranges::any_of(chosen->binding.macros, isDoubtful))
      remote_.build(
          settings_.binding().optionsFor(kAnySize));  // it throws, with the compiler's words
    return *chosen;
  }

 private:
  static constexpr Size kAnySize{64, 64};

  /// Defines what the host was to define, for now as anything.
  void build() {
    constexpr std::size_t kMostMacros = 12;
    for (;;) {
      Binding binding = settings_.binding();
      for (const std::string& macro : macros_)
        binding.macros.push_back(
            {Role::Number, 16.0 + static_cast<double>(binding.macros.size()), "", macro});
      try {
        program_ = remote_.build(binding.optionsFor(binding.size.value_or(kAnySize)));
        return;
      } catch (const Fault&) {
        const bool needsNewerC =
            remote_.log().find("program scope variable must reside") != std::string::npos;
        if (needsNewerC && binding.options.find("-cl-std") == std::string::npos) {
          settings_.set("options", binding.options + " -cl-std=CL2.0");
          continue;
        }
        const std::vector<std::string> more = undeclaredIn(remote_.log(), outline_);
        if (more.empty() || macros_.size() + more.size() > kMostMacros) throw;
        macros_.insert(macros_.end(), more.begin(), more.end());
      }
    }
  }

  std::vector<const KernelFacts*> kernelsInOrder() const {
    constexpr std::size_t kMostKernels = 4;
    const std::string wanted = settings_.at("name");
    std::vector<const KernelFacts*> kernels;
    std::vector<std::string_view> names;
    for (const KernelFacts& kernel : program_) {
      names.push_back(sourceNameOf(kernel.name));
      if (wanted.empty() || sourceNameOf(wanted) == names.back()) kernels.push_back(&kernel);
    }
    if (program_.empty()) throw Fault(Status::BuildFailed, "the program has no kernel");
    if (kernels.empty())
      throw Fault(Status::BuildFailed, fmt::format("{} was asked for, and it has {}",
                                                   quotedExcerpt(wanted), fmt::join(names, ", ")));
    std::ranges::stable_sort(kernels, {}, [this](const KernelFacts* kernel) {
      const auto written =
          std::ranges::find(outline_.kernels, sourceNameOf(kernel->name), &Outline::Kernel::name);
      const bool hasTwoBoards = written == outline_.kernels.end() || written->boards >= 2;
      return std::tuple(kernel->name != "gameOfLifeKernel", jobOf(kernel->name) == Job::Other,
                        !hasTwoBoards, jobOf(kernel->name), written);
    });
    kernels.resize(std::min(kernels.size(), kMostKernels));
    return kernels;
  }

  Inference describe(const Search& search) const {
    Inference inference{search.best(), search.gaveLife(),
                        outline_.kernelNamed(search.best().name).file};
    const Binding& binding = inference.binding;
    for (const Outline::Kernel& kernel : outline_.kernels) {
      if (mayStep(kernel) && kernel.name != outline_.kernelNamed(binding.name).name)
        inference.others.push_back(kernel.name);
    }
    for (const auto* list : {&binding.arguments, &binding.macros}) {
      for (const Argument& each : *list) {
        const bool isIdle = each.role == Role::Number || each.role == Role::Spare;
        if (isIdle && meaningOf(each.name) == Meaning::Unknown && !settings_.has("args"))
          inference.guesses.push_back(each.name);
      }
    }
    return inference;
  }

  Remote& remote_;
  Settings settings_;
  const Outline& outline_;
  std::vector<KernelFacts> program_;
  std::vector<std::string> macros_;
};

}  // namespace

Inference infer(Remote& remote, const Progress& progress) {
  const Settings& settings = remote.spec().settings;
  const Outline outline = Outline::of(remote.spec());
  if (!settings.has("name") || settings.inferred()) requireOneFile(outline);
  if (!settings.inferred()) return Inferrer(remote, settings, outline).run(progress);
  std::optional<Inference> kept;
  try {
    kept = Inferrer(remote, settings, outline).run(progress);
  } catch (const Error&) {
    kept.reset();  // the kernel has changed since
  }
  if (kept && kept->gaveLife) return *kept;
  return Inferrer(remote, settings.withoutInferences(), outline).run(progress);
}

}  // namespace lifescope::lab
