// The part of Replayer that goes on after a device has failed.

#include <fmt/format.h>

#include <utility>

#include "core/log/log.hpp"
#include "core/session/replayer.hpp"

namespace lifescope {

bool Replayer::survives(const std::function<void()>& work, bool catchesUp) {
  try {
    work();
    return true;
  } catch (const opencl::DeviceError& failure) {
    log::write(fmt::format("A device failed: {}", failure.what()));
    const auto waiting = snapshots_.abandon();
    if (onDevice()) rescue(failure, catchesUp);  // or else only a copy from an earlier one has
    // Whoever wanted a board from before the latest edits must not be given another.
    for (const auto& [change, receive] : waiting) {
      if (change == made_) request(receive);
    }
    return false;
  } catch (const std::exception& other) {
    if (simulation_) hearFromEngine({messageOf(other)});
    throw;
  }
}

void Replayer::distrust() {
  if (onDevice()) survives([] { throw opencl::WrongCells("the CPU found its cells wrong"); });
}

void Replayer::rescue(const opencl::DeviceError& failure, bool catchesUp) {
  using enum SessionNotice::Kind;
  const Generation reached = generation();
  const EngineId failed = simulation_->engine();
  const bool wrong = dynamic_cast<const opencl::WrongCells*>(&failure) != nullptr;
  const bool hurried = policy_.secondsToCatchUp.has_value();
  // A device may have gone wrong before it crashed. Only someone who is waiting takes that risk.
  const Generation right = wrong || !hurried ? rightUpTo() : reached;
  hearFromEngine();
  simulation_.reset();
  timeline_.forgetFrom(right + 1);
  Checkpoint from = timeline_.nearest(right);
  const auto consider = [&](const std::optional<Checkpoint>& copy) {
    if (copy && copy->board.generation > from.board.generation && copy->board.generation <= right &&
        timeline_.log().holds(*copy))
      from = *copy;
  };
  if (snapshots_.present()) consider(Checkpoint{*snapshots_.present(), made_});
  for (auto* copy : {&checked_, &unchecked_}) consider(std::exchange(*copy, {}));
  place(timeline_.withChangesDue(from));
  if (setup_.choice.kind && !policy_.rescuesNamedEngine) {
    refusal_ = {fmt::format("{} failed: {}", failed.label(), failure.what()), true};
    return;
  }
  const std::string cause = fmt::format("{} failed at generation {}: {}", failed.label(),
                                        formatCount(reached), failure.what());
  if (failed.device && !failed.custom) setup_.failedDevices.push_back(failed.device->id());
  setup_.choice = {};
  if (ensureEngine()) {
    if (catchesUp || hurried) catchUp(reached);
    std::string sequel =
        fmt::format("The board goes on from generation {}, on {}", formatCount(generation()),
                    engine().value_or(EngineId{}).label());
    if (!hurried && generation() < reached) sequel += ", which makes the rest again";
    if (hurried && wrong)
      sequel += fmt::format(". Anything that you saved after generation {} may be wrong",
                            formatCount(right));
    listener_.onNotice({EngineChanged, cause + ". " + sequel});
  } else {
    refusal_ = {fmt::format("{}, and no other engine can go on: {}", cause, refusal_.reason), true};
    listener_.onNotice({NoEngine, refusal_.reason});
  }
  if (generation() < reached && (hurried || !simulation_)) listener_.onSetBack(reached);
}

void Replayer::catchUp(Generation target) {
  // Going on from an earlier generation loses nothing, but an edit belongs at its own.
  constexpr double kLongerForEdits = 5;
  const std::optional<double> seconds = policy_.secondsToCatchUp;
  const std::array legs{
      std::pair(
          timeline_.log().latestAt(target).generation,
          seconds ? Stop::after(kLongerForEdits * *seconds) : Stop{.token = stopsCatchingUp_}),
      std::pair(target, seconds ? Stop::after(*seconds) : Stop{.token = stopsCatchingUp_})};
  for (const auto& [end, stop] : legs) {
    if (end > generation() && !stop.requested() && advance(end - generation(), stop)) return;
  }
}

}  // namespace lifescope
