#include "session/remote_game.hpp"

#include <algorithm>
#include <filesystem>

#include "base/text/text.hpp"
#include "base/text/translate.hpp"
#include "game/model/seat_bots.hpp"
#include "game/saves/save_file.hpp"
#include "online/addresses.hpp"
#include "online/table_code.hpp"

namespace ludo {
namespace {

/// A file at --save must be empty, or hold the game of one of the tables with these ids.
Result<> check_save_path(const std::optional<std::string>& path,
                         const std::vector<std::string>& tables) {
  namespace fs = std::filesystem;
  std::error_code ignored;
  if (!path) return {};
  if (!fs::path(*path).has_filename())
    return bad_input(tr("a save needs a file name, not {word}", "word"_a = in_quotes(*path)));
  if (!fs::exists(*path, ignored) || fs::file_size(*path, ignored) == 0) return {};
  const auto saved = fs::is_regular_file(*path, ignored) ? read_save(*path) : bad_input({});
  if (saved && std::ranges::count(tables, saved->header.id) > 0) return {};
  return failed_at(
      *path,
      {tr("this exists already and is left as it is; choose another name, or go on with a game by --resume")});
}

NewRemoteGame as_host(EventLoop& loop, Result<HostedTable> hosting, const SessionOptions& options) {
  return std::move(hosting).map([&](HostedTable&& made) {
    return std::make_unique<RemoteGame>(loop, std::move(made.join_plan), options.save.value_or(""),
                                        std::move(made.server));
  });
}

NewRemoteGame as_guest(EventLoop& loop, JoinPlan plan, const SessionOptions& options) {
  const auto address = read_address(plan.ticket.invitation.address);
  if (!address) return Failed(address.error());
  // Which ticket it will be is known only once the server has shown its key.
  std::vector<std::string> tables{plan.ticket.table};
  for (const Ticket& ticket : options.save ? Tickets().all() : std::vector<Ticket>()) {
    if (!ticket.is_done &&
        code_key(ticket.invitation.code) == code_key(plan.ticket.invitation.code))
      tables.push_back(ticket.table);
  }
  if (auto fit = check_save_path(options.save, tables); !fit) return Failed(fit.error());
  plan.way = *address;
  plan.addresses = {plan.ticket.invitation.address = address->text()};
  return std::make_unique<RemoteGame>(loop, std::move(plan), options.save.value_or(""));
}

NewRemoteGame host_table_again(EventLoop& loop, const std::string& id,
                               const SessionOptions& options) {
  if (auto fit = check_save_path(options.save, {id}); !fit) return Failed(fit.error());
  return as_host(
      loop,
      host_again({.loop = loop, .roster = options.roster}, hosted_folder(), id, options.listen),
      options);
}

}  // namespace

RemoteGame::RemoteGame(EventLoop& loop, JoinPlan plan, std::string save,
                       std::shared_ptr<Server> server)
    : loop_(loop),
      server_(std::move(server)),
      client_(loop, std::move(plan), {.save = std::move(save)}) {}

std::vector<std::string> RemoteGame::take_notices() {
  return server_ ? server_->tables().take_notices() : std::vector<std::string>();
}

std::unique_ptr<RemoteGame> RemoteGame::rematch() {
  return std::make_unique<RemoteGame>(loop_, client_.to_rematch(), "", server_);
}

Result<> RemoteGame::leave(Parting parting, Task then) {
  // A rematch goes on with the same server.
  if (server_.use_count() != 1) {
    client_.leave(std::move(then));
    return {};
  }
  const bool on_purpose = parting == Parting::on_purpose;
  if (on_purpose) server_->tables().note_host(true);
  Result<> saved = server_->close(
      on_purpose ? Goodbye::Reason::host_left : Goodbye::Reason::stopping, std::move(then));
  client_.leave([] {});
  return saved;
}

NewRemoteGame host_table(EventLoop& loop, TablePlan plan, const SessionOptions& options) {
  if (auto fit = check_save_path(options.save, {}); !fit) return Failed(fit.error());
  plan.setup.seats = with_whole_paths(plan.setup.seats);
  return as_host(loop,
                 host_new_table({.loop = loop, .roster = options.roster}, hosted_folder(), plan,
                                options.listen),
                 options);
}

NewRemoteGame open_table_on(EventLoop& loop, const std::string& server, const TablePlan& plan,
                            const SessionOptions& options) {
  for (const Seat& seat : plan.setup.seats.values) {
    if (seat.kind == Seat::Kind::bot && !is_stock_bot(seat))
      return bad_input(tr("a server has only the built-in bots, and not {word}",
                          "word"_a = in_quotes(seat.name)));
  }
  const Invitation invitation =
      invitation_of_owner(server, plan.code, plan.setup.seats, four_colours);
  return as_guest(loop, {.ticket = {invitation}, .plan = plan}, options);
}

NewRemoteGame join_table(EventLoop& loop, Invitation invitation, const SessionOptions& options) {
  const auto code = read_code(invitation.code);
  if (!code) return Failed(code.error());
  invitation.code = *code;
  return as_guest(loop, {.ticket = {invitation}, .usual_name = options.usual_name}, options);
}

std::optional<Ticket> open_ticket_for(const std::string& save) {
  auto ticket = Tickets().for_save(save);
  return ticket && !ticket->is_done ? ticket : std::nullopt;
}

NewRemoteGame return_to_table(EventLoop& loop, const Ticket& ticket,
                              const SessionOptions& options) {
  if (ticket.is_hosts()) return host_table_again(loop, ticket.table, options);
  return as_guest(loop, {.ticket = ticket, .resumes = true}, options);
}

}  // namespace ludo
