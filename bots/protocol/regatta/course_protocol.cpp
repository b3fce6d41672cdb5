#include "bots/protocol/protocol.h"
#include "core/serialize/byte_archive.h"
#include "formats/regatta/course_messages.h"

namespace ludo::regatta {

ByteView java_host_jar();

namespace {

static_assert(std::same_as<Versions, VersionList<Regatta>>,
              "The course protocol must read the view, and write the orders, of each version of the rules.");

std::string course_question(const AnyMatch& match, Seat seat, bool first) {
  const Scene scene = match.scene(Viewpoint::of(seat));
  const View& view = std::any_cast<const SceneOf<Regatta>&>(scene.content).view;
  return (first ? init_game_message(view) + "\n" : "") + next_round_message(view) + "\n";
}

Result<Bytes> read_course_answer(const AnyMatch& /*match*/, std::string_view line) {
  const Result<Order> order = read_reply(line);
  LUDO_TRY(order);
  return encode(*order);
}

}  // namespace

const Protocol& protocol() {
  static const JavaHost host{java_host_jar(), "ludostep.CockpitHost"};
  static const Protocol course{course_question, read_course_answer, R"([{"sailorId":0,"type":"OAR"}])", &host};
  return course;
}

}  // namespace ludo::regatta
