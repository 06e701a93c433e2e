#include "gpu/compiler/slips.h"

#include <QRegularExpression>

namespace gpulab::compiler {

Details commonMistakeBehind(const QString& message, const QString& context) {
  static const QRegularExpression wrongType("uint3|dim3|no operator|must have");
  static const QRegularExpression bareIndex(
      R"(\b(threadIdx|blockIdx|blockDim|gridDim)\b(?!\s*\.))");
  if (const auto index = bareIndex.match(context); index.hasMatch() && message.contains(wrongType))
    return {{key::missingAxis, index.captured(1)}};

  // An atomic takes a pointer first, and an allocation a pointer to a pointer.
  static const QRegularExpression call(
      R"re(function "(atomic\w+|cudaMalloc\w*)".*?argument types are: \(([^,)]*))re",
      QRegularExpression::DotMatchesEverythingOption);
  const auto match = call.match(message + context);
  if (match.hasMatch() &&
      match.captured(2).count('*') == (match.captured(1).startsWith('a') ? 0 : 1))
    return {{key::missingAddress, match.captured(1)}};

  if (message == "texture is not a template") return {{key::textureReference, true}};

  static const QRegularExpression undeclared(R"re(^identifier "(\w+)" is undefined$)re");
  // A long name is more likely one of CUDA's or a library's than a variable that was mistyped.
  constexpr int longestUserName = 8;
  if (const QString name = undeclared.match(message).captured(1);
      !name.isEmpty() && name.size() <= longestUserName)
    return {{key::undeclared, name}};
  return {};
}

}  // namespace gpulab::compiler
