#include "app/lab/lab_panel.hpp"

#include <QVBoxLayout>
#include <utility>

#include "app/theme/theme.hpp"
#include "app/widgets/actions.hpp"
#include "app/widgets/keys.hpp"
#include "app/widgets/menu_button.hpp"
#include "app/widgets/questions.hpp"
#include "app/widgets/text.hpp"
#include "core/formats/text_file.hpp"

namespace lifescope::ui {

LabPanel::LabPanel(Jobs& jobs, StartTiming startTiming)
    : jobs_(jobs), startTiming_(std::move(startTiming)), title_(plainLabel()) {
  addActions();
  arrange();
  connect(editor_, &CodeEditor::openRequested, &file_, &KernelFile::open);
  connect(editor_, &CodeEditor::saveRequested, &file_, [this] { file_.save(); });
  connect(result_, &ResultView::placeChosen, editor_, &CodeEditor::goTo);
  connect(&file_, &KernelFile::changed, this, &LabPanel::showTitle);
  connect(&file_, &KernelFile::replaced, this, [this] {
    result_->clear();
    times_->clear();
    locals_->clear();
  });
  setFocusProxy(editor_);
  showTitle();
}

void LabPanel::addActions() {
  const auto add = [this](QMenu* menu, const ActionText& text, const std::function<void()>& act) {
    return ui::addAction(menu, text, [this, act] {
      Q_EMIT wanted();
      act();
    });
  };
  menu_->setToolTipsVisible(true);
  trialActions_ = {
      add(menu_,
          {"lab-check", Tr::tr("&Check"), "F7",
           Tr::tr("Build the kernel, compare its cells with the reference's, and time it")},
          [this] { check(false); }),
      add(menu_,
          {"lab-sweep", Tr::tr("S&weep"), "Shift+F7",
           Tr::tr("Check and time the kernel in work-groups of each usual size")},
          [this] { sweep(); }),
      add(menu_,
          {"lab-drive-board", Tr::tr("&Drive the Board"), "F8",
           Tr::tr("Check the kernel, and if it passes let it step the board")},
          [this] { check(true); })};
  settings_ = add(menu_,
                  {"lab-settings", Tr::tr("S&ettings…"), "Ctrl+F7",
                   Tr::tr("The kernel's name, layout, work sizes and build options")},
                  [this] { editSettings(); });
  fileMenu_ = addSubmenu(menu_, Tr::tr("Kernel &File"));
  for (const lab::Example& example : lab::examples()) {
    add(fileMenu_,
        {"lab-example-" + qt(example.file.substr(0, 1)),
         Tr::tr("Example &%1: %2").arg(qt(example.file.substr(0, 1)), qt(example.title)), "",
         Tr::tr("Open this bundled kernel")},
        [this, example] { file_.showExample(example); });
  }
  fileMenu_->addSeparator();
  add(fileMenu_,
      {"lab-open-kernel-or-binary", Tr::tr("&Open a Kernel or Binary…"), "",
       Tr::tr("Also Ctrl+O in the editor")},
      [this] { file_.open(); });
  add(fileMenu_,
      {"lab-save-kernel", Tr::tr("&Save the Kernel"), "", Tr::tr("Also Ctrl+S in the editor")},
      [this] { file_.save(); });
  add(fileMenu_,
      {"lab-save-kernel-as", Tr::tr("Save the Kernel &As…"), "",
       Tr::tr("Save the source under another name")},
      [this] { file_.saveAs(); });
  add(fileMenu_,
      {"lab-save-binary", Tr::tr("Save the &Binary…"), "",
       Tr::tr("Build it, and save what the driver made for this device")},
      [this] { saveBinary(); });
}

void LabPanel::arrange() {
  auto* bar = new QHBoxLayout;
  bar->setContentsMargins(4, 3, 4, 3);
  bar->setSpacing(4);
  bar->addWidget(menuButton(Tr::tr("File"), Tr::tr("Kernel file"),
                            Tr::tr("Examples, and opening and saving"), fileMenu_));
  title_->setAccessibleName(Tr::tr("Kernel name"));
  title_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  title_->setIndent(4);
  bar->addWidget(title_, 1);
  device_->setAccessibleName(Tr::tr("Lab device"));
  device_->setToolTip(Tr::tr("The device that the kernel is tried on"));
  device_->setPlaceholderText(Tr::tr("No device"));
  device_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
  device_->setMinimumContentsLength(18);
  device_->setFocusPolicy(Qt::TabFocus);
  keepPopupKeys(*device_);
  bar->addWidget(device_);
  for (QAction* action : QList{settings_} + trialActions_) bar->addWidget(actionButton(action));

  pages_->setDocumentMode(true);
  pages_->addTab(result_, Tr::tr("Result"));
  pages_->addTab(times_, Tr::tr("Times"));
  pages_->addTab(locals_, Tr::tr("Local Sizes"));
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins({});
  layout->setSpacing(0);
  layout->addLayout(bar);
  layout->addWidget(editor_, 1);
}

void LabPanel::setDevices(const drivers::Inventory& inventory) {
  inventory_ = inventory;
  for (const drivers::Device& device : inventory.usable)
    device_->addItem(dotOf(deviceColour(device.ordinal())), nameOf(EngineId::on(device)),
                     qt(device.id()));
  device_->setCurrentIndex(0);
}

void LabPanel::showTitle() {
  title_->setText(file_.title());
}

std::optional<lab::Trial> LabPanel::trial() {
  try {
    if (device_->count() == 0)
      throw Error(Tr::tr("the lab needs an OpenCL device. The Devices panel says why there is none")
                      .toStdString());
    const drivers::Device device = inventory_.find(device_->currentData().toString().toStdString());
    return lab::Trial{file_.spec(), device, conditions_.size.value_or(lab::usualSize(device)),
                      static_cast<double>(conditions_.timeoutSeconds)};
  } catch (const Error& error) {
    result_->showMessage(sentence(error.what()), true);
    pages_->setCurrentWidget(result_);
    return std::nullopt;
  }
}

bool LabPanel::start(const QString& label, const Jobs::Work& work) {
  const auto reported = [this, work](const Progress& progress) -> std::function<void()> {
    try {
      return work(progress);
    } catch (const std::exception& failure) {
      return [this, message = sentence(messageOf(failure))] {
        result_->showMessage(message, true);
        pages_->setCurrentWidget(result_);
      };
    }
  };
  return startTiming_(label, reported).has_value();
}

void LabPanel::check(bool thenDrive) {
  const std::optional<lab::Trial> wanted = trial();
  if (!wanted) return;
  const bool started = start(
      Tr::tr("Checking the kernel"), [this, thenDrive, trial = *wanted](const Progress& progress) {
        return [this, thenDrive, trial, verdict = trial.run(true, progress)] {
          result_->showVerdict(verdict, trial.spec);
          times_->plot(verdict.timings, trial.device);
          const bool passed = verdict.status == lab::Status::Correct;
          if (!passed || pages_->currentWidget() == locals_) pages_->setCurrentWidget(result_);
          if (passed && thenDrive) Q_EMIT driveRequested(trial, verdict);
        };
      });
  if (!started) return;
  result_->showMessage(Tr::tr("Building and checking…"), false);
  locals_->clear();
}

void LabPanel::sweep() {
  const std::optional<lab::Trial> wanted = trial();
  if (!wanted) return;
  start(Tr::tr("Sweeping the local sizes"), [this, trial = *wanted](const Progress& progress) {
    const lab::Verdict verdict = trial.run(false, {.stop = progress.stop});
    const bool builds =
        verdict.status != lab::Status::BuildFailed && verdict.status != lab::Status::TimedOut;
    return [this, trial, verdict,
            candidates = builds ? trial.sweep(progress) : std::vector<lab::Trial::Candidate>{}] {
      result_->showVerdict(verdict, trial.spec);
      candidates.empty() ? locals_->clear() : locals_->plot(candidates);
      pages_->setCurrentWidget(
          verdict.status != lab::Status::Correct ? static_cast<QWidget*>(result_) : locals_);
    };
  });
}

void LabPanel::saveBinary() {
  const std::optional<lab::Trial> wanted = trial();
  if (!wanted) return;
  askWhereToSave(
      *window(), *this, Tr::tr("Save the Binary"), {Tr::tr("Program binaries (*.bin)")},
      qt(wanted->spec.sources.front().name), [this, trial = *wanted](const QString& path) {
        start(Tr::tr("Saving the binary"), [this, trial, path](const Progress& progress) {
          formats::writeBytes(nativePath(path), trial.savedBinary(progress));
          return [this, path] { result_->showMessage(Tr::tr("Saved as %1.").arg(path), false); };
        });
      });
}

void LabPanel::editSettings() {
  lab::Settings settings;
  try {
    settings = file_.spec().settings;
  } catch (const Error& error) {
    result_->showMessage(sentence(error.what()), true);  // and the dialog starts from the defaults
  }
  askForLaunch(*this, settings, conditions_,
               [this](const lab::Settings& chosen, const LabConditions& conditions) {
                 conditions_ = conditions;
                 file_.setSettings(chosen);
               });
}

}  // namespace lifescope::ui
