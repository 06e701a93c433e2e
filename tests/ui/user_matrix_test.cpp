#include <QtTest/qtest_widgets.h>
#include <QtTest/qtestkeyboard.h>

#include <QClipboard>
#include <QGuiApplication>
#include <QListWidget>
#include <QMimeData>
#include <QPlainTextEdit>

#include "gpu/required.h"
#include "gpu/results/report_file.h"
#include "tests/support/fake_hardware.h"
#include "tests/support/user.h"

namespace gpulab::test {
namespace {

class UserMatrixInWindow : public testing::Test {
 protected:
  QString copied() {
    user.waitUntilIdle();
    user.click("copyMatrix");
    user.waitUntilIdle();
    return QGuiApplication::clipboard()->text().remove('\r').trimmed();
  }

  NoGpu hardware;
  User user{hardware};
};

TEST_F(UserMatrixInWindow, AMistakeKeepsWhatWasTypedAndTheMendedMatrixIsTransposed) {
  user.chooseFromMenu("matrix");
  user.get<QPlainTextEdit>("matrixText").setPlainText("1 2.50\n3 4\n5");
  user.click("useMatrix");
  user.waitUntilIdle();
  EXPECT_TRUE(user.text("matrixProblem").contains("3")) << user.text("matrixProblem").toStdString();
  user.get<QPlainTextEdit>("matrixText").moveCursor(QTextCursor::End);
  QTest::keyClicks(user.visible("matrixText"), " -6");
  user.click("useMatrix");
  EXPECT_EQ(copied(), "1\t3\t5\n2.50\t4\t-6");
  user.restart();
  user.run();
  EXPECT_EQ(copied(), "1\t3\t5\n2.50\t4\t-6");
}

TEST_F(UserMatrixInWindow, CellsCanBePastedOrDropped) {
  user.chooseExperiment(1);
  user.openPage("data");
  QGuiApplication::clipboard()->setText("1,5\t2\r\n3\t4\r\n");
  user.press(Qt::Key_V, Qt::ControlModifier);
  EXPECT_EQ(copied(), "1,5\t3\n2\t4");
  saveFile("7,8\n", user.path("a.csv"));
  QMimeData dragged;
  dragged.setUrls({QUrl::fromLocalFile(user.path("a.csv"))});
  QDragEnterEvent enter({500, 300}, Qt::CopyAction, &dragged, Qt::LeftButton, {});
  QDropEvent drop({500, 300}, Qt::CopyAction, &dragged, Qt::LeftButton, {});
  QCoreApplication::sendEvent(&user.window(), &enter);
  QCoreApplication::sendEvent(&user.window(), &drop);
  EXPECT_EQ(copied(), "7\n8");
}

TEST_F(UserMatrixInWindow, ALargeFileIsReadOnTheWorkerAndSavedWhole) {
  QByteArray row;
  for (int column = 0; column < 700; ++column) row += QByteArray::number(column) + ',';
  saveFile((row.chopped(1) + '\n').repeated(500), user.path("a.csv"));
  user.window().openFile(user.path("a.csv"));
  EXPECT_TRUE(user.lab().busy() && !user.lab().selection.matrix());
  user.waitUntilIdle();
  user.click("saveMatrix");
  user.answerFileDialog("b.csv");
  user.waitUntilIdle();
  EXPECT_EQ(bytesOf(user.path("b.csv")).trimmed().split('\n').value(699),
            QByteArray("699,").repeated(500).chopped(1));
}

TEST_F(UserMatrixInWindow, TheFileMenuExportsAndRefusesAnUnknownExtension) {
  user.choose("preset", "tiny");
  user.run();
  user.chooseFromMenu("dark");
  user.chooseFromMenu("exportReport");
  user.type("reportName", "<b>Ada");
  user.get<QListWidget>("reportVariants")
      .findItems("Register tiles", Qt::MatchExactly)
      .at(0)
      ->setCheckState(Qt::Unchecked);
  user.click("saveReport");
  user.answerFileDialog("report.pdf");
  const QString report = lettersOfPdf(user.path("report.pdf"));
  for (const char* word :
       {"OpenBLAS", "<b>Ada", "Prediction", "Conclusion", "Kernel:Shared-memorytiles"})
    EXPECT_TRUE(report.contains(word)) << word;
  EXPECT_FALSE(report.contains("Registertiles"));
  EXPECT_TRUE(user.lab().history.report().find("register-tiles"));
  EXPECT_EQ(Theme::currentShade(), Shade::Dark);
  user.chooseFromMenu("exportChart");
  user.answerFileDialog("chart.bmp");
  EXPECT_TRUE(user.text("problem").contains(".svg"));
}

TEST(LabReport, HoldsNeitherASlidesKernelNorALaterTemperature) {
  const FakeHardware hardware;
  User user(hardware);
  user.choose("preset", "tiny");
  user.run();
  const auto exported = [&](const QString& name) {
    EXPECT_TRUE(user.waitFor(
        [&] { return user.window().findChild<QAction*>("exportReport")->isEnabled(); }));
    user.chooseFromMenu("exportReport");
    user.click("saveReport");
    user.answerFileDialog(name);
    return lettersOfPdf(user.path(name));
  };
  EXPECT_FALSE(exported("a.pdf").contains("Notemperature"));
  user.restart();
  user.lab().userKernel.show(std::make_shared<Check>(Runner::run(CheckRequest{
      .file = parseKernelFile(required(starterBeside("vector-add"))), .explained = true})));
  const QString later = exported("b.pdf");
  EXPECT_TRUE(later.contains("Notemperature"));
  EXPECT_FALSE(later.contains("vectorAdd"));
}

}  // namespace
}  // namespace gpulab::test
