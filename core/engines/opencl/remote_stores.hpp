#pragma once

#include "core/drivers/device.hpp"
#include "core/engines/opencl/store_plan.hpp"
#include "core/engines/packed/stores.hpp"

#include "core/opencl/measures.hpp"

/// Stores whose cells are on a device, behind its driver's worker. Making and using them throws
/// DeviceError if the device or the worker fails, OverBudget if memory is short, and Interruption.
namespace lifescope::opencl {

struct RemoteDense {
  std::unique_ptr<packed::DenseStore> store;
  std::uint64_t spilledBytes = 0;  ///< See questions::MakeDense.
};

RemoteDense makeRemoteDense(const drivers::Device& device, const StorePlan& plan,
                            const packed::DenseLayout& layout, const worker::Patience& patience);
std::unique_ptr<packed::SparseStore> makeRemoteSparse(const drivers::Device& device,
                                                      const StorePlan& plan, const Rect& area,
                                                      const worker::Patience& patience);
/// Of so many passes over an empty store, and one copy of its cells to the host.
TimeShares profileRemoteDense(const drivers::Device& device, const StorePlan& plan,
                              const packed::DenseLayout& layout, packed::Pass pass,
                              std::uint64_t count, const worker::Patience& patience);
Ceilings ceilingsOf(const drivers::Device& device, const MemoryBudget& budget,
                    const std::stop_token& stop);
/// Throws DeviceError if the device cannot be used for anything at present.
void requireResponsive(const drivers::Device& device, const worker::Patience& patience);

}  // namespace lifescope::opencl
