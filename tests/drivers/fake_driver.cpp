// An OpenCL driver that misbehaves on purpose. The real loader loads it, and the name of the copy,
// libfake-SCENARIO.so, says how. Most scenarios have only devices that can be listed. Those that
// must run kernels pass PoCL's platform on, with some of its calls replaced.

#define CL_TARGET_OPENCL_VERSION 300
#include <CL/cl_icd.h>
#include <dlfcn.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <list>
#include <map>
#include <string>
#include <vector>

using Answers = std::map<cl_uint, std::string>;

struct _cl_device_id {
  cl_icd_dispatch* dispatch;
  Answers answers;
};

struct _cl_platform_id {
  cl_icd_dispatch* dispatch;
  Answers answers;
  std::list<_cl_device_id> devices;
};

namespace {

cl_icd_dispatch fakeCalls;
cl_icd_dispatch poclCalls;
cl_icd_dispatch patchedCalls;
thread_local cl_mem lastResult = nullptr;

bool playing(const std::string& scenario) {
  Dl_info self{};
  dladdr(&fakeCalls, &self);
  return std::string(self.dli_fname).ends_with("libfake-" + scenario + ".so");
}

void crash() {
  std::signal(SIGSEGV, SIG_DFL);  // LLVM's handler would return, expecting the fault to come again
  std::raise(SIGSEGV);
}

void misbehaveAt(const std::string& stage) {
  if (playing("crash-" + stage)) crash();
  while (playing("hang-" + stage)) pause();
}

template <typename Value>
std::string bytesOf(const Value& value) {
  return {reinterpret_cast<const char*>(&value), sizeof(value)};
}

std::string textOf(const std::string& text) {
  return text + '\0';
}

cl_int reply(const Answers& answers, cl_uint name, std::size_t size, void* value,
             std::size_t* sizeOut) {
  const auto found = answers.find(name);
  if (found == answers.end() || (value != nullptr && size < found->second.size()))
    return CL_INVALID_VALUE;
  if (value != nullptr) std::memcpy(value, found->second.data(), found->second.size());
  if (sizeOut != nullptr) *sizeOut = found->second.size();
  return CL_SUCCESS;
}

template <typename Item>
void giveList(const std::vector<Item>& items, cl_uint room, Item* out, cl_uint* count) {
  if (out != nullptr) std::copy_n(items.begin(), std::min<std::size_t>(room, items.size()), out);
  if (count != nullptr) *count = static_cast<cl_uint>(items.size());
}

void fillFakeCalls() {
  fakeCalls.clGetPlatformInfo = [](cl_platform_id platform, cl_platform_info name, auto... rest) {
    return reply(platform->answers, name, rest...);
  };
  fakeCalls.clGetDeviceInfo = [](cl_device_id device, cl_device_info name, auto... rest) {
    if (playing("old") && name > CL_DEVICE_OPENCL_C_VERSION) std::abort();  // as old drivers may
    return reply(device->answers, name, rest...);
  };
  fakeCalls.clGetDeviceIDs = [](cl_platform_id platform, cl_device_type type, cl_uint room,
                                cl_device_id* out, cl_uint* count) {
    misbehaveAt("listing");
    std::vector<cl_device_id> devices;
    for (_cl_device_id& device : platform->devices) {
      cl_device_type own = 0;
      reply(device.answers, CL_DEVICE_TYPE, sizeof(own), &own, nullptr);
      // All does not take in custom devices.
      if ((own & type) != 0 && (own != CL_DEVICE_TYPE_CUSTOM || type == own))
        devices.push_back(&device);
    }
    giveList(devices, room, out, count);
    return devices.empty() && !playing("empty") ? CL_DEVICE_NOT_FOUND : CL_SUCCESS;
  };
  fakeCalls.clCreateContext = [](auto, auto, auto, auto, auto, cl_int* status) -> cl_context {
    misbehaveAt("testing");
    *status = CL_DEVICE_NOT_AVAILABLE;
    return nullptr;
  };
  if (playing("old")) return;  // OpenCL 1.1 has no calls to count a device's users
  fakeCalls.clRetainDevice = fakeCalls.clReleaseDevice = [](cl_device_id) { return CL_SUCCESS; };
}

_cl_platform_id& addPlatform(std::vector<cl_platform_id>& platforms, const std::string& name) {
  return *platforms.emplace_back(new _cl_platform_id{
      &fakeCalls,
      {{CL_PLATFORM_NAME, textOf(name)},
       {CL_PLATFORM_VERSION, textOf(playing("old") ? "OpenCL 1.1 fake" : "OpenCL 1.2 fake")},
       {CL_PLATFORM_EXTENSIONS, textOf("cl_khr_icd")},
       {CL_PLATFORM_ICD_SUFFIX_KHR, textOf("FAKE")}},
      {}});
}

Answers& addDevice(_cl_platform_id& platform, const std::string& name, cl_device_type type) {
  return platform.devices
      .emplace_back(_cl_device_id{&fakeCalls,
                                  {{CL_DEVICE_NAME, textOf(name)},
                                   {CL_DEVICE_TYPE, bytesOf(type)},
                                   {CL_DEVICE_PLATFORM, bytesOf(&platform)},
                                   {CL_DEVICE_VERSION, platform.answers[CL_PLATFORM_VERSION]},
                                   {CL_DEVICE_MAX_COMPUTE_UNITS, bytesOf(cl_uint{7})},
                                   {CL_DEVICE_GLOBAL_MEM_SIZE, bytesOf(cl_ulong{1} << 30)},
                                   {CL_DEVICE_EXTENSIONS, textOf("")}}})
      .answers;
}

void addVendors(std::vector<cl_platform_id>& platforms) {
  _cl_platform_id& first = addPlatform(platforms, "Green");
  Answers& green = addDevice(first, "Green GPU", CL_DEVICE_TYPE_GPU);
  green[CL_DEVICE_EXTENSIONS] =
      textOf("cl_nv_device_attribute_query cl_khr_device_uuid cl_khr_pci_bus_info");
  green[CL_DEVICE_WARP_SIZE_NV] = bytesOf(cl_uint{32});
  green[CL_DEVICE_UUID_KHR] = "0123456789abcdef";
  green[CL_DEVICE_PCI_BUS_INFO_KHR] = bytesOf(std::array<cl_uint, 4>{0, 0x65, 0, 1});
  addDevice(first, "Green accelerator", CL_DEVICE_TYPE_ACCELERATOR);
  Answers& red = addDevice(addPlatform(platforms, "Red"), "Red GPU", CL_DEVICE_TYPE_GPU);
  red[CL_DEVICE_EXTENSIONS] = textOf("cl_amd_device_attribute_query");
  red[CL_DEVICE_WAVEFRONT_WIDTH_AMD] = bytesOf(cl_uint{64});
  red[CL_DEVICE_TOPOLOGY_AMD] = bytesOf(cl_uint{1}) + std::string(17, '\0') + "\x0a\x02\x01";
  _cl_platform_id& last = addPlatform(platforms, "Blue");
  Answers& blue = addDevice(last, "Blue CPU", CL_DEVICE_TYPE_CPU);
  blue[CL_DEVICE_EXTENSIONS] = textOf("cl_intel_device_attribute_query");
  blue[CL_DEVICE_NUM_SLICES_INTEL] = bytesOf(cl_uint{3});
  addDevice(last, "Blue decoder", CL_DEVICE_TYPE_CUSTOM);
}

/// What is wrong with the device now: the word in the file that FAKE_DRIVER_SWITCH names, once it
/// has made FAKE_DRIVER_STEPS steps. It is "error", "crash", "hang", "skip" or "scribble".
std::string fault(bool isStep = false) {
  static std::atomic<long> steps = 0;
  const char* file = std::getenv("FAKE_DRIVER_SWITCH");
  const char* sound = std::getenv("FAKE_DRIVER_STEPS");
  std::string word;
  if (file != nullptr && (steps += isStep ? 1 : 0) >= (sound != nullptr ? std::atol(sound) : 0))
    std::ifstream(file) >> word;
  if (word == "crash") crash();
  while (word == "hang") pause();
  return word;
}

/// As a compiler with a fault would have it.
std::string miscompiled(std::string source) {
  const auto has = [&](const char* text) { return source.find(text) != std::string::npos; };
  const auto replace = [&](const std::string& right, const char* wrong) {
    if (has(right.c_str())) source.replace(source.find(right), right.size(), wrong);
  };
  const bool inlines = has("#define FORCE_INLINING 1");
  if (playing("crash-inlining") && inlines) crash();
  if ((playing("wrong-inlining") && inlines) || (playing("one-rule") && has("#define PLANES 2")))
    replace("gate_e8(west, middle, east)", "west & middle");
  if (playing("wrong-count") && inlines)
    replace("population += popcount(row)", "population += row != 0");
  if (playing("wrong-picture") && inlines) replace("atomic_add(sum, count)", "atomic_add(sum, 1)");
  return source;
}

/// The first word of any OpenCL object is its table of calls.
template <typename Object>
Object patched(Object object) {
  if (object != nullptr) *reinterpret_cast<cl_icd_dispatch**>(object) = &patchedCalls;
  return object;
}

/// One wrong word, near the middle of a dense board.
void scribble(cl_command_queue queue, cl_mem buffer) {
  constexpr cl_ulong kRubbish = 0x0123456789abcdef;
  std::size_t size = 0;
  poclCalls.clGetMemObjectInfo(buffer, CL_MEM_SIZE, sizeof(size), &size, nullptr);
  poclCalls.clEnqueueWriteBuffer(queue, buffer, CL_TRUE, size / 2 + 2 * sizeof(kRubbish),
                                 sizeof(kRubbish), &kRubbish, 0, nullptr, nullptr);
}

cl_platform_id borrowPocl() {
  std::string library;
  std::ifstream("/etc/OpenCL/vendors/pocl.icd") >> library;
  const auto address = reinterpret_cast<void* (*)(const char*)>(
      dlsym(dlopen(library.c_str(), RTLD_NOW), "clGetExtensionFunctionAddress"));
  cl_platform_id platform = nullptr;
  reinterpret_cast<clIcdGetPlatformIDsKHR_fn>(address("clIcdGetPlatformIDsKHR"))(1, &platform,
                                                                                 nullptr);
  patchedCalls = poclCalls = *platform->dispatch;
  patchedCalls.clCreateContext = [](auto... rest) {
    return patched(poclCalls.clCreateContext(rest...));
  };
  patchedCalls.clCreateCommandQueue = [](auto... rest) {
    return patched(poclCalls.clCreateCommandQueue(rest...));
  };
  patchedCalls.clCreateProgramWithSource = [](cl_context context, cl_uint /*count*/,
                                              const char** texts, const std::size_t* /*lengths*/,
                                              cl_int* status) {
    const std::string source = miscompiled(texts[0]);
    const char* text = source.c_str();
    return patched(poclCalls.clCreateProgramWithSource(context, 1, &text, nullptr, status));
  };
  patchedCalls.clCreateKernel = [](auto... rest) {
    return patched(poclCalls.clCreateKernel(rest...));
  };
  patchedCalls.clSetKernelArg = [](cl_kernel kernel, cl_uint index, std::size_t size,
                                   const void* value) {
    constexpr cl_uint kResultOfAStep = 2;
    if (index == kResultOfAStep && size == sizeof(cl_mem) && value != nullptr)
      std::memcpy(static_cast<void*>(&lastResult), value, size);
    return poclCalls.clSetKernelArg(kernel, index, size, value);
  };
  patchedCalls.clEnqueueNDRangeKernel = [](cl_command_queue queue, cl_kernel kernel, auto... rest) {
    std::array<char, 64> name{};
    poclCalls.clGetKernelInfo(kernel, CL_KERNEL_FUNCTION_NAME, name.size(), name.data(), nullptr);
    const bool isStep = std::string_view(name.data()).starts_with("step_");
    const std::string now = fault(isStep);
    if (now == "error") return CL_OUT_OF_RESOURCES;
    if (now == "skip" && isStep) return CL_SUCCESS;
    const cl_int status = poclCalls.clEnqueueNDRangeKernel(queue, kernel, rest...);
    if (now == "scribble" && isStep) scribble(queue, lastResult);
    return status;
  };
  patchedCalls.clEnqueueReadBuffer = [](cl_command_queue queue, cl_mem buffer, cl_bool blocking,
                                        std::size_t offset, std::size_t size, void* to,
                                        auto... rest) {
    if (fault() == "error") return CL_OUT_OF_RESOURCES;
    const cl_int status =
        poclCalls.clEnqueueReadBuffer(queue, buffer, blocking, offset, size, to, rest...);
    if (playing("wrong")) static_cast<char*>(to)[size / 2] ^= 1;
    return status;
  };
  patchedCalls.clGetDeviceIDs = [](cl_platform_id owner, cl_device_type type, cl_uint room,
                                   cl_device_id* out, cl_uint* count) {
    const cl_int status = poclCalls.clGetDeviceIDs(owner, type, room, out, count);
    if (status == CL_SUCCESS && out != nullptr) patched(out[0]);
    return status;
  };
  return patched(platform);
}

std::vector<cl_platform_id> makePlatforms() {
  for (const char* scenario : {"flaky", "wrong", "one-rule", "wrong-inlining", "crash-inlining",
                               "wrong-count", "wrong-picture"}) {
    if (playing(scenario)) return {borrowPocl()};
  }
  fillFakeCalls();
  std::vector<cl_platform_id> platforms;
  if (playing("three")) {
    addVendors(platforms);
  } else if (playing("empty") || playing("not-found")) {
    addPlatform(platforms, "Empty");
  } else if (playing("odd")) {
    addDevice(addPlatform(platforms, "  <b>Odd</b> \xff\xfe\n\x1b[31m"),
              "=SUM(A1) | \"caf\xc3\xa9\", {} %1 &x\t", CL_DEVICE_TYPE_GPU);
  } else if (playing("mute")) {
    Answers& answers = addDevice(addPlatform(platforms, "Mute"), "", CL_DEVICE_TYPE_GPU);
    answers = {{CL_DEVICE_TYPE, answers[CL_DEVICE_TYPE]},
               {CL_DEVICE_MAX_COMPUTE_UNITS, bytesOf(cl_uint{7})},
               {CL_DEVICE_MAX_CLOCK_FREQUENCY, "bad"}};
  } else if (!playing("none")) {
    addDevice(addPlatform(platforms, "Plain"), "Plain GPU", CL_DEVICE_TYPE_GPU);
  }
  return platforms;
}

cl_int listPlatforms(cl_uint room, cl_platform_id* out, cl_uint* count) {
  static const std::vector<cl_platform_id> kPlatforms = makePlatforms();
  giveList(kPlatforms, room, out, count);
  return kPlatforms.empty() ? CL_PLATFORM_NOT_FOUND_KHR : CL_SUCCESS;
}

cl_int describePlatform(cl_platform_id platform, cl_platform_info name, std::size_t size,
                        void* value, std::size_t* sizeOut) {
  return platform->dispatch->clGetPlatformInfo(platform, name, size, value, sizeOut);
}

}  // namespace

extern "C" void* clGetExtensionFunctionAddress(const char* name) {
  if (std::strcmp(name, "clIcdGetPlatformIDsKHR") == 0)
    return reinterpret_cast<void*>(listPlatforms);
  return std::strcmp(name, "clGetPlatformInfo") == 0 ? reinterpret_cast<void*>(describePlatform)
                                                     : nullptr;
}
