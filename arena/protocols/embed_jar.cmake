# cmake -DGAME=name -DJAR=file -DOUTPUT=file.cpp -P embed_jar.cmake: defines GAME::java_host_jar(), empty without a JAR.
set(bytes "")
if(JAR)
  file(READ ${JAR} bytes HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
endif()
file(WRITE ${OUTPUT} "// Made by arena/protocols/embed_jar.cmake.
#include <string_view>

namespace ludo::${GAME} {
std::string_view java_host_jar() {
  using namespace std::string_view_literals;
  return \"${bytes}\"sv;
}
}  // namespace ludo::${GAME}
")
