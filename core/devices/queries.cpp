#include "core/devices/queries.hpp"

#include <CL/cl.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cstring>

#include "core/devices/spelling.hpp"
#include "core/drivers/questions.hpp"
#include "core/engines/opencl/opencl_backend.hpp"
#include "core/life/progress.hpp"
#include "core/text/text.hpp"
#include "core/worker/connection.hpp"

namespace lifescope::devices {
namespace {

using drivers::questions::Query;
using Getter = std::function<Query::Answer(std::uint32_t property)>;

/// Asks one driver. Once that has been lost it is asked no more, and each answer says why.
class Asker {
 public:
  Asker(std::function<std::unique_ptr<worker::Connection>(const worker::Patience&)> connect,
        const std::stop_token& stop)
      : connect_(std::move(connect)), patience_{drivers::driverSeconds(), stop} {}

  Query::Answer ask(const auto& question) {
    if (!loss_.empty()) return {"", loss_};
    try {
      if (!connection_) connection_ = connect_(patience_);
      return connection_->ask(question, patience_);
    } catch (const worker::Lost& lost) {
      return {"", loss_ = "its driver " + std::string(lost.what())};
    } catch (const Error& error) {
      return {"", error.what()};
    }
  }

 private:
  std::function<std::unique_ptr<worker::Connection>(const worker::Patience&)> connect_;
  worker::Patience patience_;
  std::unique_ptr<worker::Connection> connection_;
  std::string loss_;
};

template <typename Item>
Numbers numbersIn(std::string_view bytes) {
  std::vector<Item> items(bytes.size() / sizeof(Item));
  if (!items.empty()) std::memcpy(items.data(), bytes.data(), items.size() * sizeof(Item));
  return {items.begin(), items.end()};
}

std::string textIn(std::string_view bytes) {
  return printable(bytes.substr(0, bytes.find('\0')));
}

Texts nameVersionsIn(std::string_view bytes) {
  constexpr std::size_t kItemSize = 4 + 64;
  Texts items;
  for (; bytes.size() >= kItemSize; bytes.remove_prefix(kItemSize)) {
    items.push_back(textIn(bytes.substr(4, 64)) + " " +
                    format::versionText(numbersIn<cl_uint>(bytes).front()));
  }
  return items;
}

Answer decode(Layout layout, std::string_view bytes) {
  if (layout == Layout::Text) return textIn(bytes);
  if (layout == Layout::Sizes) return numbersIn<std::size_t>(bytes);
  if (layout == Layout::Words) return numbersIn<cl_uint>(bytes);
  if (layout == Layout::NameVersions) return nameVersionsIn(bytes);
  if (layout == Layout::Bytes)
    return fmt::format("{:02x}", fmt::join(numbersIn<cl_uchar>(bytes), ""));
  if (bytes.size() != 4 && bytes.size() != 8) return Failed{"an answer of the wrong size"};
  const std::uint64_t number =
      (bytes.size() == 4 ? numbersIn<cl_uint>(bytes) : numbersIn<cl_ulong>(bytes)).front();
  return layout == Layout::Bool ? Answer(number != 0) : Answer(number);
}

Answer ask(const Getter& get, const Property& property) {
  const Layout layout = property.format->layout;
  const auto [bytes, failure] = get(layout == Layout::Handle ? Query::kHandle : property.name);
  return failure.empty() ? decode(layout, bytes) : Failed{printable(failure)};
}

/// What a platform or a device has, which decides what it may be asked.
class Abilities {
 public:
  Abilities(const Answers& answers, const std::string& prefix) {
    const auto text = [&](const std::string& symbol) {
      const auto* value =
          answers.contains(symbol) ? std::get_if<std::string>(&answers.at(symbol)) : nullptr;
      return value != nullptr ? *value : "";
    };
    version_ = opencl::versionIn(text(prefix + "VERSION"));
    extensions_ = " " + text(prefix + "EXTENSIONS") + " ";
    const auto images = answers.find("CL_DEVICE_IMAGE_SUPPORT");
    images_ = images != answers.end() && images->second == Answer(true);
  }

  bool meet(const Condition& condition) const {
    if (condition.images && !images_) return false;
    if (condition.extension.empty()) return version_ >= condition.version;
    return (condition.version != 0 && version_ >= condition.version) ||
           extensions_.find(fmt::format(" {} ", condition.extension)) != std::string::npos;
  }

 private:
  int version_ = 10;
  std::string extensions_;
  bool images_ = false;
};

Answers askAll(const Getter& get, std::span<const Property> properties, const std::string& prefix) {
  Answers answers;
  // The first round asks what every driver has, and that tells what else this one does.
  for (int round = 0; round < 2; ++round) {
    const Abilities abilities(answers, prefix);
    for (const Property& property : properties) {
      if (property.format->layout == Layout::ImageFormats) continue;
      if (!abilities.meet(property.condition) || answers.contains(property.symbol)) continue;
      const Answer answer = ask(get, property);
      if (!property.condition.mayLack || !std::holds_alternative<Failed>(answer))
        answers.emplace(property.symbol, answer);
    }
  }
  return answers;
}

std::string nameOf(cl_uint value, cl_uint first, std::initializer_list<const char*> names) {
  return value >= first && value - first < names.size() ? std::data(names)[value - first]
                                                        : fmt::format("0x{:X}", value);
}

std::string imageFormatName(cl_uint order, cl_uint type) {
  return nameOf(order, CL_R, {"CL_R",    "CL_A",     "CL_RG",    "CL_RA",        "CL_RGB",
                              "CL_RGBA", "CL_BGRA",  "CL_ARGB",  "CL_INTENSITY", "CL_LUMINANCE",
                              "CL_Rx",   "CL_RGx",   "CL_RGBx",  "CL_DEPTH",     "CL_DEPTH_STENCIL",
                              "CL_sRGB", "CL_sRGBx", "CL_sRGBA", "CL_sBGRA",     "CL_ABGR"}) +
         " " +
         nameOf(type, CL_SNORM_INT8,
                {"CL_SNORM_INT8", "CL_SNORM_INT16", "CL_UNORM_INT8", "CL_UNORM_INT16",
                 "CL_UNORM_SHORT_565", "CL_UNORM_SHORT_555", "CL_UNORM_INT_101010",
                 "CL_SIGNED_INT8", "CL_SIGNED_INT16", "CL_SIGNED_INT32", "CL_UNSIGNED_INT8",
                 "CL_UNSIGNED_INT16", "CL_UNSIGNED_INT32", "CL_HALF_FLOAT", "CL_FLOAT",
                 "CL_UNORM_INT24", "CL_UNORM_INT_101010_2"});
}

Answer imageFormatsIn(const Query::Answer& answer) {
  if (!answer.failure.empty()) return Failed{printable(answer.failure)};
  const Numbers numbers = numbersIn<cl_uint>(answer.bytes);
  Texts names;
  for (std::size_t index = 0; index + 1 < numbers.size(); index += 2)
    names.push_back(imageFormatName(static_cast<cl_uint>(numbers[index]),
                                    static_cast<cl_uint>(numbers[index + 1])));
  return names;
}

}  // namespace

PlatformReport describe(const drivers::Platform& platform, const std::stop_token& stop) {
  Asker asker(
      [&](const auto&) { return std::make_unique<worker::Connection>(platform.worker->process()); },
      stop);
  const auto getter = [&](opencl::Position position, bool ofDevice) -> Getter {
    return [=, &asker](std::uint32_t property) {
      return asker.ask(Query{position, ofDevice, property});
    };
  };
  PlatformReport report{
      platform.name, platform.version,
      askAll(getter({platform.position, 0}, false), platformProperties(), "CL_PLATFORM_")};
  for (const drivers::Device& device : platform.devices) {
    DeviceReport& described = report.devices.emplace_back();
    described.id = device.id();
    described.name = device.facts().name;
    described.answers = askAll(getter(device.position(), true), deviceProperties(), "CL_DEVICE_");
    described.largestBoard = opencl::largestBoardOn(device.facts(), {});
  }
  return report;
}

Answers imageFormatsOf(const drivers::Device& device, const Answers& known,
                       const std::stop_token& stop) {
  const Abilities abilities(known, "CL_DEVICE_");
  Asker asker([&](const worker::Patience& patience) { return device.open(patience); }, stop);
  Answers answers;
  for (const Property& property : deviceProperties()) {
    if (property.format->layout == Layout::ImageFormats && abilities.meet(property.condition))
      answers.emplace(property.symbol,
                      imageFormatsIn(asker.ask(drivers::questions::ImageFormats{property.name})));
  }
  return answers;
}

}  // namespace lifescope::devices
