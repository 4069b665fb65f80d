#pragma once

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <CLI/CLI.hpp>
#include <string>
#include <vector>

#include "core/log/log.hpp"
#include "core/simulation/simulation.hpp"

#include "core/formats/rule_folders.hpp"

/// The options that both programs have.
namespace lifescope::arguments {

inline constexpr int kWrongArguments = 2;
inline constexpr const char* kDeviceHelp =
    "PLATFORM:DEVICE as `lifescope-cli devices` numbers them, gpu, cpu, or part of a name";

/// An option whose text `parse` turns into `value`, throwing Error if it is wrong.
template <typename Value, typename Parse>
CLI::Option* addParsed(CLI::App& command, const std::string& name, const std::string& valueName,
                       Value& value, Parse parse, const std::string& help) {
  const auto take = [name, parse = std::move(parse), &value](const std::string& text) {
    try {
      value = parse(text);
    } catch (const Error& error) {
      throw CLI::ValidationError(name, error.what());
    }
  };
  return command.add_option_function<std::string>(name, take, help)->type_name(valueName);
}

inline CLI::Validator oneOf(std::span<const std::string_view> listed,
                            std::vector<std::string> names) {
  names.insert(names.end(), listed.begin(), listed.end());
  return CLI::IsMember(names, CLI::ignore_case);
}

/// It must be added before any --rule, so that it is read first.
inline void addRuleFolders(CLI::App& command, formats::RuleFolders& folders) {
  const auto take = [&folders](const std::vector<std::string>& names) {
    folders = formats::RuleFolders({names.begin(), names.end()});
  };
  command
      .add_option_function<std::vector<std::string>>("--rules", take,
                                                     "Look for rule files in this folder too")
      ->allow_extra_args(false)
      ->check(CLI::ExistingDirectory.description(""))
      ->type_name("FOLDER");
}

struct EngineOptions {
  std::string engine;
  std::string device;

  void addTo(CLI::App& command) {
    command.add_option("--engine", engine, "Default: auto, or opencl if a device is given")
        ->transform(oneOf(kEngineNames, {"auto"}))
        ->type_name("ENGINE");
    command.add_option("--device", device, kDeviceHelp)->type_name("DEVICE");
  }

  EngineChoice choice() const { return EngineChoice::named(engine, device); }
};

/// Parses the arguments, and starts the log. If the program is to end at once, returns its exit
/// status.
inline std::optional<int> parse(CLI::App& app, int argc, char** argv, log::Destinations logs = {}) {
  std::vector<CLI::App*> commands = app.get_subcommands({});
  commands.push_back(&app);
  for (CLI::App* command : commands)
    command->add_flag("--verbose", logs.standardError, "Print a log on standard error");
  try {
    app.parse(argc, argv);
    log::start(logs);
    log::write(
        fmt::format("Lifescope " LIFESCOPE_VERSION ": {}", fmt::join(argv, argv + argc, " ")));
    return std::nullopt;
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : kWrongArguments;
  } catch (const Error& error) {
    app.exit(CLI::ValidationError(error.what()));
    return kWrongArguments;
  }
}

}  // namespace lifescope::arguments
