#include "core/device_worker/kernel_service.hpp"

#include <filesystem>

#include "core/opencl/sealed_binary.hpp"

namespace lifescope::device_worker {
namespace {

using namespace drivers::questions;

/// With the types of its kernels' arguments, if they can be had.
opencl::Program builtFrom(const opencl::Device& device, const BuildKernel& wanted) {
  if (!wanted.binary.empty()) {
    return opencl::Program::fromBinary(device, opencl::unsealBinary(device.facts(), wanted.binary))
        .build(wanted.options);
  }
  std::vector<std::string> sources;
  sources.reserve(wanted.sources.size());
  for (const auto& [name, text] : wanted.sources)
    sources.push_back(opencl::namedSource(name, text));
  // A folder's name may hold what build options cannot, so the compiler is taken there instead.
  std::error_code gone;
  std::filesystem::current_path(wanted.folder, gone);
  // NVIDIA's compiler then says how many registers a kernel takes.
  const std::string options =
      wanted.options + " -I ." + (device.facts().takesInlinePtx ? " -cl-nv-verbose" : "");
  try {
    return opencl::Program::fromSources(device, sources).build(options + " -cl-kernel-arg-info");
  } catch (const opencl::Failure& failure) {
    if (failure.buildLog().find("undeclared") != std::string::npos) throw;
    // With that option, NVIDIA's driver fails on some sound programs.
    return opencl::Program::fromSources(device, sources).build(options);
  }
}

/// The work, with a lack of memory told apart from a kernel's faults.
auto mindingMemory(auto work) {
  return [work](const auto& question) {
    try {
      return work(question);
    } catch (const std::bad_alloc& lack) {
      throw worker::NoRoom(messageOf(lack));
    } catch (const opencl::Failure& failure) {
      if (failure.isLackOfMemory()) throw worker::NoRoom(failure.what());
      throw;
    }
  };
}

}  // namespace

KernelService::KernelService(worker::Server& server, const DeviceService& devices) {
  server.on<BuildKernel>([this, &devices](const BuildKernel& wanted) {
    BuildKernel::Answer answer;
    try {
      options_ = wanted.options;
      if (!programs_.contains(options_))
        programs_.emplace(options_, builtFrom(devices.device(), wanted));
      answer.log = program().log();
      answer.kernels = kernelsOf(program());
    } catch (const Error& error) {
      const auto* call = dynamic_cast<const opencl::Failure*>(&error);
      if (call != nullptr && answer.log.empty()) answer.log = call->buildLog();
      answer.failure = error.what();
    }
    return answer;
  });
  server.on<SaveKernel>([this, &devices](const SaveKernel&) {
    return opencl::sealBinary(devices.device().facts(), program().binary());
  });
  server.on<LoadCells>(mindingMemory([this](const LoadCells& cells) {
    if (!queue_) queue_.emplace(program().device());
    if (cells.wrapsRim && !rimProgram_) rimProgram_ = rimProgramOn(program().device());
    loaded_.emplace(program(), rimProgram_ ? &*rimProgram_ : nullptr, *queue_, cells);
  }));
  server.on<LaunchKernel>(
      mindingMemory([this](const LaunchKernel& wanted) { loaded().run(wanted.launches); }));
  server.on<FetchCells>(mindingMemory([this](const FetchCells&) { return loaded().fetch(); }));
  server.on<TimeKernel>(
      [this](const TimeKernel& wanted) { return loaded().time(wanted.withReadBack); });
}

const opencl::Program& KernelService::program() const {
  if (!programs_.contains(options_)) throw Error("no kernel has been built");
  return programs_.at(options_);
}

UserKernel& KernelService::loaded() {
  if (!loaded_) throw Error("no board has been loaded");
  return *loaded_;
}

}  // namespace lifescope::device_worker
