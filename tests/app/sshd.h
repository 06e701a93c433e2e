#pragma once

#include <arpa/inet.h>
#include <unistd.h>

#include <QDir>
#include <QTemporaryDir>

#include "gpu/results/report_file.h"
#include "tests/support/helpers.h"

namespace gpulab::test {

// A real sshd on loopback that lets this user in with a key of its own, and shows a banner.
class Sshd {
 public:
  Sshd() {
    for (const char* key : {"host", "user"})
      EXPECT_EQ(QProcess::execute("ssh-keygen",
                                  {"-q", "-t", "ed25519", "-N", "", "-f", folder_.filePath(key)}),
                0);
    saveFile("Authorised users only\n", folder_.filePath("banner"));
    if (geteuid() == 0) QDir().mkpath("/run/sshd");
    QStringList arguments{"-D", "-e", "-f", "/dev/null", "-h", folder_.filePath("host")};
    for (const QString& option : QStringList{
             QString("ListenAddress=127.0.0.1:%1").arg(port_), "PidFile=none", "StrictModes=no",
             "PasswordAuthentication=no", "KbdInteractiveAuthentication=no",
             geteuid() == 0 ? "UsePAM=yes" : "UsePAM=no", "Banner=" + folder_.filePath("banner"),
             "SetEnv=CUDA_VISIBLE_DEVICES=-1 ASAN_OPTIONS=detect_leaks=0",
             "AuthorizedKeysFile=" + folder_.filePath("user.pub")})
      arguments << "-o" << option;
    daemon_.setProcessChannelMode(QProcess::MergedChannels);
    daemon_.start("/usr/sbin/sshd", arguments);
    QByteArray log;
    while (!log.contains("listening") && daemon_.waitForReadyRead()) log += daemon_.readAll();
    EXPECT_TRUE(log.contains("listening")) << log.toStdString();
  }
  ~Sshd() {
    daemon_.kill();
    daemon_.waitForFinished();
  }

  QString command(const char* key = "user") const {
    return QString(
               "ssh -F /dev/null -p %1 -i %2 -o IdentitiesOnly=yes -o "
               "StrictHostKeyChecking=accept-new -o UserKnownHostsFile=%3 127.0.0.1")
        .arg(port_)
        .arg(folder_.filePath(key), folder_.filePath("known"));
  }

 private:
  static int freePort() {
    sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    auto* generic = reinterpret_cast<sockaddr*>(&address);
    socklen_t size = sizeof address;
    const int probe = socket(AF_INET, SOCK_STREAM, 0);
    EXPECT_EQ(bind(probe, generic, size), 0);
    EXPECT_EQ(getsockname(probe, generic, &size), 0);
    close(probe);
    return ntohs(address.sin_port);
  }

  QTemporaryDir folder_;
  int port_ = freePort();
  QProcess daemon_;
};

}  // namespace gpulab::test
