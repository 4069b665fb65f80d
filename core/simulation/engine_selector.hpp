#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "core/life/numbers.hpp"

namespace lifescope {

/// Decides, from measurements alone, which of several engines should be running.
///
/// One engine leads. Now and then another is given the board for a short trial, whose generations
/// count like any others, and it leads from then on if it was clearly faster. Trials grow rarer as
/// they fail, and together take at most a quarter of the time.
class EngineSelector {
 public:
  struct Candidate {
    double startupSeconds = 0;  ///< A guess at the extra cost of its first trial.
    /// Whether it speeds up as it runs, so that its rate says little about the time left.
    bool learns = false;
    /// The share of the time left that its first trial may take, however little has passed.
    double promise = 0;
    double firstTrialAge = 0;  ///< In seconds of running.
  };

  /// `home` is preferred to faster engines for as long as it keeps up with the pace.
  EngineSelector(const std::vector<Candidate>& candidates, std::size_t leader,
                 std::optional<std::size_t> home);

  /// The generations a second that are wanted. Empty for as many as possible.
  void setPace(std::optional<double> pace);
  /// The size of the pattern, which sets the cost of handing it over.
  void setTileCount(Population tiles);

  /// The candidate that should run next. `remaining` is empty if the run has no end.
  std::size_t choice(std::optional<Generation> remaining) const;
  /// How long the running candidate should go on before the next choice.
  double sliceSeconds() const;
  bool inTrial() const { return running_ != leader_; }

  void handedOver(std::size_t to, double seconds, std::optional<Generation> remaining = {});
  void stepped(Generation generations, double seconds);
  /// Counts the candidate's next trial as lost, without holding it.
  void postpone(std::size_t candidate);
  /// The candidate is never chosen again. Returns the first that is left, if any.
  std::optional<std::size_t> disqualify(std::size_t candidate);

 private:
  struct Record {
    Candidate candidate;
    double rate = 0;      // generations a second when last measured
    double peakRate = 0;  // since it last took the lead
    Population tilesAtPeak = 0;
    double retrySeconds = 0;
    double nextTrialAge = 0;
    double probeSeconds = 0;
    bool tried = false;
    bool disqualified = false;
  };

  bool keepsUp(double rate, double margin) const { return pace_ && rate >= *pace_ * margin; }
  bool deservesTrial(std::size_t candidate, std::optional<Generation> remaining) const;
  double startupOf(std::size_t candidate) const;
  /// Whether it led at a rate far above the present one. A passing load may have cost it the lead.
  bool wasFarFaster(std::size_t candidate) const;
  void judgeLeader(double rate);
  void judgeChallenger(double rate);
  void endTrial(bool won);

  std::vector<Record> records_;
  std::size_t leader_;
  std::size_t running_;
  std::optional<std::size_t> home_;
  std::optional<double> pace_;
  Population tiles_ = 0;
  double handOverSeconds_ = 0;
  double age_ = 0;  // seconds of running, at the pace or flat out
  double spentOnTrials_ = 0;
  double trialCost_ = 0;
  double timeToLearn_ = 0;  // for which this trial goes on, however slow it is
  int probes_ = 0;
  bool trialLost_ = false;
  double leaderBestRate_ = 0;
  double probeGenerations_ = 0;
  double probeSeconds_ = 0;
};

}  // namespace lifescope
