#include "core/simulation/course.hpp"

#include <utility>

namespace lifescope {

struct Course::Link {
  Link(Change made, std::shared_ptr<const Link> before)
      : change(std::move(made)), previous(std::move(before)) {}
  Link(const Link&) = delete;
  Link& operator=(const Link&) = delete;
  /// In a loop, as recursion would overflow the stack after an hour of drawing.
  ~Link() {
    while (previous && previous.use_count() == 1)
      previous = std::exchange(previous->previous, nullptr);
  }

  Change change;
  mutable std::shared_ptr<const Link> previous;
};

Course::Course(const Board& start, Revision revision)
    : newest_(std::make_shared<Link>(
          Change{start.generation, start.laws, {{}, start.pattern}, revision}, nullptr)),
      first_(start.generation),
      last_(start.generation) {}

Board Course::start() const {
  const Change& oldest = latestAt(first_);
  return {oldest.laws, oldest.edit.drawn, first_};
}

const Course::Change& Course::latestAt(Generation generation) const {
  const Link* link = newest_.get();
  while (link->previous && link->change.generation > generation) link = link->previous.get();
  return link->change;
}

const Course::Change* Course::nextAfter(Generation generation) const {
  const Change* next = nullptr;
  for (const Link* link = newest_.get(); link->previous && link->change.generation > generation;
       link = link->previous.get())
    next = &link->change;
  return next;
}

const Course::Change* Course::dueAt(Generation now, Generation from) const {
  const Change* next = nextAfter(from);
  return next != nullptr && next->generation == now ? next : nullptr;
}

Generation Course::clearRun(Generation from, Generation count) const {
  const Change* next = nextAfter(from);
  return next != nullptr ? std::min(count, next->generation - from) : count;
}

std::vector<Generation> Course::marks(std::size_t most) const {
  std::vector<Generation> generations;
  for (const Link* link = newest_.get(); link->previous && generations.size() < most;
       link = link->previous.get())
    generations.push_back(link->change.generation);
  return generations;
}

std::optional<Generation> Course::partingFrom(const Course& other) const {
  std::optional<Generation> parting;
  const Link* ours = newest_.get();
  const Link* theirs = other.newest_.get();
  while (ours != theirs) {
    if (ours == nullptr || theirs == nullptr) return 0;
    const Link*& later = ours->change.generation >= theirs->change.generation ? ours : theirs;
    parting = later->change.generation;
    later = later->previous.get();
  }
  return parting;
}

void Course::endAt(Generation generation) {
  while (newest_->previous && newest_->change.generation > generation)
    newest_ = std::shared_ptr(newest_->previous);
  last_ = generation;
}

void Course::add(Change change) {
  endAt(change.generation);
  std::shared_ptr<const Link> previous = newest_;
  if (previous->change.generation == change.generation) {
    const Edit& earlier = previous->change.edit;
    change.edit = {earlier.erased.united(change.edit.erased), change.edit.appliedTo(earlier.drawn)};
    previous = newest_->previous;
  }
  newest_ = std::make_shared<Link>(std::move(change), std::move(previous));
}

}  // namespace lifescope
