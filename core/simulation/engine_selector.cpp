#include "core/simulation/engine_selector.hpp"

#include <algorithm>
#include <cmath>

namespace lifescope {
namespace {

constexpr double kHandOverSecondsPerTile = 1e-6;
constexpr double kFirstProbeSeconds = 0.004;
/// One that has learnt the pattern is so much faster that this shows it.
constexpr double kLearnersFirstProbeSeconds = 0.001;
constexpr double kLongestProbeSeconds = 0.25;
constexpr double kProbeGrowth = 1.5;
constexpr int kMostProbes = 8;
constexpr double kShareForTrials = 0.25;
constexpr double kClearlyFaster = 1.25;
constexpr double kCollapse = 4;
constexpr double kYoungSeconds = 0.1;
constexpr double kSecondsToLearn = 0.4;
constexpr double kLongestWaitSeconds = 30;
/// Drawing takes time too, and a margin on each side of the pace stops home and away alternating.
constexpr double kPaceMarginToStay = 1.1;
constexpr double kPaceMarginToReturn = 1.6;

}  // namespace

EngineSelector::EngineSelector(const std::vector<Candidate>& candidates, std::size_t leader,
                               std::optional<std::size_t> home)
    : leader_(leader), running_(leader), home_(home) {
  for (const Candidate& candidate : candidates) {
    records_.push_back({.candidate = candidate,
                        .nextTrialAge = candidate.firstTrialAge,
                        .probeSeconds = candidate.learns && !home ? kLearnersFirstProbeSeconds
                                                                  : kFirstProbeSeconds});
  }
  records_[leader].tried = true;
}

void EngineSelector::setPace(std::optional<double> pace) {
  if (pace == pace_) return;
  pace_ = pace;
  for (Record& record : records_) record.nextTrialAge = age_;
}

void EngineSelector::setTileCount(Population tiles) {
  handOverSeconds_ = static_cast<double>(tiles) * kHandOverSecondsPerTile;
  tiles_ = tiles;
  for (Record& record : records_) {
    if (tiles > 2 * record.tilesAtPeak) record.peakRate = 0;  // growth explains the slower rate
  }
}

std::size_t EngineSelector::choice(std::optional<Generation> remaining) const {
  if (inTrial()) return trialLost_ ? leader_ : running_;
  if (records_[leader_].rate == 0) return leader_;
  // One that is slow to start waits its turn, as it may not be needed after the others.
  std::size_t chosen = leader_;
  for (std::size_t candidate = 0; candidate < records_.size(); ++candidate) {
    if (deservesTrial(candidate, remaining) &&
        (chosen == leader_ || startupOf(candidate) < startupOf(chosen)))
      chosen = candidate;
  }
  return chosen;
}

bool EngineSelector::deservesTrial(std::size_t candidate,
                                   std::optional<Generation> remaining) const {
  const Record& record = records_[candidate];
  const Record& leader = records_[leader_];
  if (candidate == leader_ || record.disqualified || age_ < record.nextTrialAge) return false;
  if (keepsUp(leader.rate, kPaceMarginToStay)) {
    // All is well, so only going home is worth a pause, and then only a short or a promising one.
    constexpr double kUnnoticedSeconds = 0.02;
    return candidate == home_ &&
           (handOverSeconds_ <= kUnnoticedSeconds || keepsUp(record.rate, kPaceMarginToReturn));
  }
  if (!remaining && wasFarFaster(candidate)) return true;
  const double cost = startupOf(candidate) + 2 * (handOverSeconds_ + record.probeSeconds);
  const bool affordable = spentOnTrials_ + cost <= kShareForTrials * age_;
  if (!remaining) return affordable;
  // A learner that was chosen to start is slow at first, and a trial would judge it on that.
  if (leader.candidate.learns && spentOnTrials_ == 0 && age_ < kSecondsToLearn) return false;
  const double secondsLeft = static_cast<double>(*remaining) / leader.rate;
  const bool promising =
      !record.tried && !leader.candidate.learns && cost <= record.candidate.promise * secondsLeft;
  return promising || (affordable && 2 * cost <= secondsLeft);
}

double EngineSelector::startupOf(std::size_t candidate) const {
  return records_[candidate].tried ? 0 : records_[candidate].candidate.startupSeconds;
}

bool EngineSelector::wasFarFaster(std::size_t candidate) const {
  return records_[candidate].peakRate >
         kCollapse * std::max(records_[leader_].rate, records_[running_].rate);
}

double EngineSelector::sliceSeconds() const {
  if (inTrial())
    return std::max(records_[running_].probeSeconds,
                    std::min(trialCost_ / 2, timeToLearn_ - trialCost_));
  return std::max(kFirstProbeSeconds, records_[leader_].candidate.learns ? age_ : age_ / 4);
}

void EngineSelector::handedOver(std::size_t to, double seconds,
                                std::optional<Generation> remaining) {
  const Record& record = records_[to];
  timeToLearn_ =
      remaining && record.candidate.learns && !record.tried
          ? std::min(kSecondsToLearn, record.candidate.promise * static_cast<double>(*remaining) /
                                          records_[leader_].rate)
          : 0;
  running_ = to;
  probeGenerations_ = probeSeconds_ = 0;
  probes_ = 0;
  trialLost_ = false;
  if (records_[leader_].disqualified) leader_ = to;
  records_[to].tried = true;
  spentOnTrials_ += seconds;
  trialCost_ = 0;
}

void EngineSelector::stepped(Generation generations, double seconds) {
  constexpr double kPacedProbeSeconds = 0.25;
  const auto count = static_cast<double>(generations);
  age_ += pace_ ? std::max(seconds, count / *pace_) : seconds;
  if (inTrial()) trialCost_ += seconds;
  probeGenerations_ += count;
  probeSeconds_ += seconds;
  const bool pacedLongEnough = pace_ && probeGenerations_ >= *pace_ * kPacedProbeSeconds;
  if (probeSeconds_ < (inTrial() ? records_[running_].probeSeconds : kFirstProbeSeconds) &&
      !pacedLongEnough)
    return;
  // An engine in the middle of one long jump has nothing to show yet, and its time carries over.
  if (probeGenerations_ == 0 && !inTrial()) return;
  const double rate = probeGenerations_ / probeSeconds_;
  probeGenerations_ = probeSeconds_ = 0;
  inTrial() ? judgeChallenger(rate) : judgeLeader(rate);
}

void EngineSelector::judgeLeader(double rate) {
  Record& leader = records_[leader_];
  // The mean of the logarithms, so that one slow or quick probe does not decide anything.
  leader.rate = leader.rate == 0 ? rate : std::sqrt(leader.rate * rate);
  leaderBestRate_ = std::max(leaderBestRate_, leader.rate);
  if (leader.rate > leader.peakRate) {
    leader.peakRate = leader.rate;
    leader.tilesAtPeak = tiles_;
  }
  if (leader.rate * kCollapse < leaderBestRate_) {  // the pattern is no longer the one it won on
    leaderBestRate_ = leader.rate;
    for (Record& record : records_) record.nextTrialAge = age_;
  }
}

void EngineSelector::judgeChallenger(double rate) {
  Record& challenger = records_[running_];
  // A first probe pays for cold caches, and an engine that is still speeding up gets to go on.
  const bool improving =
      (probes_ == 0 && timeToLearn_ == 0) || rate > kClearlyFaster * challenger.rate;
  challenger.rate = rate;
  // The leader's rate is older with each probe, and a young pattern calms down quickly.
  const double margin = age_ < kYoungSeconds ? kClearlyFaster * (1 + probes_) : kClearlyFaster;
  if (rate > margin * records_[leader_].rate ||
      (running_ == home_ && keepsUp(rate, kPaceMarginToReturn))) {
    endTrial(true);
  } else if (trialCost_ >= timeToLearn_ && (!improving || ++probes_ == kMostProbes)) {
    endTrial(false);
  }
}

void EngineSelector::postpone(std::size_t candidate) {
  constexpr double kWaitPerCost = 20;
  Record& loser = records_[candidate];
  double wait = std::min(age_, kLongestWaitSeconds);
  loser.probeSeconds = std::min(loser.probeSeconds * kProbeGrowth, kLongestProbeSeconds);
  if (wasFarFaster(candidate)) {
    // So great a difference shows in a short trial, and those can be frequent.
    constexpr double kShortProbeSeconds = 0.02;
    loser.probeSeconds = std::min(loser.probeSeconds, kShortProbeSeconds);
    loser.retrySeconds =
        std::clamp(1.5 * loser.retrySeconds, kLongestProbeSeconds, kLongestWaitSeconds);
    wait = std::min(wait, std::max(loser.retrySeconds, 5 * trialCost_));
    if (loser.retrySeconds == kLongestWaitSeconds) loser.peakRate = 0;  // no passing load, then
  }
  loser.nextTrialAge = age_ + std::max(wait, kWaitPerCost * handOverSeconds_);
}

void EngineSelector::endTrial(bool won) {
  postpone(won ? leader_ : running_);
  trialLost_ = !won;
  if (won) {
    leader_ = running_;
    leaderBestRate_ = records_[leader_].peakRate = records_[leader_].rate;
    records_[leader_].tilesAtPeak = tiles_;
    records_[leader_].retrySeconds = 0;
  } else {
    spentOnTrials_ += std::max(trialCost_ - timeToLearn_, 0.0);
  }
}

std::optional<std::size_t> EngineSelector::disqualify(std::size_t candidate) {
  records_[candidate].disqualified = true;
  if (!records_[running_].disqualified) {
    if (candidate == leader_) leader_ = running_;
    return running_;
  }
  if (!records_[leader_].disqualified) return leader_;
  const auto left = std::ranges::find(records_, false, &Record::disqualified);
  if (left == records_.end()) return std::nullopt;
  return static_cast<std::size_t>(left - records_.begin());
}

}  // namespace lifescope
