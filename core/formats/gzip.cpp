#include "core/formats/gzip.hpp"

#define ZLIB_CONST
#include <zlib.h>

#include <cstdint>
#include <memory>
#include <new>
#include <utility>

#include "core/life/error.hpp"

namespace lifescope::formats {
namespace {

constexpr std::string_view kMagic = "\x1f\x8b";
constexpr int kGzipWindow = MAX_WBITS + 16;  // zlib's way to ask for the gzip wrapper

// Any expansion is allowed up to kFreeBytes, which covers the most regular of real patterns.
constexpr std::uint64_t kFreeBytes = std::uint64_t{256} << 20;
constexpr std::uint64_t kMostExpansion = 500;

void setInput(z_stream& stream, std::string_view bytes) {
  stream.next_in = reinterpret_cast<const Bytef*>(bytes.data());
  stream.avail_in = static_cast<uInt>(bytes.size());
}

void setOutput(z_stream& stream, std::string& buffer) {
  stream.next_out = reinterpret_cast<Bytef*>(buffer.data());
  stream.avail_out = static_cast<uInt>(buffer.size());
}

class Inflater {
 public:
  explicit Inflater(Source packed) : packed_(std::move(packed)) {
    if (inflateInit2(&stream_, kGzipWindow) != Z_OK) throw std::bad_alloc();
  }
  Inflater(const Inflater&) = delete;
  Inflater& operator=(const Inflater&) = delete;
  ~Inflater() { inflateEnd(&stream_); }

  std::string_view next() {
    setOutput(stream_, buffer_);
    while (stream_.avail_out != 0 && !finished_) inflateSome();
    const std::size_t size = buffer_.size() - stream_.avail_out;
    unpackedBytes_ += size;
    if (unpackedBytes_ > kFreeBytes && unpackedBytes_ / kMostExpansion > packedBytes_) {
      throw Error("the gzip data expands more than 500 times, to over 256 MiB, which is the limit");
    }
    return {buffer_.data(), size};
  }

 private:
  bool hasInput() {
    if (stream_.avail_in == 0) setInput(stream_, packed_());
    return stream_.avail_in != 0;
  }

  void inflateSome() {
    hasInput();  // with none left, zlib may still have output waiting
    const uInt offered = stream_.avail_in;
    const int status = inflate(&stream_, Z_NO_FLUSH);
    packedBytes_ += offered - stream_.avail_in;
    if (status == Z_STREAM_END) {
      // Joined gzip files are one stream; anything else after the end is padding.
      finished_ = !hasInput() || static_cast<char>(*stream_.next_in) != kMagic.front();
      inflateReset(&stream_);
    } else if (status == Z_BUF_ERROR) {
      throw Error("the gzip data ends early (truncated file)");
    } else if (status != Z_OK) {
      const bool checksum =
          stream_.msg != nullptr && std::string_view(stream_.msg).ends_with("check");
      throw Error(checksum ? "gzip checksum mismatch (damaged file)"
                           : "the gzip data cannot be unpacked (damaged file)");
    }
  }

  Source packed_;
  z_stream stream_{};
  std::string buffer_ = std::string(kPieceSize, '\0');
  std::uint64_t packedBytes_ = 0;
  std::uint64_t unpackedBytes_ = 0;
  bool finished_ = false;
};

}  // namespace

Source unzipped(Source source) {
  auto [start, whole] = peek(std::move(source));
  if (!start.starts_with(kMagic)) return std::move(whole);
  return [inflater = std::make_shared<Inflater>(std::move(whole))] { return inflater->next(); };
}

void writeZipped(const Sink& sink, const std::function<void(const Sink&)>& write) {
  constexpr int kLevel = 3;  // on a soup, higher levels take several times as long to gain little
  constexpr int kMemoryLevel = 8;
  z_stream stream{};
  if (deflateInit2(&stream, kLevel, Z_DEFLATED, kGzipWindow, kMemoryLevel, Z_DEFAULT_STRATEGY) !=
      Z_OK) {
    throw std::bad_alloc();
  }
  const std::unique_ptr<z_stream, decltype(&deflateEnd)> ending(&stream, deflateEnd);
  std::string buffer(kPieceSize, '\0');
  const auto pack = [&](std::string_view bytes, int flush) {
    setInput(stream, bytes);
    for (bool full = true; full; full = stream.avail_out == 0) {
      setOutput(stream, buffer);
      deflate(&stream, flush);
      sink({buffer.data(), buffer.size() - stream.avail_out});
    }
  };
  write([&](std::string_view bytes) { pack(bytes, Z_NO_FLUSH); });
  pack({}, Z_FINISH);
}

}  // namespace lifescope::formats
