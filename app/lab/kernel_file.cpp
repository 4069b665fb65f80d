#include "app/lab/kernel_file.hpp"

#include <QAbstractButton>
#include <QFileInfo>

#include "app/document/opening.hpp"
#include "app/settings/settings.hpp"
#include "app/widgets/questions.hpp"
#include "app/widgets/text.hpp"
#include "core/formats/text_file.hpp"

namespace lifescope::ui {
namespace {

/// Empty if it cannot be read. It has the spaces that the editor gives back.
std::optional<QString> textIn(const QString& path) {
  try {
    const lab::Spec spec = lab::Spec::fromFiles({nativePath(path)}, false);
    return spec.sources.empty()
               ? std::nullopt
               : std::optional(QTextDocument(qt(spec.sources.front().text)).toPlainText());
  } catch (const Error&) {
    return std::nullopt;
  }
}

}  // namespace

KernelFile::KernelFile(CodeEditor& editor, Jobs& jobs) : editor_(editor), jobs_(jobs) {
  const Settings::KernelDraft draft = slot_.draft();
  if (draft.name.isEmpty()) {
    showExample(lab::examples().front());
  } else {
    show(draft.text, draft.name, draft.path);
    savedText_ = draft.savedText;
  }
  if (!path_.isEmpty() && !modified()) {
    jobs_.start(Tr::tr("Opening the kernel"), [this, path = path_](const Progress& /*progress*/) {
      return [this, path, text = textIn(path)] {
        if (text && path == path_ && !modified()) show(*text, name_, path);
      };
    });
  }
  draftDelay_.setSingleShot(true);
  connect(&draftDelay_, &QTimer::timeout, this, &KernelFile::keepDraft);
  connect(editor.document(), &QTextDocument::contentsChanged, this, &KernelFile::changed);
  connect(this, &KernelFile::changed, this, [this] {
    if (!draftDelay_.isActive()) draftDelay_.start(std::chrono::seconds(1));
  });
}

KernelFile::~KernelFile() {
  if (draftDelay_.isActive()) keepDraft();
}

void KernelFile::keepDraft() {
  slot_.keep(binary_.empty()
                 ? Settings::KernelDraft{editor_.toPlainText(), name_, path_, savedText_}
                 : Settings::KernelDraft{});
}

QString KernelFile::title() const {
  return name_ + (modified() ? " *" : "");
}

lab::Spec KernelFile::spec() const {
  const std::string text = editor_.toPlainText().toStdString();
  return {{{name_.toStdString(), text}},
          binary_,
          lab::Settings::in(text),
          nativePath(path_).parent_path()};
}

void KernelFile::setSettings(const lab::Settings& settings) {
  const std::string text = editor_.toPlainText().toStdString();
  const std::string_view old = lab::Settings::lineIn(text);
  if (old.empty() && settings != lab::Settings())
    settings.inferred() ? editor_.appendLine(qt(settings.line()))
                        : editor_.replaceLine({}, qt(settings.line()));
  if (!old.empty() && old != settings.line())
    editor_.replaceLine(static_cast<int>(std::count(text.data(), old.data(), '\n')),
                        qt(settings.line()));
}

void KernelFile::show(const QString& text, const QString& name, const QString& path,
                      const std::string& binary) {
  name_ = name;
  path_ = path;
  binary_ = binary;
  editor_.setPlainText(text);
  editor_.setRemarks({});
  editor_.setReadOnly(!binary.empty());
  savedText_ = editor_.toPlainText();
  Q_EMIT changed();
  Q_EMIT replaced();
}

void KernelFile::unlessChangesAreLost(const std::function<void()>& proceed) {
  if (!modified()) {
    proceed();
    return;
  }
  const auto answered = [this, proceed](int answer) {
    if (answer == QMessageBox::Save) save([this, proceed] { unlessChangesAreLost(proceed); });
    if (answer != QMessageBox::Discard) return;
    show(QString(savedText_), name_, path_);
    proceed();
  };
  ask(*editor_.window(), *this, Tr::tr("Unsaved Kernel"),
      Tr::tr("Save your changes to %1?").arg(name_),
      QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, answered)
      ->button(QMessageBox::Discard)
      ->setText(Tr::tr("&Discard"));
}

void KernelFile::showExample(const lab::Example& example) {
  unlessChangesAreLost([this, example] { show(qt(example.text), qt(example.file), {}); });
}

void KernelFile::open() {
  const auto read = [this](const QString& path, const Progress& /*progress*/) {
    return [this, path, spec = lab::Spec::fromFiles({nativePath(path)}, false)] {
      unlessChangesAreLost([this, path, spec] {
        const QString name = QFileInfo(path).fileName();
        if (spec.binary.empty()) {
          show(qt(spec.sources.at(0).text), name, path);
        } else {
          show("// " + Tr::tr("This kernel is a saved binary, and has no source to edit.") + "\n" +
                   qt(spec.settings.line()) + "\n",
               name, {}, spec.binary);
        }
      });
    };
  };
  askForFiles(*editor_.window(), *this, Tr::tr("Open a Kernel"),
              {Tr::tr("Kernels and their binaries (*.cl *.bin)"), Tr::tr("All files (*)")},
              QFileDialog::ExistingFile, [this, read](const QStringList& paths) {
                jobs_.start(Tr::tr("Opening the kernel"), std::bind_front(read, paths.front()));
              });
}

void KernelFile::save(const std::function<void()>& then) {
  path_.isEmpty() ? saveAs(then) : write(path_, false, then);
}

void KernelFile::saveAs(const std::function<void()>& then) {
  if (!binary_.empty()) return;
  askWhereToSave(*editor_.window(), *this, Tr::tr("Save the Kernel"), {Tr::tr("OpenCL C (*.cl)")},
                 name_, [this, then](const QString& path) { write(path, true, then); });
}

void KernelFile::write(const QString& path, bool overwrite, const std::function<void()>& then) {
  jobs_.start(
      Tr::tr("Saving the kernel"),
      [this, path, overwrite, then, name = name_, known = savedText_,
       text = editor_.toPlainText()](const Progress& /*progress*/) -> std::function<void()> {
        if (!overwrite && textIn(path).value_or(known) != known) {
          return [this, path, then] {
            ask(*editor_.window(), *this, Tr::tr("The File Has Changed"),
                Tr::tr("Another program has changed %1. Save over its changes?").arg(name_),
                QMessageBox::Save | QMessageBox::Cancel,
                [this, path, then](int answer) {
                  if (answer == QMessageBox::Save) write(path, true, then);
                })
                ->setDefaultButton(QMessageBox::Cancel);
          };
        }
        formats::writeBytes(nativePath(path), text.toStdString());
        return [this, path, then, name, text] {
          if (name != name_) return;  // another has been opened meanwhile
          name_ = QFileInfo(path).fileName();
          path_ = path;
          savedText_ = text;
          Q_EMIT changed();
          Q_EMIT saved();
          if (then) then();
        };
      });
}

}  // namespace lifescope::ui
