// The programs of tests/cases/programs, against what they did on an H100.
#include "tests/app/programs.h"

namespace gpulab::test {
namespace {

constexpr auto programCases = SOURCE_DIR "/tests/cases/programs/";

QJsonObject caseFile(const QString& name) {
  return QJsonDocument::fromJson(bytesOf(programCases + name)).object();
}
QString quotedCase(const QString& name) { return '"' + (programCases + name) + '"'; }

std::string caseName(const testing::TestParamInfo<QString>& info) {
  return QString(info.param).replace('-', '_').replace('.', '_').toStdString();
}

class ProgramCase : public Programs, public testing::WithParamInterface<QString> {};
class RightProgram : public ProgramCase {};
class WrongProgram : public ProgramCase {};
class RuntimeCalls : public ProgramCase {};

TEST_P(RightProgram, PrintsWhatTheH100Printed) {
  const QJsonObject expected = caseFile("right/h100.json")[GetParam()].toObject();
  exec(quotedCase("right/" + GetParam() + ".cu"));
  EXPECT_EQ(output(), expected["stdout"].toString());
  EXPECT_EQ(printed()["exit"], expected["exit"]);
  EXPECT_EQ(listed(), GetParam() == "bad-launch-errors"
                          ? "invalid-launch 19, invalid-launch 21, invalid-launch 23, "
                            "invalid-launch 25, invalid-launch 27, invalid-launch 29"
                          : "");
  EXPECT_EQ(listed("warnings"), "");
}
INSTANTIATE_TEST_SUITE_P(All, RightProgram, testing::ValuesIn(caseFile("right/h100.json").keys()),
                         caseName);

TEST_P(WrongProgram, IsFoundAndItsTwinIsClean) {
  const QJsonObject expected = caseFile("wrong/expected.json")[GetParam()].toObject();
  EXPECT_LE(exec(quotedCase("wrong/" + GetParam() + ".cu")), 1);
  const QJsonValue first = printed()[expected["kind"] == "warning" ? "warnings" : "findings"][0];
  EXPECT_EQ(first["kind"], expected["kind"]);
  EXPECT_TRUE(expected["lines"].toArray().contains(first["line"])) << first["line"].toInt();

  EXPECT_EQ(exec(quotedCase("wrong/" + GetParam() + ".fixed.cu")), 0);
  EXPECT_EQ(output(), expected["fixed_stdout"].toString());
  EXPECT_EQ(listed() + listed("warnings"), "");
}
INSTANTIATE_TEST_SUITE_P(All, WrongProgram,
                         testing::ValuesIn(caseFile("wrong/expected.json").keys()), caseName);

// NAME.out is what NAME.cu printed, and NAME.X.out what it printed with the argument X.
TEST_P(RuntimeCalls, AnswerAsOnTheH100) {
  exec(quotedCase("runtime/" + GetParam().section('.', 0, 0) + ".cu"),
       GetParam().section('.', 1, -2));
  EXPECT_EQ(output(), QString(bytesOf(programCases + ("runtime/" + GetParam()))));
}
INSTANTIATE_TEST_SUITE_P(
    All, RuntimeCalls,
    testing::ValuesIn(QDir(programCases + QString("runtime")).entryList({"*.out"})), caseName);

}  // namespace
}  // namespace gpulab::test
