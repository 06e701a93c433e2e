// Sample submissions for the vector-add exercise, and a Moodle download and worksheet made of them.
#pragma once

#include <zip.h>

#include "tests/support/helpers.h"

namespace gpulab::test {

constexpr auto rightSum = R"(__global__ void add(const float* a, const float* b, float* c, int n) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) c[i] = a[i] + b[i];
})";

// Lacks the bounds check, so it is right only if n is a multiple of the block size. One of the
// exercise's five sizes is.
inline QByteArray unguardedSum() { return QByteArray(rightSum).replace("if (i < n) ", ""); }

using ZipEntries = QList<std::pair<QByteArray, QByteArray>>;

inline void writeZip(const QString& path, const ZipEntries& entries) {
  zip_t* archive = zip_open(qPrintable(path), ZIP_CREATE | ZIP_TRUNCATE, nullptr);
  for (const auto& [name, contents] : entries)
    EXPECT_GE(
        zip_file_add(archive, name, zip_source_buffer(archive, contents.data(), contents.size(), 0),
                     ZIP_FL_ENC_GUESS),
        0);
  EXPECT_EQ(zip_close(archive), 0);
}

inline ZipEntries moodleDownload() {
  return {{"Student A_11_assignsubmission_file/add.cu", rightSum},
          {"Student A_11_assignsubmission_file/draft.cu", "__global__ void"},
          {"学生 B_12_assignsubmission_file_/add.cu", unguardedSum() + " // <script>"},
          {"Студент C_13_assignsubmission_file/report.pdf", "%PDF"}};
}

constexpr auto moodleWorksheet =
    "\xEF\xBB\xBFIdentifier,\"Full name\",Status,Grade,\"Maximum Grade\",\"Grade can be "
    "changed\",\"Last modified (grade)\",\"Feedback comments\"\n"
    "\"Participant 11\",\"Student A\",Submitted,,20.00,Yes,-,\"Good,\nand \"\"early\"\"\"\n"
    "\"Participant 12\",\"学生 B\",Submitted,,20.00,Yes,-,\n"
    "\"Participant 13\",\"Студент C\",Submitted,,20.00,Yes,-,\n"
    "\"Participant 14\",=D(),\"No submission\",,20.00,Yes,-,\n";

}  // namespace gpulab::test
