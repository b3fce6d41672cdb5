#include <fmt/format.h>

#include <thread>

#include "net/consensus/messages.h"
#include "net/transport/discovery.h"
#include "net/transport/udp_socket.h"
#include "tools/cli/printing.h"
#include "tools/cli/subcommands.h"

namespace ludo {
namespace {

struct FindFlags {
  std::string bind;
  bool json = false;
};

void print_found(const FoundGame& found, bool json) {
  const Announcement& table = found.announcement;
  if (json) {
    return print_json({{"game", table.game},
                       {"address", to_string(found.address)},
                       {"port", found.address.port},
                       {"name", table.host_name},
                       {"map", table.map_name},
                       {"seats", table.seats},
                       {"taken", table.seats_taken},
                       {"started", table.started},
                       {"password", table.has_password},
                       {"protocol", table.protocol}});
  }
  fmt::print("{:<21}  {:<10} {}: {}{}{}\n", to_string(found.address), table.game, table.host_name,
             table.started ? "under way" : fmt::format("{} of {} seats taken", table.seats_taken, table.seats),
             table.has_password ? ", with a password" : "",
             table.protocol == kProtocolVersion ? "" : ", another version");
}

Exit find_games(const FindFlags& flags) {
  const Result<std::optional<std::uint32_t>> bind = resolve_bind(flags.bind);
  if (!bind) return stop(bind.error());
  if (*bind && local_networks(*bind).empty()) return stop(Error("%1 is not an address of this machine", flags.bind));
  GameFinder finder(*bind);
  std::vector<FoundGame> games = finder.poll();
  for (int round = 0; round < 15; ++round) {  // Long enough to ask four times.
    std::this_thread::sleep_for(std::chrono::milliseconds(100));
    games = finder.poll();
  }
  for (const FoundGame& game : games) print_found(game, flags.json);
  if (games.empty()) tell(i18n("no game was found. If one is open, join it by its address"));
  return Exit::done;
}

}  // namespace

void add_find(Command& root) {
  const auto flags = std::make_shared<FindFlags>();
  Command command = root.subcommand("find", "List the games on the LAN", "ludostep find");
  command.option("--bind", flags->bind, "Look only on the network of this address").value_name("ADDRESS");
  command.json_flag(flags->json);
  command.action([flags] { return find_games(*flags); });
}

}  // namespace ludo
