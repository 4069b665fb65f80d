#pragma once

#include <QObject>
#include <QTimer>

#include "app/jobs/jobs.hpp"
#include "app/lab/code_editor.hpp"
#include "app/lab/draft_slot.hpp"
#include "core/lab/examples.hpp"
#include "core/lab/spec.hpp"

namespace lifescope::ui {

/// What the editor holds, and its file. The text is also kept as a draft a moment after each
/// change, and comes back at the next start, even after a crash.
class KernelFile : public QObject {
  Q_OBJECT

 public:
  KernelFile(CodeEditor& editor, Jobs& jobs);
  ~KernelFile() override;

  /// The name, with a star if there are unsaved changes.
  QString title() const;
  /// Throws Error if the settings line is wrong.
  lab::Spec spec() const;
  /// An inferred line that is new goes at the end, where it moves no other.
  void setSettings(const lab::Settings& settings);
  /// Its path or, if it has none, its name.
  QString identity() const { return path_.isEmpty() ? name_ : path_; }
  bool isBinary() const { return !binary_.empty(); }

  /// These two first ask about unsaved changes. The first takes a source or a saved binary.
  void open();
  void showExample(const lab::Example& example);
  void save(const std::function<void()>& then = {});
  void saveAs(const std::function<void()>& then = {});
  bool modified() const { return binary_.empty() && editor_.toPlainText() != savedText_; }
  /// Calls `proceed` once there are no unsaved changes, unless the user cancels.
  void unlessChangesAreLost(const std::function<void()>& proceed);

 Q_SIGNALS:
  /// The text, the name or whether it is saved.
  void changed();
  /// It is another kernel now.
  void replaced();
  void saved();

 private:
  void show(const QString& text, const QString& name, const QString& path,
            const std::string& binary = {});
  /// Unless it may `overwrite`, it asks first if the file is not as it was last read or saved.
  void write(const QString& path, bool overwrite, const std::function<void()>& then);
  void keepDraft();

  CodeEditor& editor_;
  Jobs& jobs_;
  QString name_;
  QString path_;  // empty for an example or a binary
  QString savedText_;
  std::string binary_;
  DraftSlot slot_;
  QTimer draftDelay_;
};

}  // namespace lifescope::ui
