#include "core/opencl/program.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <sstream>

#include "core/text/text.hpp"

namespace lifescope::opencl {
namespace {

template <cl_program_build_info Name>
auto buildInfo(const Program& program) {
  return checked([&] { return program.handle().getBuildInfo<Name>(program.device().handle()); });
}

}  // namespace

std::string withSourceNames(std::string_view log, std::string_view source) {
  constexpr std::string_view kUnnamed = "<kernel>:";
  std::map<int, std::string> names;  // by the line of the whole on which each is announced
  std::istringstream lines{std::string(source)};
  int number = 0;
  for (std::string line; std::getline(lines, line);) {
    ++number;
    if (std::string_view rest = line; skipPrefix(rest, "#line 1 \""))
      names[number] = rest.substr(0, rest.find('"'));
  }
  std::string result;
  for (std::size_t at = log.find(kUnnamed); at != std::string_view::npos; at = log.find(kUnnamed)) {
    result += log.substr(0, at);
    log.remove_prefix(at + kUnnamed.size());
    std::string_view rest = log;
    const int line = takeInteger<int>(rest).value_or(0);
    if (const auto after = names.lower_bound(line); after != names.begin()) {
      result += fmt::format("{}:{}", std::prev(after)->second, line - std::prev(after)->first);
      log = rest;
    } else {
      result += kUnnamed;
    }
  }
  return result + std::string(log);
}

std::string namedSource(std::string_view name, std::string_view text) {
  std::string plain = printable(name);
  // These could end the string, or begin an escape or a trigraph.
  std::ranges::replace_if(plain, [](char c) { return c == '"' || c == '\\' || c == '?'; }, '_');
  return fmt::format("#line 1 \"{}\"\n{}\n", plain, text);
}

Program Program::fromSource(const Device& device, const std::string& source) {
  return fromSources(device, {source});
}

Program Program::fromSources(const Device& device, const std::vector<std::string>& sources) {
  return {device, checked([&] { return cl::Program(device.context(), sources); })};
}

Program Program::fromBinary(const Device& device, std::string_view binary) {
  const cl::Program::Binaries binaries{{binary.begin(), binary.end()}};
  return {device,
          checked([&] { return cl::Program(device.context(), {device.handle()}, binaries); })};
}

const Program& Program::build(const std::string& options) const {
  try {
    handle_.build(device_.handle(), options.c_str());
  } catch (const cl::Error& error) {
    throw Failure(error.what(), error.err(), log());
  }
  return *this;
}

std::string Program::source() const {
  return checked([&] { return handle_.getInfo<CL_PROGRAM_SOURCE>(); });
}

std::string Program::log() const {
  return withSourceNames(trimmed(buildInfo<CL_PROGRAM_BUILD_LOG>(*this)), source());
}

std::string Program::binary() const {
  if (buildInfo<CL_PROGRAM_BUILD_STATUS>(*this) != CL_BUILD_SUCCESS)
    throw Failure("clGetProgramInfo", CL_INVALID_PROGRAM_EXECUTABLE);
  const auto binaries = checked([&] { return handle_.getInfo<CL_PROGRAM_BINARIES>(); });
  return {binaries.at(0).begin(), binaries.at(0).end()};
}

std::vector<std::string> Program::kernelNames() const {
  // CL_PROGRAM_KERNEL_NAMES is newer than some drivers.
  return checked([&] {
    cl::Program program = handle_;
    std::vector<cl::Kernel> kernels;
    cl_uint count = 0;
    const cl_int status = clCreateKernelsInProgram(program(), 0, nullptr, &count);
    if (status != CL_SUCCESS || count != 0) program.createKernels(&kernels);
    std::vector<std::string> names;
    names.reserve(kernels.size());
    for (const cl::Kernel& kernel : kernels)
      names.push_back(kernel.getInfo<CL_KERNEL_FUNCTION_NAME>());
    std::ranges::sort(names);
    return names;
  });
}

}  // namespace lifescope::opencl
