// The arguments of every command. What each then does is in a file of its own.

#include <functional>
#include <iostream>
#include <memory>

#include "app/arguments.hpp"
#include "app/cli/commands.hpp"
#include "app/cli/terminal.hpp"
#include "core/formats/pattern_file.hpp"
#include "core/search/ranges.hpp"
#include "core/system/streams.hpp"
#include "core/text/text.hpp"

namespace lifescope::cli {
namespace {

using namespace arguments;

constexpr int kFailed = 1;

/// Set while parsing, and run after it, so that a command's failure is not taken for a usage error.
using Action = std::function<void()>;

std::uint64_t parseSeed(std::string_view text) {
  const auto seed = parseInteger<std::uint64_t>(text);
  if (!seed) throw Error(quotedExcerpt(text) + " is not a whole number from 0 to 2^64 - 1");
  return *seed;
}

std::string parseOutput(const std::string& name) {
  if (name != "-") formats::FileType::of(name);
  return name;
}

void addHostMemory(CLI::App& command, MemoryBudget& budget) {
  addParsed(command, "--memory", "SIZE", budget.host, parseBytes,
            "Memory budget on the host, such as 4G (default: half)");
}

void addDevices(CLI::App& app, Action& action) {
  const auto request = std::make_shared<DevicesRequest>();
  CLI::App& command = *app.add_subcommand("devices", "List the OpenCL platforms and devices");
  auto* json = command.add_flag("--json", request->json, "Print JSON, which the window can import");
  auto* markdown =
      command.add_flag("--markdown", request->markdown, "Print Markdown tables")->excludes(json);
  command.add_flag("--csv", request->csv, "Print CSV")->excludes(json)->excludes(markdown);
  command.add_flag("--identifiers", request->identifiers, "Include UUIDs and bus addresses");
  command.callback([request, &action] { action = [request] { execute(*request); }; });
}

void addRun(CLI::App& app, Action& action) {
  struct Arguments {
    RunRequest request;
    Soup soup;
    EngineOptions engine;
  };
  const auto given = std::make_shared<Arguments>();
  RunRequest& request = given->request;
  CLI::App& command = *app.add_subcommand("run", "Step a pattern, or convert it to another format");
  auto* file = command.add_option("file", request.file, "A pattern file, or - for standard input")
                   ->type_name("FILE");
  auto* soup = addParsed(command, "--soup", "WxH", request.soup, Soup::ofSize,
                         "Start from a centred rectangle of random cells")
                   ->excludes(file);
  addParsed(command, "--seed", "N", given->soup.seed, parseSeed,
            "The same seed gives the same soup everywhere (default 1)")
      ->needs(soup);
  command
      .add_option("--density", given->soup.density,
                  "The share of the soup that is alive (default 0.5)")
      ->type_name("0..1")
      ->needs(soup);
  command
      .add_option("--merge", request.merges, "Add this file's live cells, at their own coordinates")
      ->allow_extra_args(false)
      ->type_name("FILE");
  addRuleFolders(command, request.ruleFolders);
  const auto parseLaws = [&request](std::string_view text) {
    return formats::parseLawsFor(request.file == "-" ? "" : request.file, text,
                                 request.ruleFolders);
  };
  addParsed(command, "--rule", "RULE", request.laws, parseLaws,
            "Rule and grid in place of the file's, such as B36/S23 or B3/S23:T4096,4096");
  addParsed(command, "--generations", "N", request.generations, parseGenerations,
            "How many to make, such as 1000, 1e6 or 2^20 (default 0)");
  given->engine.addTo(command);
  addHostMemory(command, request.budget);
  addParsed(command, "--device-memory", "SIZE", request.budget.device, parseBytes,
            "The same on the device (default: three quarters)");
  addParsed(command, "--output", "FILE", request.output, parseOutput,
            "Save the result, in the format of the extension; - prints RLE");
  command.add_flag("--json", request.json, "Print the summary as JSON");

  command.callback([given, &request, &action] {
    if (request.file.empty() && !request.soup)
      throw CLI::RequiredError("A pattern file, - or --soup");
    if (request.json && request.output == "-") throw CLI::ExcludesError("--json", "--output -");
    request.engine = given->engine.choice();
    if (request.soup) {
      request.soup->seed = given->soup.seed;
      request.soup->density = given->soup.density;
      request.soup->check(request.laws.value_or(Laws{}).grid);
    }
    action = [given] { execute(given->request); };
  });
}

void addIdentify(CLI::App& app, Action& action) {
  const auto request = std::make_shared<IdentifyRequest>();
  CLI::App& command = *app.add_subcommand(
      "identify", "Tell whether a pattern is a still life, oscillator, spaceship, gun or puffer");
  command.add_option("file", request->file, "A pattern file, or - for standard input")
      ->required()
      ->type_name("FILE");
  addRuleFolders(command, request->ruleFolders);
  addParsed(
      command, "--max-generations", "N", request->limit, parseGenerations,
      "Its first period, or three of a gun's or a puffer's, must fit in so many (default 10,000)");
  command.add_flag("--json", request->json, "Print JSON");
  command.callback([request, &action] { action = [request] { execute(*request); }; });
}

std::uint64_t parseSoupCount(std::string_view text) {
  try {
    if (const Generation count = parseGenerations(text); count <= search::Range::kLastEnd / 2)
      return count;
  } catch (const Error&) {
    // Its message would speak of generations.
    throw Error(quotedExcerpt(text) + " is not a whole number, such as 1000, 1e6 or 2^20");
  }
  throw Error("it may be at most 2^52");
}

void addSearch(CLI::App& app, Action& action) {
  struct Arguments {
    SearchRequest request;
    formats::RuleFolders ruleFolders;
    EngineOptions engine;
  };
  const auto given = std::make_shared<Arguments>();
  SearchRequest& request = given->request;
  CLI::App& command = *app.add_subcommand("search", "Run random soups, and count what they leave");
  addRuleFolders(command, given->ruleFolders);
  const auto parseRule = [given](std::string_view text) {
    const Laws laws = given->ruleFolders.parseLaws(text);
    if (!laws.grid.unbounded())
      throw Error("soups are searched on the unbounded plane, so give no grid");
    return search::Soups(laws.rule, "C1", "k").rule();
  };
  const auto parseSymmetry = [](std::string_view text) {
    return search::Soups({}, text, "k").symmetry();
  };
  const auto parseRoot = [](const std::string& text) {
    return search::Soups({}, "C1", text).root();
  };
  addParsed(command, "--rule", "RULE", request.rule, parseRule,
            "An isotropic rule of two states, without B0 (default B3/S23)");
  addParsed(command, "--symmetry", "NAME", request.symmetry, parseSymmetry,
            "As in apgsearch, such as C1 or D4_+1 (default C1)");
  addParsed(command, "--root", "TEXT", request.root, parseRoot,
            "A soup's seed is this and its number (default: a random one)");
  addParsed(command, "--soups", "N", request.soups, parseSoupCount,
            "How many to run (default: until it is stopped)");
  addParsed(command, "--first", "N", request.first, parseSoupCount,
            "The number of the first soup (default 0)");
  given->engine.addTo(command);
  auto* merge = command.add_option("--merge", request.merges, "Join saved searches instead")
                    ->type_name("FILE");
  for (const char* other :
       {"--rule", "--symmetry", "--root", "--soups", "--first", "--engine", "--device"})
    merge->excludes(other);
  command
      .add_option("--output", request.output,
                  "Save the search as it goes, and go on with it if it is there. A .csv, .txt or "
                  ".log file is an export.")
      ->type_name("FILE");
  command.add_flag("--json", request.json, "Print JSON");
  command.callback([given, &action] {
    if (given->request.output == "-")
      throw CLI::ValidationError("--output", "it needs a file; --json prints the search");
    given->request.engine = given->engine.choice();
    action = [given] { execute(given->request); };
  });
}

std::vector<Grid> squaresOf(const Grid& ofRule, std::vector<Coord> sizes) {
  if (sizes.empty()) sizes = {256, 1024, 4096};
  std::vector<Grid> grids;
  grids.reserve(sizes.size());
  for (const Coord size : sizes) grids.push_back(bench::squareOf(ofRule, size));
  return grids;
}

Coord parseBenchSize(const std::string& text) {
  if (text.size() > 1 && text.starts_with('0'))
    throw Error("--sizes: commas part the sizes, so write 1024 and not 1,024");
  const Generation size = parseGenerations(text);
  if (size < 1 || size > Grid::kLongestSide)
    throw Error("--sizes: each must be from 1 to " + formatCount(Grid::kLongestSide));
  return static_cast<Coord>(size);
}

std::string parseReportName(const std::string& name) {
  if (lowercased(name).ends_with(".png") || lowercased(name).ends_with(".svg"))
    throw Error("this saves JSON or CSV. The window opens the JSON, and exports its charts");
  return name;
}

std::vector<bench::Workload> workloadsNamed(const std::vector<std::string>& names) {
  std::vector<bench::Workload> workloads;
  for (std::size_t index = 0; index < bench::kWorkloadNames.size(); ++index) {
    if (std::ranges::count(names, bench::kWorkloadNames[index]) +
            std::ranges::count(names, "all") !=
        0)
      workloads.push_back(static_cast<bench::Workload>(index));
  }
  return workloads;
}

void addBench(CLI::App& app, Action& action) {
  struct Arguments {
    BenchRequest request;
    std::vector<std::string> workloads;
    formats::RuleFolders ruleFolders;
    bool gridHasSize = false;
  };
  const auto given = std::make_shared<Arguments>();
  BenchRequest& request = given->request;
  bench::Plan& plan = request.plan;
  CLI::App& command = *app.add_subcommand("bench", "Time Life and BLAS, and check their results");
  command.add_option("--workload", given->workloads, "What to time (default life)")
      ->transform(oneOf(bench::kWorkloadNames, {"all"}))
      ->type_name("NAME");
  const auto takeSizes = [&plan](const std::vector<std::string>& sizes) {
    std::ranges::transform(sizes, std::back_inserter(plan.sizes), parseBenchSize);
  };
  auto* sizes = command
                    .add_option_function<std::vector<std::string>>(
                        "--sizes", takeSizes,
                        "Sides of boards (default 256,1024,4096) and matrices, elements of "
                        "axpy, or bytes of a transfer")
                    ->delimiter(',')
                    ->type_name("N,N");
  auto* sweep = command
                    .add_flag_callback(
                        "--sweep", [&plan] { plan.sweepSeconds = bench::Plan::kQuickSweepSeconds; },
                        "Life on boards from 64 square up, launched in three ways, in about 20 s")
                    ->excludes(sizes);
  command
      .add_flag_callback(
          "--full-sweep", [&plan] { plan.sweepSeconds = bench::Plan::kFullSweepSeconds; },
          "The same up to the largest that fits, in up to half an hour")
      ->excludes(sizes)
      ->excludes(sweep);
  command.add_flag(
      "--explain", plan.explain,
      "Split each device's step into launch, kernel and transfer, and measure its ceilings");
  addRuleFolders(command, given->ruleFolders);
  const auto parseLaws = [given](std::string_view text) {
    given->gridHasSize = text.find_first_of("0123456789", text.find(':')) != std::string_view::npos;
    return bench::lawsToTime(text, given->ruleFolders);
  };
  addParsed(command, "--rule", "RULE", plan.laws, parseLaws,
            "The rule, and the kind of grid if not a torus (default B3/S23)");
  addParsed(command, "--generations", "N", plan.generations, parseGenerations,
            "In each timed run (default: as many as take about 25 ms, up to 1,024)");
  command.add_option("--engine", request.engines, "Default: auto, which is cpu, opencl and cuda")
      ->transform(oneOf(kEngineNames, {"auto", bench::Contender::kCuda}))
      ->type_name("ENGINE");
  command.add_option("--device", request.devices, std::string(kDeviceHelp) + " (default: all)")
      ->type_name("DEVICE");
  addParsed(command, "--output", "FILE", request.output, parseReportName,
            "Save the report as JSON, or as CSV if FILE ends in .csv");
  command.add_flag("--json", request.json, "Print JSON, which the window can open");

  command.callback([given, &request, &plan, &action] {
    if (!given->workloads.empty()) plan.workloads = workloadsNamed(given->workloads);
    if (plan.sweepSeconds && plan.workloads.front() != bench::Workload::Life)
      plan.workloads.insert(plan.workloads.begin(), bench::Workload::Life);
    const bool ownGrid = given->gridHasSize && plan.laws.grid.finite() && plan.sizes.empty();
    plan.grids = ownGrid ? std::vector{plan.laws.grid} : squaresOf(plan.laws.grid, plan.sizes);
    if (request.engines.empty()) request.engines = {"auto"};
    action = [given] { execute(given->request); };
  });
}

lab::Size parseBoardSize(std::string_view text) {
  const auto [columns, rows] = parseSize(text);
  return {columns, rows};
}

void addKernel(CLI::App& app, Action& action) {
  const auto request = std::make_shared<KernelRequest>();
  CLI::App& command = *app.add_subcommand("kernel", "Build, check and time your own Life kernel");
  command.add_option("file", request->files, "OpenCL C sources, or one saved binary")
      ->required()
      ->type_name("FILE");
  auto* each =
      command.add_flag("--each", request->each, "Check each file alone, and print a table");
  addParsed(command, "--size", "WxH", request->size, parseBoardSize,
            "The board that is timed (default 4096 on a GPU, else 1024)");
  const auto set = [request](const std::string& flag, const std::string& key,
                             const std::string& value) {
    try {
      lab::Settings().set(key, value);
    } catch (const Error& error) {
      throw CLI::ValidationError(flag, error.what());
    }
    request->settings[key] = value;
  };
  for (const auto& [key, type, help] : std::initializer_list<std::array<std::string, 3>>{
           {"name", "KERNEL", "The kernel (default: the one that looks like Life)"},
           {"edges", "wrapped|dead|untouched", "Demand that kind of edges"},
           {"local", "X[,Y]", "The work-group (default: the driver's choice)"},
           {"offset", "X[,Y]", "The global offset"},
           {"dimensions", "1|2", "Those of the launch"},
           {"layout", "ints|bits", "An element for each cell, or a bit"},
           {"rows", "N", "The rows that each work-item steps (default 1)"},
           {"generations", "N", "The generations that each launch makes (default 1)"},
           {"options", "TEXT", "For the compiler, as in --options='-D N=4'"}}) {
    command
        .add_option_function<std::string>("--" + key, std::bind_front(set, "--" + key, key), help)
        ->type_name(type);
  }
  command.add_flag_callback(
      "--row-first", [set] { set("--row-first", "first", "row"); },
      "Two dimensions, of which the first is the row");
  const auto setEach = [set](const std::vector<std::string>& pairs) {
    for (const std::string& pair : pairs) {
      const std::size_t equals = pair.find('=');
      if (equals == std::string::npos)
        throw CLI::ValidationError("--set", "it must be like alive=255");
      set("--set", pair.substr(0, equals), pair.substr(equals + 1));
    }
  };
  command
      .add_option_function<std::vector<std::string>>("--set", setEach,
                                                     "Any other key of the settings line")
      ->allow_extra_args(false)
      ->type_name("KEY=VALUE");
  command.add_option("--device", request->device, kDeviceHelp)->type_name("DEVICE");
  command.add_option("--timeout", request->timeout, "For one launch (default 10)")
      ->check(CLI::Range(0.001, 86'400.0).description(""))
      ->type_name("SECONDS");
  command.add_flag("--sweep", request->sweep, "Also check and time each usual local size");
  command
      .add_option("--save-binary", request->saveBinary, "Save the built program, if it is correct")
      ->excludes(each)
      ->type_name("FILE");
  auto* json = command.add_flag("--json", request->json, "Print JSON");
  command.add_flag("--csv", request->csv, "With --each, print CSV")->needs(each)->excludes(json);
  command.callback([request, &action] { action = [request] { execute(*request); }; });
}

Rect parseSelection(std::string_view text) {
  std::array<Coord, 4> numbers{};
  std::string_view rest = text;
  for (Coord& number : numbers) {
    number = takeInteger<Coord>(rest = trimmed(rest)).value_or(kCoordLimit);
    if (&number != &numbers.back()) skipPrefix(rest, ",");
  }
  const auto [x, y, width, height] = numbers;
  if (!rest.empty() || !kUniverse.contains(Point{x, y}) || std::min(width, height) < 1 ||
      std::max(width, height) >= kCoordLimit)
    throw Error(quotedExcerpt(text) +
                " is not a left, a top, a width and a height, as -5,-5,10,10 is");
  return Rect::at({x, y}, width, height);
}

void addScript(CLI::App& app, Action& action) {
  struct Arguments {
    ScriptRequest request;
    EngineOptions engine;
  };
  const auto given = std::make_shared<Arguments>();
  ScriptRequest& request = given->request;
  CLI::App& command =
      *app.add_subcommand("script", "Run a Lua script that was written for Golly or Lifescope");
  const auto addList = [&](const char* name, auto& list, const char* type, const char* help) {
    command.add_option(name, list, help)->allow_extra_args(false)->type_name(type);
  };
  command.add_option("file", request.file, "The script")->required()->type_name("FILE.lua");
  command.add_option("--input", request.input, "The board to start with, or - for standard input")
      ->type_name("PATTERN");
  addParsed(command, "--select", "X,Y,W,H", request.selection, parseSelection,
            "The selection to start with");
  command
      .add_option("--clipboard", request.clipboard, "A file whose text the clipboard starts with")
      ->type_name("FILE");
  addList("--answer", request.answers, "TEXT", "The answer to the script's next question");
  addList(
      "--event", request.events, "EVENT",
      R"(The next thing that the user does: "key m none", "click 3 4 left none", "move 5 6", "escape")");
  addList("--allow", request.grant.paths, "PATH",
          "Let the script read and write this file or folder");
  command.add_flag("--trust", request.grant.isTrusted,
                   "Let the script use any file, start programs and load native code");
  addRuleFolders(command, request.ruleFolders);
  given->engine.addTo(command);
  addHostMemory(command, request.budget);
  addParsed(command, "--output", "FILE", request.output, parseOutput,
            "Save the final board, in the format of the extension; - prints RLE");
  command.add_flag("--json", request.json, "Print a summary as JSON");
  command.callback([given, &request, &action] {
    if (request.json && request.output == "-") throw CLI::ExcludesError("--json", "--output -");
    request.engine = given->engine.choice();
    action = [given] { execute(given->request); };
  });
}

void addTune(CLI::App& app, Action& action) {
  const auto request = std::make_shared<TuneRequest>();
  CLI::App& command = *app.add_subcommand(
      "tune", "Find and store the best settings of the built-in kernel for a device");
  command
      .add_option("--device", request->device, std::string(kDeviceHelp) + " (default: the best)")
      ->type_name("DEVICE");
  auto* json = command.add_flag("--json", request->json, "Print JSON");
  command.add_flag("--reset", request->reset, "Go back to the defaults instead")->excludes(json);
  command.callback([request, &action] { action = [request] { execute(*request); }; });
}

int run(int argc, char** argv) {
  CLI::App app("The Game of Life on OpenCL devices and the CPU.", "lifescope-cli");
  app.set_version_flag("--version", "lifescope-cli " LIFESCOPE_VERSION);
  app.require_subcommand(0, 1);
  Action action;
  addDevices(app, action);
  addRun(app, action);
  addIdentify(app, action);
  addSearch(app, action);
  addScript(app, action);
  addBench(app, action);
  addKernel(app, action);
  addTune(app, action);
  if (const auto status = parse(app, argc, argv)) return *status;
  if (!action) {
    std::cerr << app.help();
    return kWrongArguments;
  }
  action();
  return 0;
}

}  // namespace
}  // namespace lifescope::cli

int main(int argc, char** argv) {
  lifescope::system::useRawStreams();
  try {
    return lifescope::cli::run(argc, argv);
  } catch (const std::exception& failure) {
    lifescope::cli::complain(lifescope::messageOf(failure));
    return lifescope::cli::kFailed;
  }
}
