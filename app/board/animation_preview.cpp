#include "app/board/animation_preview.hpp"

#include <QVBoxLayout>

#include "app/widgets/text.hpp"

namespace lifescope::ui {

AnimationPreview::AnimationPreview(Footage footage)
    : footage_(std::move(footage)), size_(plainLabel()) {
  screen_->setAccessibleName(Tr::tr("Preview"));
  screen_->setAlignment(Qt::AlignCenter);
  screen_->setFrameShape(QFrame::StyledPanel);
  screen_->setFixedHeight(14 * fontMetrics().height());
  screen_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  size_->setAccessibleName(Tr::tr("Size of the GIF"));
  size_->setWordWrap(true);
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins({});
  layout->addWidget(screen_);
  layout->addWidget(size_);
  delay_.setSingleShot(true);
  delay_.setInterval(200);
  connect(&delay_, &QTimer::timeout, this, &AnimationPreview::make);
  connect(&jobs_, &Jobs::noticed, this, [this](const Notice& notice) {
    if (notice.severity != Notice::Severity::Error) return;
    screen_->clear();
    size_->setText(notice.text);
  });
}

void AnimationPreview::preview(const Animation& animation) {
  animation_ = animation;
  ++requests_;
  jobs_.cancelAll();
  size_->setText(Tr::tr("Making the preview…"));
  delay_.start();
}

void AnimationPreview::make() {
  constexpr Generation kFrames = 120;
  jobs_.start({}, [this, animation = animation_, request = requests_](const Progress& progress) {
    QByteArray gif;
    writeGif([&](std::string_view piece) { gif += QByteArrayView(piece); }, animation, footage_,
             progress, kFrames);
    const double share = std::min(1.0, kFrames / static_cast<double>(animation.frameCount()));
    return [this, gif, share, request] {
      if (request == requests_) play(gif, share);
    };
  });
}

void AnimationPreview::play(const QByteArray& gif, double share) {
  screen_->clear();
  movie_.reset();
  gif_.close();
  gif_.setData(gif);
  gif_.open(QIODevice::ReadOnly);
  QMovie& movie = movie_.emplace(&gif_);
  movie.jumpToFrame(0);
  const QSize whole = movie.currentImage().size();
  movie.setScaledSize(
      whole.scaled(whole.boundedTo(screen_->contentsRect().size()), Qt::KeepAspectRatio));
  screen_->setMovie(&movie);
  movie.start();
  const auto bytes = static_cast<std::uint64_t>(static_cast<double>(gif.size()) / share);
  size_->setText(Tr::tr("%1 × %2 pixels, about %3")
                     .arg(qt(formatSigned(whole.width())), qt(formatSigned(whole.height())),
                          qt(formatBytes(bytes))));
}

}  // namespace lifescope::ui
