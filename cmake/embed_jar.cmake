# cmake -DGAME=name -DJAR=file -DOUTPUT=file.cpp -P embed_jar.cmake: defines GAME::java_host_jar().
file(READ ${JAR} bytes HEX)
string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
file(WRITE ${OUTPUT} "// Made by cmake/embed_jar.cmake.
#include <string_view>

namespace ludo::${GAME} {
std::string_view java_host_jar() {
  using namespace std::string_view_literals;
  return \"${bytes}\"sv;
}
}  // namespace ludo::${GAME}
")
