#pragma once

#include <list>
#include <optional>
#include <string>

#include "io/acceptor.hpp"
#include "online/server/rate_limiter.hpp"
#include "online/server/table_store.hpp"

namespace ludo {

/// Takes connections, and leads each to its table.
class Server {
public:
  /// Whether any client may open a table, or the server has only its host's table.
  enum class Kind : std::uint8_t { open_to_all, hosted };

  Server(ServerContext context, std::string folder, Kind kind);
  Server(const Server&) = delete;
  Server& operator=(const Server&) = delete;
  ~Server() = default;

  /// Returns the port.
  Result<std::uint16_t> listen(const Address& address);
  /// A connection for the host's own keyboard.
  Result<Connection> connect();
  TableStore& tables() { return tables_; }
  const std::string& fingerprint() const { return context_.key.fingerprint(); }

  /// Closes the journals and tells every client why. `then` runs once all clients have gone, which
  /// takes a second at most. It fails if a table could not be saved.
  Result<> close(Goodbye::Reason reason, Task then);

private:
  void log_dismissal(const std::string& line);
  void on_connection(Connection connection);
  void on_message(Peer& peer, const FromClient& message);
  void on_gone(std::list<Peer>::iterator peer);
  /// Runs the task once a code from the peer's address may be looked at.
  void after_guess_delay(Peer& peer, const Task& task);
  void reject_guess(Peer& peer, Goodbye::Reason reason);
  void join_by_code(Peer& peer, const Join& join);
  void join_by_id(Peer& peer, const Join& join);
  /// Dismisses the peer if the table can't be had.
  ServerTable* load(Peer& peer, const std::string& id);
  void open_rematch(Peer& peer, const Join& join, const ServerTable& table);
  void open(Peer& peer, const Open& open);
  /// Whether the limits allow the peer a new table. If not, the peer is dismissed.
  bool may_open(Peer& peer);
  void admit_to(Peer& peer, const Result<ServerTable*>& table, const Join& join) const;

  ServerContext context_;
  Kind kind_;
  RateLimiter rate_limiter_;
  TokenBucket dismissal_lines_;
  int dismissals_not_logged_ = 0;
  Log dismissal_log_ = [this](const std::string& line) { log_dismissal(line); };
  std::list<Peer> peers_;
  TableStore tables_;  // after the peers, to which its tables point
  std::optional<Acceptor> acceptor_;
  Task when_closed_;
};

}  // namespace ludo
