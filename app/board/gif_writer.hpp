#pragma once

#include <QImage>
#include <memory>

#include "core/formats/streams.hpp"

struct GifFileType;

namespace lifescope::ui {

/// Encodes an animation that loops, frame by frame. Failures are Errors, the sink's own among them.
class GifWriter {
 public:
  GifWriter(const formats::Sink& sink, QSize size, int framesPerSecond);
  GifWriter(const GifWriter&) = delete;
  GifWriter& operator=(const GifWriter&) = delete;
  ~GifWriter();

  void add(const QImage& frame);
  void finish();

 private:
  struct Closer {
    void operator()(GifFileType* file) const;
  };

  void flush();

  const formats::Sink& sink_;
  int hundredths_;
  std::string pending_;  // no exception may pass through giflib, so it writes here
  std::unique_ptr<GifFileType, Closer> file_;
};

}  // namespace lifescope::ui
