#include "core/device_worker/store_service.hpp"

#include "core/device_worker/ceilings.hpp"

namespace lifescope::device_worker {

using namespace opencl::questions;

std::uint64_t PassedCopies::leave(TileCopy copy) {
  const std::scoped_lock lock(mutex_);
  copies_.emplace(++lastNumber_, std::move(copy));
  return lastNumber_;
}

TileCopy PassedCopies::take(std::uint64_t number) {
  const std::scoped_lock lock(mutex_);
  auto found = copies_.extract(number);
  if (found.empty()) throw Error("no such copy has been made");
  return std::move(found.mapped());
}

Programs& StoreService::programs() {
  if (!programs_) throw Error("no programs have been built");
  return *programs_;
}

template <typename Kind>
Kind& StoreService::store() {
  auto* store = dynamic_cast<Kind*>(store_.get());
  if (store == nullptr) throw Error("no such store has been made");
  return *store;
}

StoreService::StoreService(worker::Server& server, const DeviceService& devices,
                           PassedCopies& passed) {
  server.on<Build>([this, &server, &devices](const Build& wanted) {
    store_.reset();
    copyReader_.reset();
    pinned_.reset();
    programs_.emplace(devices.device(), wanted.plan, [&server] { server.noteProgress(); });
    if (!devices.device().facts().sharesHostMemory)
      pinned_.emplace(programs().queue, server.shared<std::byte>(worker::kSharedBytes));
    if (copy_) copyReader_.emplace(programs(), copy_->spacing);
    return programs().wereBuiltBefore;
  });
  server.on<MakeDense>([this](const MakeDense& layout) {
    store_ = std::make_unique<DenseStore>(programs(), layout);
    return store<DenseStore>().spilledBytes();
  });
  server.on<MakeSparse>([this](const MakeSparse& wanted) {
    store_ = std::make_unique<SparseStore>(programs(), wanted.area);
  });
  server.on<Release>([this](const Release&) {
    store_.reset();
    copy_.reset();
  });
  server.on<CopyAside>(
      [this, &passed](const CopyAside&) { return passed.leave(store().copyAside()); });
  server.on<TakeCopy>(
      [this, &passed](const TakeCopy& wanted) { copy_ = passed.take(wanted.number); });
  server.on<Pack>([this, &passed](const Pack& wanted) {
    return passed.leave(store<DenseStore>().pack(wanted.slots));
  });
  server.on<Unpack>([this, &passed](const Unpack& wanted) {
    store<DenseStore>().unpack(wanted.slots, passed.take(wanted.number));
  });

  const auto tilesOf = [this, &server](const Write& wanted) {
    return server.shared<Bitmap>(wanted.slots.size() * programs().plan.planes);
  };
  server.on<Write>(
      [=, this](const Write& wanted) { store().write(wanted.slots, tilesOf(wanted)); });
  server.on<Read>([=, this](const Read& wanted) {
    if (!copy_) return store().read(wanted.slots, tilesOf(wanted));
    copyReader_.value().read(copy_->words, wanted.slots, tilesOf(wanted));
  });
  server.on<Render>([this, &server](const Render& wanted) {
    const Rect& pixels = wanted.viewport.pixels;
    store().render(
        wanted.viewport,
        server.shared<std::uint8_t>(static_cast<std::size_t>(pixels.width() * pixels.height())));
  });
  server.on<Count>([this](const Count&) { return store().count(); });
  server.on<TakeBack>([this](const TakeBack&) { store().takeBack(); });

  server.on<StepDense>([this, &server](const StepDense& wanted) {
    store<DenseStore>().step(wanted.pass, wanted.count,
                             server.shared<std::byte>(worker::kSharedBytes));
    return store<DenseStore>().isAsleep();
  });
  server.on<ProfileDense>([this, &server](const ProfileDense& wanted) {
    return store<DenseStore>().profile(wanted.pass, wanted.count,
                                       server.shared<std::byte>(worker::kSharedBytes));
  });
  server.on<StepTiles>([this](const StepTiles& wanted) {
    return StepTiles::Answer{
        store<SparseStore>().step(wanted.jobs.items, wanted.pass, wanted.count)};
  });
  server.on<MeasureCeilings>([&devices](const MeasureCeilings& wanted) {
    return ceilingsOf(devices.device(), wanted.bufferBytes);
  });
  server.on<Resize>([this](const Resize& wanted) { store<SparseStore>().resize(wanted.slots); });
  server.on<Place>([this](const Place& wanted) {
    for (std::size_t index = 0; index < wanted.slots.size(); ++index)
      store<SparseStore>().place(wanted.slots[index], wanted.positions.items.at(index));
  });
}

}  // namespace lifescope::device_worker
