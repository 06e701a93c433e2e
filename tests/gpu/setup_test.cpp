#include <QCryptographicHash>
#include <QDir>
#include <QTemporaryDir>

#include "gpu/setup/install.h"
#include "tests/support/class_files.h"

namespace gpulab::test {
namespace {

// Two small wheels in a folder, which the real pip is told to use in place of the network.
class Setup : public testing::Test {
 protected:
  void SetUp() override {
    QDir().mkpath(shelf_);
    qputenv("PIP_NO_INDEX", "1");
    qputenv("PIP_FIND_LINKS", QFile::encodeName(shelf_));
    packages_ = {makeWheel("tools", "kit/bin/tool"), makeWheel("maths", "kit/lib/libmaths.so.13")};
  }

  setup::Package makeWheel(const QByteArray& name, const QByteArray& content) const {
    const QString file = name + "-1.0-py3-none-manylinux_2_27_x86_64.whl";
    const QByteArray about = name + "-1.0.dist-info/";
    writeZip(shelf_ + file,
             {{content, name},
              {about + "METADATA", "Metadata-Version: 2.1\nName: " + name + "\nVersion: 1.0\n"},
              {about + "WHEEL", "Wheel-Version: 1.0\n"}});
    const QByteArray bytes = bytesOf(shelf_ + file);
    return {.file = file,
            .bytes = bytes.size(),
            .sha256 = QCryptographicHash::hash(bytes, QCryptographicHash::Sha256)};
  }

  QList<setup::Package> missing() const { return setup::missingOf(packages_, home_); }
  void install(const QString& from = {}, const Stop& stop = {}) {
    setup::install(
        missing(), home_, from, [this](const setup::Progress& now) { last_ = now; }, stop);
  }

  QTemporaryDir scratch_;
  QString shelf_ = scratch_.filePath("shelf/"), home_ = scratch_.filePath("дом 1");
  QList<setup::Package> packages_;
  setup::Progress last_;
};

TEST_F(Setup, UnpacksProgramsThatRunAndLibrariesThatLink) {
  install();
  EXPECT_TRUE(missing().isEmpty());
  EXPECT_TRUE(QFileInfo(home_ + "/kit/bin/tool").isExecutable());
  EXPECT_EQ(bytesOf(home_ + "/kit/lib64/libmaths.so"), "maths");
  EXPECT_EQ(last_.bytes, setup::bytesOf(packages_));
  EXPECT_TRUE(QDir(home_ + "/downloads").isEmpty());
}

TEST_F(Setup, GoesOnWhereABrokenDownloadEnded) {
  const QString second = shelf_ + packages_[1].file;
  ASSERT_TRUE(QFile::rename(second, second + ".away"));
  const Problem problem = problemOf([&] { install(); });
  EXPECT_EQ(problem.code, Code::DownloadFailed);
  EXPECT_EQ(problem.details.get(key::package), "maths");

  ASSERT_TRUE(QFile::rename(second + ".away", second));
  ASSERT_TRUE(QFile::remove(shelf_ + packages_[0].file));
  install();
  EXPECT_TRUE(missing().isEmpty());
}

TEST_F(Setup, UnpacksNothingWithAnotherChecksum) {
  packages_[0].sha256 = packages_[1].sha256;
  for (const QString& from : {QString(), shelf_}) {
    EXPECT_EQ(problemOf([&] { install(from); }).code, Code::WrongChecksum);
    EXPECT_FALSE(QFileInfo::exists(home_ + "/kit"));
  }
}

TEST_F(Setup, AClassroomInstallsFromASavedFolder) {
  const QString stick = scratch_.filePath("stick");
  setup::save(packages_, stick, [](const setup::Progress&) {}, {});
  ASSERT_TRUE(QDir(shelf_).removeRecursively());
  EXPECT_EQ(problemOf([&] { install(shelf_); }).code, Code::NoPackageFile);
  install(stick);
  EXPECT_TRUE(missing().isEmpty());
  EXPECT_EQ(QDir(stick).entryList(QDir::AllEntries | QDir::NoDotAndDotDot).size(), 2);
}

TEST_F(Setup, AStoppedPackageDoesNotCountAsInstalled) {
  const std::stop_source source;
  source.request_stop();
  EXPECT_THROW(install({}, source.get_token()), Stopped);
  EXPECT_EQ(missing().size(), 2);
  EXPECT_TRUE(QDir(home_ + "/downloads").isEmpty());
}

TEST(SetupList, EveryPartHasPackagesWithSizesAndChecksums) {
  for (const QString& part : setup::parts()) {
    const QList<setup::Package> packages = setup::packagesOf({part});
    EXPECT_FALSE(packages.isEmpty());
    for (const setup::Package& package : packages) {
      EXPECT_GT(package.bytes, 0);
      EXPECT_EQ(package.sha256.size(), 32);
    }
  }
}

}  // namespace
}  // namespace gpulab::test
