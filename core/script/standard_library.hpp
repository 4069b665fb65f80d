#pragma once

#include "core/script/lua_api.hpp"

namespace lifescope::script {

/// Opens Lua's own libraries. Their files are looked for in the script's folder and held to its
/// permissions, their output goes to the host, and none of them lets a script outlast its stop.
void openStandardLibrary(lua_State* lua, bool isTrusted);

/// From now on that thread of the script looks for a stop now and then. A signal handler may call
/// it. It slows Lua down, so the main thread gets it only once there is a stop.
void watchForStop(lua_State* lua);

}  // namespace lifescope::script
