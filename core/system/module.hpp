#pragma once

/// Loading code into a program that must not have the C++ runtime yet. These use only C's.
namespace lifescope::system {

/// Loads a library for good, if it can.
void preload(const char* library);
/// A function of a module that lies beside the program. If there is none, it prints why and gives
/// null.
void* functionInModule(const char* module, const char* function);

}  // namespace lifescope::system
