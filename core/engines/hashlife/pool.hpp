#pragma once

#include <cstdint>
#include <cstdlib>
#include <memory>
#include <new>
#include <vector>

#include "core/engines/engine.hpp"

namespace lifescope::hashlife {

using Id = std::uint32_t;
/// An empty square of any size.
inline constexpr Id kEmpty = 0;

/// Items that never move, each stored once, with a hash table to find them by value.
template <typename Item>
class Pool {
 public:
  /// The items that may be added after crowded() turns true.
  static constexpr std::size_t kSlack = 1024;
  static constexpr std::size_t kMostItems = std::size_t{1} << 31;

  Pool() {
    allocate();  // kEmpty
    beginRebuild(2 * kSlack, false);
    rebuild({});
  }

  Item& operator[](Id id) { return chunks_[id / kChunk][id % kChunk]; }
  const Item& operator[](Id id) const { return chunks_[id / kChunk][id % kChunk]; }

  Id intern(const Item& item) {
    const std::uint64_t hash = item.hash();
    std::size_t index = placeOf(hash);
    for (; table_[index].id != kEmpty; index = after(index)) {
      if (table_[index].check == checkOf(hash) && (*this)[table_[index].id] == item)
        return table_[index].id;
    }
    const Id id = allocate();
    (*this)[id] = item;
    table_[index] = {id, checkOf(hash)};
    return id;
  }

  void prefetch(const Item& item) const { __builtin_prefetch(&table_[placeOf(item.hash())]); }

  std::size_t size() const { return used_ - free_.size(); }
  std::size_t capacity() const { return capacity_; }
  bool crowded() const { return size() + kSlack > capacity_; }

  static constexpr std::uint64_t kBytesPerItem = sizeof(Item) + 2 * 8 + sizeof(Id);
  /// What the pool takes once it is full.
  std::uint64_t bytesAllowed() const { return capacity_ * kBytesPerItem; }

  void beginMarking() {
    marks_.assign(used_, false);
    markCount_ = 0;
  }
  /// Returns whether the item is newly marked.
  bool mark(Id id) {
    if (id == kEmpty || marks_[id]) return false;
    ++markCount_;
    return marks_[id] = true;
  }
  std::size_t markCount() const { return markCount_; }

  /// Starts a new table for `capacity` items. With `sweep`, unmarked items are to be freed.
  void beginRebuild(std::size_t capacity, bool sweep) {
    // calloc, because it hands over gigabytes of zeros without touching them.
    Table table(static_cast<Entry*>(std::calloc(2 * capacity, sizeof(Entry))), std::free);
    if (!table) throw std::bad_alloc();
    table_ = std::move(table);
    capacity_ = capacity;
    if (!sweep) {
      marks_.assign(used_, true);
      for (const Id id : free_) marks_[id] = false;
    }
    free_.clear();
    unsorted_ = used_;
  }

  /// Returns false if stopped before the end.
  bool rebuild(const Stop& stop) {
    while (unsorted_ > 1) {
      const auto id = static_cast<Id>(--unsorted_);
      if (id > kLookAhead) prefetch((*this)[id - kLookAhead]);
      marks_[id] ? enter(id) : free_.push_back(id);
      if (id % kChunk == 0 && stop.requested()) return false;
    }
    return true;
  }

 private:
  static constexpr std::size_t kChunk = 4096;
  static constexpr Id kLookAhead = 16;

  struct Entry {
    Id id;
    std::uint32_t check;  // more of the hash, which saves looking at most items that differ
  };
  using Table = std::unique_ptr<Entry[], decltype(&std::free)>;

  std::size_t placeOf(std::uint64_t hash) const { return (hash >> 32) * (2 * capacity_) >> 32; }
  std::size_t after(std::size_t index) const { return index + 1 == 2 * capacity_ ? 0 : index + 1; }
  static std::uint32_t checkOf(std::uint64_t hash) { return static_cast<std::uint32_t>(hash); }

  Id allocate() {
    if (!free_.empty()) {
      const Id id = free_.back();
      free_.pop_back();
      return id;
    }
    if (used_ % kChunk == 0) chunks_.emplace_back(kChunk);
    return static_cast<Id>(used_++);
  }

  void enter(Id id) {
    const std::uint64_t hash = (*this)[id].hash();
    std::size_t index = placeOf(hash);
    while (table_[index].id != kEmpty) index = after(index);
    table_[index] = {id, checkOf(hash)};
  }

  std::vector<std::vector<Item>> chunks_;
  std::size_t used_ = 0;
  std::size_t capacity_ = 0;
  std::vector<Id> free_;
  Table table_{nullptr, std::free};
  std::vector<bool> marks_;
  std::size_t markCount_ = 0;
  std::size_t unsorted_ = 0;  // the items below it have yet to be entered or freed
};

}  // namespace lifescope::hashlife
