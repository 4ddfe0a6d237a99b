// A game at a table over the network, which may be hosted on this machine.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "game/table/online_requests.hpp"
#include "online/hosting.hpp"
#include "session/session_options.hpp"

namespace ludo {

/// A table that its host left on purpose goes on only with --resume; one that was cut off also goes
/// on when the same command is given again.
enum class Parting : std::uint8_t { on_purpose, cut_off };

class RemoteGame {
public:
  RemoteGame(EventLoop& loop, JoinPlan plan, std::string save,
             std::shared_ptr<Server> server = nullptr);

  Client& client() { return client_; }
  bool is_hosting() const { return server_ != nullptr; }
  /// See TableStore::take_notices.
  std::vector<std::string> take_notices();
  std::unique_ptr<RemoteGame> rematch();

  /// Says goodbye to the server, or as the host to everyone. `then` must not destroy this object.
  /// It fails if a table that is hosted here could not be saved.
  Result<> leave(Parting parting, Task then);

private:
  EventLoop& loop_;
  std::shared_ptr<Server> server_;
  Client client_;
};

/// A game whose table has not answered yet.
using NewRemoteGame = Result<std::unique_ptr<RemoteGame>>;

NewRemoteGame host_table(EventLoop& loop, TablePlan plan, const SessionOptions& options);
NewRemoteGame open_table_on(EventLoop& loop, const std::string& server, const TablePlan& plan,
                            const SessionOptions& options);
NewRemoteGame join_table(EventLoop& loop, Invitation invitation, const SessionOptions& options);
/// Hosts or joins the ticket's table again.
NewRemoteGame return_to_table(EventLoop& loop, const Ticket& ticket, const SessionOptions& options);

/// The ticket of a save whose game is still under way at a table.
std::optional<Ticket> open_ticket_for(const std::string& save);

}  // namespace ludo
