#pragma once

#include "core/opencl/facts.hpp"
#include "core/worker/message.hpp"

namespace lifescope::opencl {

void serialize(auto& archive, DeviceFacts& facts) {
  archive(facts.name, facts.platformVersion, facts.driverVersion, facts.version, facts.type,
          facts.computeUnits, facts.memoryBytes, facts.largestBufferBytes, facts.wordsPerVector,
          facts.littleEndian, facts.sharesHostMemory, facts.hasDoubles, facts.takesInlinePtx,
          facts.copiesInBackground);
}

void serialize(auto& archive, Position& position) {
  archive(position.platform, position.device);
}

}  // namespace lifescope::opencl

/// What a worker is asked about its driver. Positions are those with that driver alone.
namespace lifescope::drivers::questions {

struct List {
  struct Platform {
    std::string name;
    std::string version;
    std::vector<opencl::DeviceFacts> devices;

    void serialize(auto& archive) { archive(name, version, devices); }
  };
  struct Answer {
    std::vector<Platform> platforms;
    std::vector<std::string> problems;
    std::string whyNotLoadable;
    std::string libraryStamp;  ///< It changes when the library does, even if its version does not.

    void serialize(auto& archive) { archive(platforms, problems, whyNotLoadable, libraryStamp); }
  };

  std::string library;

  void serialize(auto& archive) { archive(library); }
};

/// One call of clGetPlatformInfo or clGetDeviceInfo.
struct Query {
  /// In place of a property, this asks for the device's handle.
  static constexpr std::uint32_t kHandle = 0;
  struct Answer {
    std::string bytes;
    std::string failure{};

    void serialize(auto& archive) { archive(bytes, failure); }
  };

  opencl::Position position;
  bool ofDevice = false;
  std::uint32_t property = 0;

  void serialize(auto& archive) { archive(position, ofDevice, property); }
};

/// Gives the connection a device, for the questions that need one.
struct Open {
  opencl::Position position;
  std::string key;  ///< A worker that was started again may have other devices.

  void serialize(auto& archive) { archive(position, key); }
};

/// Answered as pairs of 32-bit numbers: a channel order and a channel type.
struct ImageFormats {
  using Answer = Query::Answer;

  std::uint32_t imageType = 0;

  void serialize(auto& archive) { archive(imageType); }
};

}  // namespace lifescope::drivers::questions
