#include "app/drawing.h"

#include <QFileInfo>
#include <QFontDatabase>

#include "gpu/os/process.h"

namespace gpulab {
namespace {

// Drops two Qt warnings that are meaningless on the offscreen platform.
void filterOffscreenWarnings(QtMsgType type, const QMessageLogContext& context,
                             const QString& text) {
  if (!text.contains("propagateSizeHints") && !text.contains("XDG_RUNTIME_DIR"))
    std::fprintf(stderr, "%s\n", qPrintable(qFormatLogMessage(type, context, text)));
}

// The path of the bundled fonts' configuration, which only the portable archive has. Empty if it is
// missing or the user has set FONTCONFIG_FILE.
QString bundledFontConfig() {
  const QString path = os::executableFolder() + "/../share/gpulab/fonts.conf";
  return QFileInfo::exists(path) && !qEnvironmentVariableIsSet("FONTCONFIG_FILE") ? path
                                                                                  : QString();
}

}  // namespace

std::unique_ptr<QApplication> makeDrawingApplication(int& argc, char** argv, bool offscreen) {
  if (offscreen) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qInstallMessageHandler(filterOffscreenWarnings);
  }
  const QString fonts = bundledFontConfig();
  if (!fonts.isEmpty()) qputenv("FONTCONFIG_FILE", QFile::encodeName(fonts));
  auto application = std::make_unique<QApplication>(argc, argv);
  // Fontconfig reads the variable once, and the user's own commands must not see it.
  if (!fonts.isEmpty()) {
    QFontDatabase::families();
    qunsetenv("FONTCONFIG_FILE");
  }
  return application;
}

}  // namespace gpulab
