// Lines over TCP. Asio stays behind this header, as it is slow to compile.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <utility>

#include "base/error.hpp"
#include "io/address.hpp"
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

  /// Two connected ends within this program.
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

private:
  std::shared_ptr<State> state_;
};

class Acceptor {
public:
  using Handler = std::function<void(Connection)>;

  static Result<Acceptor> open(EventLoop& loop, const Address& address, Handler handler);
  Acceptor(Acceptor&&) = default;
  Acceptor& operator=(Acceptor&&) = delete;
  ~Acceptor();

  std::uint16_t port() const;

private:
  struct State;
  explicit Acceptor(std::shared_ptr<State> state) : state_(std::move(state)) {}

  std::shared_ptr<State> state_;
};

/// One try to connect to an address, of ten seconds at most. The destructor gives the try up.
class ConnectAttempt {
public:
  using Handler = std::function<void(Result<Connection>)>;

  ConnectAttempt(EventLoop& loop, const Address& address, Handler handler);
  ConnectAttempt(const ConnectAttempt&) = delete;
  ConnectAttempt& operator=(const ConnectAttempt&) = delete;
  ~ConnectAttempt();

private:
  struct State;
  std::shared_ptr<State> state_;
};

}  // namespace ludo
