#include "app/commands/all_commands.hpp"
#include "base/text/translate.hpp"
#include "online/addresses.hpp"
#include "session/run_session.hpp"
#include "session/suggestions.hpp"

namespace ludo {
namespace {

struct JoinArguments {
  Argument address;
  Argument code;
  std::vector<std::string> names;
  bool watches = false;
  bool opens = false;
  GameArguments game;
  TableOptionArguments table_options;
};

Result<Ticket> ticket_to_resume(const std::string& save) {
  if (!save.empty()) {
    if (auto ticket = open_ticket_for(save); ticket && !ticket->is_hosts()) return *ticket;
    return failed_at(save, {tr("this is not an unfinished game that was joined from here")});
  }
  for (const Ticket& ticket : Tickets().all()) {
    if (!ticket.is_done && !ticket.is_hosts()) return ticket;
  }
  return bad_input(tr("no unfinished game was joined from here"));
}

Result<> rejoin(Session& session, const JoinArguments& arguments) {
  if (arguments.opens || arguments.code || arguments.watches || !arguments.names.empty())
    return bad_input(tr("--resume takes no --open, --code, --name or --watch: they are as before"));
  return ticket_to_resume(*arguments.game.resume).and_then([&](Ticket ticket) {
    ticket.invitation.address = arguments.address.value_or(ticket.invitation.address);
    return session.open(ticket);
  });
}

Result<> open_on_server(Session& session, const JoinArguments& arguments) {
  if (arguments.watches || arguments.names.size() > (arguments.game.seats ? 0 : 1))
    return bad_input(tr("with --open, --seats says who plays here, as in human:Ada,remote"));
  const std::string name =
      arguments.names.empty() ? usual_name(session.settings) : arguments.names.front();
  // An empty address would mean this machine.
  if (const auto address = read_address(*arguments.address); !address)
    return Failed(address.error());
  return read_plan(arguments.game, arguments.table_options, arguments.code, name, session.settings,
                   Roster())
      .and_then(
          [&](const TablePlan& plan) { return session.open(HostTable{plan, *arguments.address}); });
}

Result<> open_joined(Session& session, const JoinArguments& arguments) {
  if (!arguments.opens && (arguments.game.has_setup() || arguments.table_options.has_any()))
    return bad_input(tr(
        "the rules, the seats and the options are the table's; add --open for a table of your own on a server"));
  if (arguments.game.resume) return rejoin(session, arguments);
  if (!arguments.address || (!arguments.code && !arguments.opens))
    return bad_input(tr(
        "join needs HOST:PORT and --code, as in ludo join 192.168.1.5:{port} --code K7M-4QX-B2WDH",
        "port"_a = usual_port));
  if (arguments.opens) return open_on_server(session, arguments);
  if (arguments.names.size() > all_colours.size())
    return failed_at("--name", {tr("there are more names than colours")});
  Invitation invitation{*arguments.address, *arguments.code, arguments.names, arguments.watches};
  if (invitation.names.empty()) invitation.names = {""};
  return session.open(invitation);
}

Result<> run_join(const JoinArguments& arguments, const DisplayArguments& display) {
  std::vector<std::string> notices;
  auto settings = read_settings(display, notices);
  if (!settings) return Failed(settings.error());
  settings->tutor = arguments.game.tutor.value_or(settings->tutor);
  Session session(*settings, {.save = arguments.game.save, .usual_name = usual_name(*settings)});
  return open_joined(session, arguments).and_then([&] { return run_game(session, notices); });
}

}  // namespace

Command join_command(DisplayArguments& display) {
  const auto typed = std::make_shared<JoinArguments>();
  Flags flags;
  flags.value("HOST:PORT", "", typed->address, tr("The address that the host's screen shows."));
  flags.value("--code", "CODE", typed->code, tr("The table's code."));
  flags.values("--name", "NAME", typed->names,
               tr("Your name. Repeat it for more people at this keyboard."));
  flags.flag("--watch", typed->watches, tr("Take no seat."));
  flags.saving_and_tutor(typed->game);
  flags.flag("--open", typed->opens,
             tr("Open a table of your own on a server. The next seven options are for that."));
  flags.table(typed->game, typed->table_options);
  flags.display(display);
  return {"join", tr("Play or watch at a table on another machine."), flags.list,
          [typed, &display] { return run_join(*typed, display); }};
}

}  // namespace ludo
