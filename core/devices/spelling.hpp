#pragma once

#include "core/devices/property_table.hpp"

/// The formats of the property table.
namespace lifescope::devices::format {

extern const Format kText;
extern const Format kWordList;  ///< Separated by spaces.
extern const Format kSemicolonList;
extern const Format kNameVersions;
extern const Format kImageFormats;
extern const Format kYesOrNo;
extern const Format kCount;
extern const Format kHexadecimal;
extern const Format kHandle;
extern const Format kBytes;
extern const Format kBits;
extern const Format kPixels;
extern const Format kMegahertz;
extern const Format kNanoseconds;
extern const Format kVersion;
extern const Format kExtent;
extern const Format kCounts;
extern const Format kKibibytes;
extern const Format kIdentifier;
extern const Format kPciAddress;
extern const Format kAmdTopology;

extern const Format kDeviceType;
extern const Format kFloatingPoint;
extern const Format kExecution;
extern const Format kCacheType;
extern const Format kLocalMemoryType;
extern const Format kQueueProperties;
extern const Format kSharedMemory;
extern const Format kAtomics;
extern const Format kDeviceEnqueue;
extern const Format kAffinityDomains;
extern const Format kPartitions;
extern const Format kIntelFeatures;
extern const Format kUnifiedMemory;

extern const Format kWords;
extern const Format kHandles;
extern const Format kCommandBuffers;
extern const Format kPlatformCommandBuffers;
extern const Format kMutableDispatch;
extern const Format kTermination;
extern const Format kDotProductInputs;
extern const Format kFastDotProducts;
extern const Format kFloatAtomics;
extern const Format kClockScopes;
extern const Format kExternalHandles;
extern const Format kSemaphoreTypes;

/// "3.0.0" for a cl_version.
std::string versionText(std::uint64_t packed);

}  // namespace lifescope::devices::format
