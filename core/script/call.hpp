#pragma once

#include <span>
#include <string_view>

#include "core/script/context.hpp"
#include "core/script/lua_api.hpp"

namespace lifescope::script {

/// Lua is the build for C++, whose errors are exceptions, so destructors run as they pass.
///
/// A call from a script: its arguments, from 1, and its results.
class Call {
 public:
  explicit Call(lua_State* lua) : lua_(lua), arguments_(lua_gettop(lua)) {}

  static Context*& contextOf(lua_State* lua) {
    return **static_cast<Context***>(lua_getextraspace(lua));
  }

  lua_State* lua() const { return lua_; }
  Context& context() const { return *contextOf(lua_); }
  Host& host() const { return context().host; }
  Layers& layers() const { return context().layers; }
  ScriptBoard& board() const { return layers().board(); }
  const std::stop_token& stop() const { return context().stopper.token(); }

  bool has(int index) const { return index <= arguments_ && !lua_isnil(lua_, index); }
  Coord integer(int index) const { return luaL_checkinteger(lua_, index); }
  Coord integer(int index, Coord usual) const { return has(index) ? integer(index) : usual; }
  Point point(int index) const { return {integer(index), integer(index + 1)}; }
  std::string text(int index) const;
  std::string text(int index, const std::string& usual) const {
    return has(index) ? text(index) : usual;
  }
  bool flag(int index) const;
  bool flag(int index, bool usual) const { return has(index) ? flag(index) : usual; }
  /// The items of an array. As in Golly, one that is no whole number is 0.
  std::vector<Coord> integers(int index) const;
  std::size_t lengthOf(int index) const;
  Coord item(int index, std::size_t place) const {
    lua_rawgeti(lua_, index, static_cast<lua_Integer>(place));
    const Coord value = lua_tointeger(lua_, -1);
    lua_pop(lua_, 1);
    return value;
  }
  /// From {} or {x, y, wd, ht}, which must be within the grid.
  Rect rect(int index) const;

  template <typename... Values>
  void give(const Values&... values) const {
    (push(values), ...);
  }
  /// Sets a field of the table that was last given.
  void setField(const char* name, const auto& value) const {
    push(value);
    lua_setfield(lua_, -2, name);
  }
  int results() const { return lua_gettop(lua_) - arguments_; }

 private:
  void push(bool value) const { lua_pushboolean(lua_, value ? 1 : 0); }
  void push(double value) const { lua_pushnumber(lua_, value); }
  void push(std::integral auto value) const {
    lua_pushinteger(lua_, static_cast<lua_Integer>(value));
  }
  void push(std::string_view text) const { lua_pushlstring(lua_, text.data(), text.size()); }
  void push(const char* text) const { lua_pushstring(lua_, text); }
  void push(const std::vector<Coord>& items) const;
  void push(const Rect& rect) const;

  lua_State* lua_;
  int arguments_;
};

/// The script is to end, as if by g.exit().
class Exit : public std::exception {};

/// A function that scripts can call. It throws Error, Interruption or Exit.
struct Function {
  enum class Effect {
    None,
    Visible,     ///< g.autoupdate() shows it.
    Running,     ///< So it does this, which may be put off until another function is called.
    Unstoppable  ///< It works even while the script is ending.
  };

  const char* name;
  void (*run)(const Call&);
  Effect effect = Effect::None;
};

/// Adds them to the table on top of the stack. They must outlast the state.
void addFunctions(lua_State* lua, std::span<const Function> functions);
/// Does the work, and turns what it throws into an error of the script's.
int guarded(lua_State* lua, const char* name, int (*work)(lua_State*));

}  // namespace lifescope::script
