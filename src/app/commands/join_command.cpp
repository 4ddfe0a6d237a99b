#include "app/cli/network_arguments.hpp"
#include "base/text/translate.hpp"
#include "online/secrets.hpp"

namespace ludo {
namespace {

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

NewVisit rejoin(EventLoop& loop, const JoinArguments& arguments, const Luggage& luggage) {
  if (arguments.opens || arguments.code || arguments.watches || !arguments.names.empty())
    return bad_input(tr("--resume takes no --open, --code, --name or --watch: they are as before"));
  return ticket_to_resume(*arguments.play.resume).and_then([&](Ticket ticket) {
    ticket.invitation.address = arguments.address.value_or(ticket.invitation.address);
    return return_to_table(loop, ticket, luggage);
  });
}

NewVisit open_table(EventLoop& loop, const JoinArguments& arguments, const Settings& settings,
                    const Luggage& luggage) {
  if (arguments.watches || arguments.names.size() > (arguments.play.seats ? 0 : 1))
    return bad_input(tr("with --open, --seats says who plays here, as in human:Ada,remote"));
  const std::string name = arguments.names.empty() ? usual_name(settings) : arguments.names.front();
  return read_plan(arguments.play, arguments.options, arguments.code, name, settings,
                   *luggage.roster)
      .and_then([&](const TablePlan& plan) {
        return open_table_on(loop, *arguments.address, plan, luggage);
      });
}

NewVisit begin_joining(EventLoop& loop, const JoinArguments& arguments, const Settings& settings,
                       const Luggage& luggage) {
  if (!arguments.opens && (has_setup(arguments.play) || has_table_options(arguments.options)))
    return bad_input(tr(
        "the rules, the seats and the terms are the table's; add --open for a table of your own on a server"));
  if (arguments.play.resume) return rejoin(loop, arguments, luggage);
  if (!arguments.address || (!arguments.code && !arguments.opens))
    return bad_input(
        tr("join needs HOST:PORT and --code, as in ludo join 192.168.1.5:{port} --code K7M-4QX",
           "port"_a = usual_port));
  if (arguments.opens) return open_table(loop, arguments, settings, luggage);
  if (arguments.names.size() > all_colours.size())
    return failed_at("--name", {tr("there are more names than colours")});
  Invitation invitation{*arguments.address, *arguments.code, arguments.names, arguments.watches};
  if (invitation.names.empty()) invitation.names = {""};
  return join_table(loop, invitation, luggage, usual_name(settings));
}

}  // namespace

Result<> join_command(const JoinArguments& arguments, const DisplayArguments& display) {
  std::vector<std::string> notices;
  auto settings = read_settings(display, notices);
  if (!settings) return Failed(settings.error());
  settings->tutor = arguments.play.tutor.value_or(settings->tutor);
  const Luggage luggage{arguments.play.save};
  EventLoop loop;
  return attend(loop, begin_joining(loop, arguments, *settings, luggage), *settings, luggage.roster,
                notices);
}

}  // namespace ludo
