#include <gtest/gtest.h>

#include <QApplication>
#include <iostream>

#include "app/widgets/translation.hpp"

int main(int argc, char** argv) {
  qputenv("QT_QPA_PLATFORM", "offscreen");
  qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString& message) {
    // The offscreen platform says this at every window.
    if (!message.startsWith("This plugin does not support"))
      std::cerr << message.toStdString() << '\n';
  });
  testing::InitGoogleTest(&argc, argv);
  const QApplication application(argc, argv);
  lifescope::ui::installTranslations({});
  return RUN_ALL_TESTS();
}
