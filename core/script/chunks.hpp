#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "core/script/lua_api.hpp"

namespace lifescope::script {

/// A script's text, in whichever encoding it was saved. Throws Error.
std::string readScript(const std::filesystem::path& file);

/// These push the function, or else a message. They take text alone, since Lua does not check
/// compiled code. The first throws Error if the file cannot be read.
bool loadChunk(lua_State* lua, const std::filesystem::path& file);
bool loadChunk(lua_State* lua, std::string_view text, const std::string& name);

}  // namespace lifescope::script
