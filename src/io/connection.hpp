// Lines over TLS. Asio and OpenSSL stay behind this header, as they are slow to compile.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <utility>

#include "base/error.hpp"
#include "io/event_loop.hpp"

namespace ludo {

/// No method waits, and none calls a handler. The destructor cuts the connection and its handlers.
class Connection {
public:
  struct State;
  struct Handlers {
    /// After an error, which is a line that is too long or no text, no more lines come.
    std::function<void(const Result<std::string>& line)> on_line;
    Task on_end;
  };

  explicit Connection(std::shared_ptr<State> state) : state_(std::move(state)) {}
  Connection(Connection&&) = default;
  Connection& operator=(Connection&&) = delete;
  ~Connection();

  /// Two connected ends within this program, which need no TLS.
  static Result<std::pair<Connection, Connection>> pair(EventLoop& loop);

  void start(std::size_t longest_line, Handlers handlers);
  /// Each line must end in a line feed.
  void send(std::string_view lines);
  /// The bytes that the other side has yet to make room for.
  std::size_t unsent() const;
  /// Takes no more lines, sends what is left, and ends within a second.
  void finish();

  /// The other side's address, for a log; empty within this program.
  const std::string& peer() const;
  /// What limits count by: the other side's address, or for IPv6 its network.
  const std::string& origin() const;
  /// Of the server's certificate, on a connection from a ConnectAttempt.
  std::string fingerprint() const;
  /// Whether the lines come from a caller who began without TLS, and must only be turned away.
  bool is_unencrypted() const;

private:
  std::shared_ptr<State> state_;
};

}  // namespace ludo
