// A stay at a table over the network, which may be on this machine.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "online/hosting.hpp"

namespace ludo {

class Visit {
public:
  Visit(EventLoop& loop, JoinPlan join_plan, std::string save,
        std::shared_ptr<Server> server = nullptr);

  Client& client() { return client_; }
  bool is_hosting() const { return server_ != nullptr; }
  /// See TableStore::take_notices.
  std::vector<std::string> take_notices();
  std::unique_ptr<Visit> rematch();

  /// A table that the host left on purpose is not resumed unless they ask for that.
  enum class Parting : std::uint8_t { on_purpose, cut_off };
  /// Says goodbye to the server, or as the host to everyone. The task must not end the visit.
  void leave(Parting parting, Task then);
  /// For when the program ends: leaves, tells the player where the game is, and gives any fault.
  Result<> put_away(Parting parting);

private:
  EventLoop& loop_;
  std::shared_ptr<Server> server_;
  Client client_;
};

using NewVisit = Result<std::unique_ptr<Visit>>;

/// What a visit may be given beside its table.
struct Luggage {
  std::optional<std::string> save = std::nullopt;
  std::shared_ptr<Roster> roster = std::make_shared<Roster>();
  ListenAddress listen_address = {};
};

NewVisit host_table(EventLoop& loop, TablePlan plan, const Luggage& luggage);
NewVisit host_table_again(EventLoop& loop, const std::string& id, const Luggage& luggage);
NewVisit open_table_on(EventLoop& loop, const std::string& server, const TablePlan& plan,
                       const Luggage& luggage);
/// Someone who gives no name, and has none at that table yet, gets the usual one.
NewVisit join_table(EventLoop& loop, Invitation invitation, const Luggage& luggage,
                    const std::string& usual_name = "");

/// The ticket of a save whose game is still under way at a table.
std::optional<Ticket> open_ticket_for(const std::string& save);
/// Hosts or joins that table again.
NewVisit return_to_table(EventLoop& loop, const Ticket& ticket, const Luggage& luggage);

}  // namespace ludo
