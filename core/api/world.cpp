#include "core/api/world.hpp"

#include <limits>
#include <mutex>
#include <utility>

#include "core/formats/pattern_file.hpp"
#include "core/simulation/simulation.hpp"

namespace lifescope {
namespace {

formats::ReadOptions readOptionsOf(const WorldOptions& options) {
  return {.laws = options.rule.empty() ? std::nullopt : std::optional(Laws::parse(options.rule))};
}

/// The worlds that exist at one time share their workers, which end with the last of them.
std::shared_ptr<const DeviceSource> sharedDevices() {
  static std::mutex mutex;
  static std::weak_ptr<const DeviceSource> known;
  const std::scoped_lock lock(mutex);
  std::shared_ptr<const DeviceSource> devices = known.lock();
  if (!devices) known = devices = std::make_shared<DeviceSource>(discoverOnce());
  return devices;
}

const Board& wholeBoardOf(const formats::PatternFile& file) {
  if (!file.outside.empty()) throw Error(file.describeOutside());
  return file.board;
}

}  // namespace

struct World::Parts {
  Parts(const formats::PatternFile& file, const WorldOptions& options)
      : notes(file.notes),
        simulation(wholeBoardOf(file),
                   {.choice = EngineChoice::named(options.engine, options.device),
                    .devices = [this]() -> const drivers::Inventory& { return (*devices)(); }}) {}

  formats::Notes notes;
  std::shared_ptr<const DeviceSource> devices = sharedDevices();
  Simulation simulation;
};

World::World(std::unique_ptr<Parts> parts) : parts_(std::move(parts)) {}
World::World(World&&) noexcept = default;
World& World::operator=(World&&) noexcept = default;
World::~World() = default;

World World::fromFile(const std::filesystem::path& path, const WorldOptions& options) {
  return World(std::make_unique<Parts>(formats::readFile(path, readOptionsOf(options)), options));
}

World World::fromText(std::string_view text, const WorldOptions& options) {
  return World(std::make_unique<Parts>(formats::readText(text, readOptionsOf(options)), options));
}

void World::advance(std::uint64_t generations) {
  parts_->simulation.advance(generations);
}

std::vector<std::string> World::takeWarnings() {
  return parts_->simulation.takeNotices();
}

std::string World::rule() const {
  return parts_->simulation.laws().text();
}

std::string World::engine() const {
  return parts_->simulation.engine().label();
}

std::uint64_t World::generation() const {
  return parts_->simulation.generation();
}

std::uint64_t World::population() const {
  const Population population = parts_->simulation.totals().population;
  if (population > std::numeric_limits<std::uint64_t>::max())
    throw Error("the population of " + formatCount(population) + " does not fit 64 bits");
  return static_cast<std::uint64_t>(population);
}

World::Area World::bounds() const {
  const Rect bounds = parts_->simulation.totals().bounds;
  return bounds.empty() ? Area{} : Area{bounds.left, bounds.top, bounds.width(), bounds.height()};
}

std::vector<std::uint8_t> World::cells(const Area& area) const {
  constexpr Coord kMostCells = Coord{1} << 30;
  if (area.width < 0 || area.height < 0) throw Error("an area's sides cannot be negative");
  if (area.width == 0 || area.height == 0) return {};
  if (area.width > kMostCells / area.height) throw Error("an area may have up to 2^30 cells");
  const Point corner{area.x, area.y};
  if (!kUniverse.contains(corner) || !kUniverse.contains(Rect::at(corner, area.width, area.height)))
    throw Error("the area reaches beyond 2^61 cells from the origin");
  return parts_->simulation.render({Rect::at(corner, area.width, area.height), 0}).bytes;
}

std::string World::toRle() const {
  return formats::writeText(formats::Format::Rle, parts_->simulation.board(), parts_->notes);
}

void World::save(const std::filesystem::path& path) const {
  formats::writeFile(path, parts_->simulation.checkedBoard(), parts_->notes);
}

}  // namespace lifescope
