#include "app/manual/manual_dialog.hpp"

#include <QDialog>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QListWidget>
#include <QPushButton>

#include "app/manual/manual_browser.hpp"
#include "app/widgets/search_field.hpp"
#include "app/widgets/text.hpp"

namespace lifescope::ui {
namespace {

constexpr const char* kManualName = "manual";

class ManualDialog : public QDialog {
 public:
  explicit ManualDialog(QWidget& parent) : QDialog(&parent) {
    setObjectName(kManualName);
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(Tr::tr("Manual"));
    list_->setAccessibleName(Tr::tr("Pages"));
    list_->setWordWrap(true);
    list_->setSpacing(2);
    for (const QUrl& page : pages_)
      list_->addItem(markdownOf(page).section('\n', 0, 0).section(' ', 1));
    search_->leadTo(*list_);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->button(QDialogButtonBox::Close)->setAutoDefault(false);
    QPushButton* back = buttons->addButton(Tr::tr("&Back"), QDialogButtonBox::ResetRole);
    back->setAutoDefault(false);
    back->setEnabled(false);

    auto* layout = new QGridLayout(this);
    layout->addWidget(search_, 0, 0);
    layout->addWidget(list_, 1, 0);
    layout->addWidget(nothing_, 1, 0, Qt::AlignCenter);
    nothing_->hide();
    layout->addWidget(browser_, 0, 1, 2, 1);
    layout->addWidget(buttons, 2, 0, 1, 2);
    layout->setColumnStretch(0, 1);
    layout->setColumnStretch(1, 4);
    resize(QSize(1000, 760).boundedTo(parent.size()));

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::close);
    connect(back, &QPushButton::clicked, browser_, &QTextBrowser::backward);
    connect(browser_, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);
    connect(browser_, &QTextBrowser::sourceChanged, this, [this](const QUrl& page) {
      const QSignalBlocker quiet(list_);
      list_->setCurrentRow(static_cast<int>(pages_.indexOf(page.adjusted(QUrl::RemoveFragment))));
    });
    connect(list_, &QListWidget::currentRowChanged, this, [this](int row) {
      if (row < 0) return;
      browser_->setSource(pages_[row]);
      browser_->showNext(search_->text());
    });
    connect(search_, &QLineEdit::textChanged, this, &ManualDialog::filter);
    connect(search_, &QLineEdit::returnPressed, this, &ManualDialog::findNext);
    list_->setCurrentRow(0);
  }

 private:
  void filter(const QString& words) {
    bool isFound = false;
    for (int row = 0; row < list_->count(); ++row) {
      list_->setRowHidden(row, !markdownOf(pages_[row]).contains(words, Qt::CaseInsensitive));
      isFound = isFound || !list_->isRowHidden(row);
    }
    nothing_->setVisible(!isFound);
    if (words.isEmpty()) return;
    browser_->moveCursor(QTextCursor::Start);
    findNext();
  }

  /// On this page, or else on the next that has it.
  void findNext() {
    if (browser_->showNext(search_->text())) return;
    for (int step = 1; step <= list_->count(); ++step) {
      const int row = (list_->currentRow() + step) % list_->count();
      if (list_->isRowHidden(row)) continue;
      list_->setCurrentRow(row);
      browser_->moveCursor(QTextCursor::Start);
      browser_->showNext(search_->text());
      return;
    }
  }

  QList<QUrl> pages_ = manualPages();
  SearchField* search_ = new SearchField(Tr::tr("Search the manual"));
  QListWidget* list_ = new QListWidget;
  QLabel* nothing_ = plainLabel(Tr::tr("No page has that."));
  ManualBrowser* browser_ = new ManualBrowser;
};

}  // namespace

void showManual(QWidget& parent) {
  auto* dialog = parent.findChild<QDialog*>(kManualName);
  if (dialog == nullptr) dialog = new ManualDialog(parent);
  dialog->show();
  dialog->raise();
  dialog->activateWindow();
}

}  // namespace lifescope::ui
