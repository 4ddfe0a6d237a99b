#include "app/cli/network_arguments.hpp"

#include <array>
#include <tuple>

#include "base/formats/read_values.hpp"
#include "base/text/translate.hpp"
#include "game/model/seat_bots.hpp"
#include "game/model/seats.hpp"
#include "online/addresses.hpp"
#include "online/table_code.hpp"
#include "rules/words.hpp"
#include "session/output.hpp"

namespace ludo {
namespace {

Result<TableOptions> read_table_options(const TableOptionArguments& arguments) {
  TableOptions options;
  for (const std::string& list : arguments.allow) {
    for (const std::string_view word : split(list, ',')) {
      const auto aid = read_choice(word, std::array<std::string_view, 2>{"hints", "undo"});
      if (!aid) return failed_at("--allow", aid.error());
      (*aid == 0 ? options.hints : options.undo) = true;
    }
  }
  for (const auto& [flag, word, least, seconds] :
       {std::tuple("--wait", arguments.wait, 1, &options.wait),
        std::tuple("--turn-time", arguments.turn_time, 0, &options.turn_time)}) {
    const auto count = word ? read_count(*word, least, TableOptions::longest_wait) : *seconds;
    if (!count) return failed_at(flag, count.error());
    *seconds = static_cast<int>(*count);
  }
  return options;
}

}  // namespace

Result<ListenAddress> read_listen_address(const ListenArguments& arguments) {
  ListenAddress listen_address;
  if (arguments.address) {
    const auto host = read_host(*arguments.address);
    if (!host) return failed_at("--listen", host.error());
    listen_address.host = *host;
  }
  if (arguments.port) {
    const auto port = read_port(*arguments.port);
    if (!port) return failed_at("--port", port.error());
    listen_address.port = *port;
  }
  return listen_address;
}

Result<TablePlan> read_plan(const GameArguments& game, const TableOptionArguments& options,
                            const Argument& code, const std::string& name, const Settings& settings,
                            const Roster& roster) {
  auto setup = read_start(read_variant(game.rules, settings.rules), game.position);
  if (!setup) return Failed(setup.error());
  const auto seats = game.seats ? read_seats(*game.seats, setup->position, roster.outside_names())
                                : hosting_seats(name, setup->position);
  if (!seats) return failed_at("--seats", seats.error());
  setup->seats = with_whole_paths(*seats);
  if (const auto fit = check_lobby_seats(*setup); !fit) return failed_at("--seats", fit.error());
  const auto chosen = code ? read_code(*code) : "";
  if (!chosen) return failed_at("--code", chosen.error());
  // A script may have nobody to say when.
  return read_table_options(options).map([&](const TableOptions& read) {
    return TablePlan{*setup, read, *chosen, game.seats || !is_at_terminal()};
  });
}

}  // namespace ludo
