#include "app/visit.hpp"

#include <filesystem>

#include "app/match.hpp"
#include "base/text/text.hpp"
#include "base/text/translate.hpp"
#include "game/model/seats.hpp"
#include "game/saves/save_file.hpp"
#include "online/addresses.hpp"
#include "online/secrets.hpp"

namespace ludo {
namespace {

/// It may hold that table's game already, and nothing else.
Result<> check_save_path(const std::optional<std::string>& path, const std::string& table) {
  namespace fs = std::filesystem;
  std::error_code ignored;
  if (!path) return {};
  if (!fs::path(*path).has_filename())
    return bad_input(tr("a save needs a file name, not {word}", "word"_a = in_quotes(*path)));
  if (!fs::exists(*path, ignored) || fs::file_size(*path, ignored) == 0) return {};
  const auto saved = fs::is_regular_file(*path, ignored) ? read_save(*path) : bad_input({});
  if (saved && saved->header.id == table) return {};
  return failed_at(
      *path,
      {tr("this exists already and is left as it is; choose another name, or go on with a game by --resume")});
}

NewVisit visit_as_host(EventLoop& loop, Result<HostedTable> hosting, const Luggage& luggage) {
  return std::move(hosting).map([&](HostedTable&& made) {
    return std::make_unique<Visit>(loop, std::move(made.join_plan), luggage.save.value_or(""),
                                   std::move(made.server));
  });
}

NewVisit visit_as_guest(EventLoop& loop, JoinPlan join_plan, const Luggage& luggage) {
  const auto address = read_address(join_plan.ticket.invitation.address);
  if (!address) return Failed(address.error());
  if (auto fit = check_save_path(luggage.save, join_plan.ticket.table); !fit)
    return Failed(fit.error());
  join_plan.way = *address;
  join_plan.addresses = {join_plan.ticket.invitation.address = address->text()};
  return std::make_unique<Visit>(loop, std::move(join_plan), luggage.save.value_or(""));
}

}  // namespace

Visit::Visit(EventLoop& loop, JoinPlan join_plan, std::string save, std::shared_ptr<Server> server)
    : loop_(loop),
      server_(std::move(server)),
      client_(loop, std::move(join_plan), {.save = std::move(save)}) {}

std::vector<std::string> Visit::take_notices() {
  return server_ ? server_->tables().take_notices() : std::vector<std::string>();
}

std::unique_ptr<Visit> Visit::rematch() {
  return std::make_unique<Visit>(loop_, client_.to_rematch(), "", server_);
}

void Visit::leave(Parting parting, Task then) {
  // A rematch goes on with the same server.
  if (server_.use_count() != 1) {
    client_.leave(std::move(then));
    return;
  }
  const bool on_purpose = parting == Parting::on_purpose;
  if (on_purpose) server_->tables().note_host(true);
  server_->close(on_purpose ? Goodbye::Reason::host_left : Goodbye::Reason::stopping,
                 std::move(then));
  client_.leave([] {});
}

Result<> Visit::put_away(Parting parting) {
  const OnlineStatus online = client_.online();
  leave(parting, [this] { loop_.stop(); });
  loop_.run();
  if (Journal* journal = client_.journal()) tell_where_saved(*journal, client_.game());
  return online.fault ? Failed(*online.fault) : Result<>();
}

NewVisit host_table(EventLoop& loop, TablePlan plan, const Luggage& luggage) {
  if (auto fit = check_save_path(luggage.save, ""); !fit) return Failed(fit.error());
  plan.setup.seats = with_whole_paths(plan.setup.seats);
  return visit_as_host(loop,
                       host_new_table({.loop = loop, .roster = luggage.roster}, hosted_folder(),
                                      plan, luggage.listen_address),
                       luggage);
}

NewVisit host_table_again(EventLoop& loop, const std::string& id, const Luggage& luggage) {
  if (auto fit = check_save_path(luggage.save, id); !fit) return Failed(fit.error());
  return visit_as_host(loop,
                       host_again({.loop = loop, .roster = luggage.roster}, hosted_folder(), id,
                                  luggage.listen_address),
                       luggage);
}

NewVisit open_table_on(EventLoop& loop, const std::string& server, const TablePlan& plan,
                       const Luggage& luggage) {
  for (const Seat& seat : plan.setup.seats.values) {
    if (seat.kind == Seat::Kind::bot && find_bot(seat.name) == nullptr)
      return bad_input(tr("a server has only the built-in bots, and not {word}",
                          "word"_a = in_quotes(seat.name)));
  }
  const Invitation invitation =
      invitation_of_owner(server, plan.code, plan.setup.seats, four_colours);
  const Ticket ticket = Tickets().for_invitation(invitation);
  return visit_as_guest(loop, {.ticket = ticket, .plan = plan}, luggage);
}

NewVisit join_table(EventLoop& loop, Invitation invitation, const Luggage& luggage,
                    const std::string& usual_name) {
  const auto code = read_code(invitation.code);
  if (!code) return Failed(code.error());
  invitation.code = *code;
  Ticket ticket = Tickets().for_invitation(invitation);
  if (ticket.invitation.names.front().empty()) ticket.invitation.names.front() = usual_name;
  return visit_as_guest(loop, {.ticket = ticket}, luggage);
}

std::optional<Ticket> open_ticket_for(const std::string& save) {
  auto ticket = Tickets().for_save(save);
  return ticket && !ticket->is_done ? ticket : std::nullopt;
}

NewVisit return_to_table(EventLoop& loop, const Ticket& ticket, const Luggage& luggage) {
  if (ticket.is_hosts()) return host_table_again(loop, ticket.table, luggage);
  return visit_as_guest(loop, {.ticket = ticket, .resumes = true}, luggage);
}

}  // namespace ludo
