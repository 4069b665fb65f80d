#pragma once

// Not <lua.hpp>, which asks for C's linkage. Lua's build for C++ has that only in some releases.
#include <lauxlib.h>
#include <lua.h>
#include <lualib.h>
