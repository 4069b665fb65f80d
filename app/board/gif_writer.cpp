#include "app/board/gif_writer.hpp"

#include <gif_lib.h>

#include <array>
#include <bit>
#include <utility>

#include "app/widgets/translation.hpp"
#include "core/life/error.hpp"

namespace lifescope::ui {
namespace {

int append(GifFileType* file, const GifByteType* bytes, int count) noexcept {
  try {
    static_cast<std::string*>(file->UserData)->append(reinterpret_cast<const char*>(bytes), count);
  } catch (const std::bad_alloc&) {
    return 0;
  }
  return count;
}

void require(int status) {
  if (status != GIF_OK) throw Error(Tr::tr("the GIF could not be encoded").toStdString());
}

}  // namespace

void GifWriter::Closer::operator()(GifFileType* file) const {
  EGifCloseFile(file, nullptr);
}

GifWriter::GifWriter(const formats::Sink& sink, QSize size, int framesPerSecond)
    : sink_(sink),
      hundredths_(qRound(100.0 / framesPerSecond)),
      file_(EGifOpen(&pending_, append, nullptr)) {
  constexpr std::string_view kLoopExtension = "NETSCAPE2.0";
  constexpr std::array<GifByteType, 3> kForEver{1, 0, 0};
  require(file_ ? GIF_OK : GIF_ERROR);
  EGifSetGifVersion(file_.get(), true);
  require(EGifPutScreenDesc(file_.get(), size.width(), size.height(), 8, 0, nullptr));
  require(EGifPutExtensionLeader(file_.get(), APPLICATION_EXT_FUNC_CODE));
  require(EGifPutExtensionBlock(file_.get(), kLoopExtension.size(), kLoopExtension.data()));
  require(EGifPutExtensionBlock(file_.get(), kForEver.size(), kForEver.data()));
  require(EGifPutExtensionTrailer(file_.get()));
}

GifWriter::~GifWriter() = default;

void GifWriter::add(const QImage& frame) {
  QImage indexed =
      frame.convertToFormat(QImage::Format_Indexed8, Qt::ThresholdDither | Qt::AvoidDither);
  std::array<GifColorType, 256> colours{};
  for (int index = 0; index < indexed.colorCount(); ++index) {
    const QRgb colour = indexed.color(index);
    colours.at(index) = {static_cast<GifByteType>(qRed(colour)),
                         static_cast<GifByteType>(qGreen(colour)),
                         static_cast<GifByteType>(qBlue(colour))};
  }
  const int bits = std::max(
      1, static_cast<int>(std::bit_width(static_cast<unsigned>(indexed.colorCount() - 1))));
  const ColorMapObject map{1 << bits, bits, false, colours.data()};
  const GraphicsControlBlock control{DISPOSE_DO_NOT, false, hundredths_, NO_TRANSPARENT_COLOR};
  std::array<GifByteType, 4> extension{};
  EGifGCBToExtension(&control, extension.data());
  require(
      EGifPutExtension(file_.get(), GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()));
  require(EGifPutImageDesc(file_.get(), 0, 0, indexed.width(), indexed.height(), false, &map));
  for (int y = 0; y < indexed.height(); ++y)
    require(EGifPutLine(file_.get(), indexed.scanLine(y), indexed.width()));
  flush();
}

void GifWriter::finish() {
  require(EGifCloseFile(file_.release(), nullptr));
  flush();
}

void GifWriter::flush() {
  sink_(std::exchange(pending_, {}));
}

}  // namespace lifescope::ui
