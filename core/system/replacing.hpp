#pragma once

#include <filesystem>
#include <functional>

#include "core/system/descriptor.hpp"

/// Saving over a file. Failures are Errors that give the cause; callers add the file's name.
namespace lifescope::system {

/// Who may read a file that is new. One that exists keeps its own permissions.
enum class Readers { Usual, Owner };

/// Writes a draft, which takes the file's place only when all of it is on the disk. So a failure,
/// an exception from `write` or a kill leaves an existing file whole.
///
/// Symbolic links are followed, and the file keeps its other names, its owner, its permissions and
/// its extended attributes. Where a new file could not have those, the finished draft is copied
/// into the old one, and is deleted only once that is done. On Windows it does not keep its other
/// names.
void replaceFile(const std::filesystem::path& path,
                 const std::function<void(const Descriptor&)>& write,
                 Readers readers = Readers::Usual);

/// Throws as replaceFile() would before its first byte, and changes nothing.
void requireReplaceable(const std::filesystem::path& path);

}  // namespace lifescope::system
