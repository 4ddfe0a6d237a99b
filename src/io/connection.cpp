#include "io/connection.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <tuple>

#include <asio/generic/stream_protocol.hpp>
#include <asio/io_context.hpp>
#include <asio/ip/tcp.hpp>
#include <asio/ip/v6_only.hpp>
#include <fcntl.h>

#include "base/text/line_buffer.hpp"
#include "base/text/text.hpp"
#include "base/text/translate.hpp"

namespace ludo {
namespace {

/// A bare system has no /etc/hosts, and would ask the network for the name "localhost".
bool is_localhost(const Address& address) {
  return case_folded(address.host) == "localhost";
}

std::string cause_of(asio::error_code error) {
  return error.category() == asio::system_category() ? system_message(error.value())
                                                     : error.message();
}

using asio::ip::tcp;
using Socket = asio::generic::stream_protocol::socket;

/// An outside bot must not keep a port or a connection open after this program ends.
void set_close_on_exec(int descriptor) {
  fcntl(descriptor, F_SETFD, FD_CLOEXEC);
}

template <typename Closable>
void close_quietly(Closable& closable) {
  asio::error_code ignored;
  std::ignore = closable.close(ignored);
}

asio::ip::address unmapped(const asio::ip::address& address) {
  if (!address.is_v6() || !address.to_v6().is_v4_mapped()) return address;
  return asio::ip::make_address_v4(asio::ip::v4_mapped, address.to_v6());
}

/// One household or machine has a whole network of IPv6 addresses.
std::string origin_of(const asio::ip::address& address) {
  if (address.is_v4()) return address.to_string();
  auto bytes = address.to_v6().to_bytes();
  std::fill(bytes.begin() + 8, bytes.end(), 0);
  return asio::ip::address_v6(bytes).to_string();
}

}  // namespace

/// Each pending operation holds a shared_ptr to the state, and so keeps it alive.
struct Connection::State : std::enable_shared_from_this<State> {
  State(EventLoop& event_loop, Socket connected)
      : loop(event_loop), socket(std::move(connected)), deadline(event_loop) {
    set_close_on_exec(socket.native_handle());
  }

  static Connection over(EventLoop& loop, tcp::socket socket) {
    asio::error_code ignored;
    std::ignore = socket.set_option(tcp::no_delay(true), ignored);
    // Left to itself, the system would hold megabytes for someone who has stopped reading.
    std::ignore = socket.set_option(tcp::socket::send_buffer_size(64 * kilobyte), ignored);
    const auto address = unmapped(socket.remote_endpoint(ignored).address());
    const auto state = std::make_shared<State>(loop, Socket(std::move(socket)));
    state->peer = address.to_string();
    state->origin = origin_of(address);
    return Connection(state);
  }

  void read() {
    socket.async_read_some(asio::buffer(chunk),
                           [self = shared_from_this()](asio::error_code error, std::size_t count) {
                             if (error) {
                               self->end();
                               return;
                             }
                             self->take({self->chunk.data(), count});
                             if (self->socket.is_open()) self->read();
                           });
  }

  void take(std::string_view bytes) {
    if (takes_lines) lines.feed(bytes);
    while (takes_lines) {
      auto line = lines.take_line();
      if (line && !*line) return;
      takes_lines = line.has_value();
      handlers.on_line(std::move(line).map([](auto&& text) { return std::move(*text); }));
    }
  }

  /// The write is posted, so that what one task has to say goes out in one piece.
  void write_soon() {
    if (!std::exchange(is_writing, true)) loop.post([self = shared_from_this()] { self->write(); });
  }

  void write() {
    if (writing.empty()) writing = std::exchange(queued, {});
    is_writing = !writing.empty();
    if (is_writing) {
      socket.async_write_some(
          asio::buffer(writing),
          [self = shared_from_this()](asio::error_code error, std::size_t count) {
            // After an error, read() ends the connection once it has the other side's last lines.
            if (error) self->queued.clear();
            self->writing.erase(0, error ? std::string::npos : count);
            self->write();
          });
    } else if (is_finishing) {
      // Closing with input unread would reset the connection, and could lose our last lines.
      asio::error_code ignored;
      std::ignore = socket.shutdown(Socket::shutdown_send, ignored);
    }
  }

  void cut() {
    takes_lines = false;
    deadline.cancel();
    close_quietly(socket);
  }

  void end() {
    if (!socket.is_open()) return;
    cut();
    handlers.on_end();
  }

  EventLoop& loop;
  Socket socket;
  Timer deadline;
  std::string peer;
  std::string origin;
  Handlers handlers;
  LineBuffer lines;
  std::array<char, 2 * kilobyte> chunk{};  ///< small, so a flood can't starve other connections
  std::string writing;
  std::string queued;
  bool takes_lines = true;
  bool is_writing = false;
  bool is_finishing = false;
};

// NOLINTNEXTLINE(bugprone-exception-escape): Asio never fails to cancel a timer
Connection::~Connection() {
  if (state_) state_->cut();
}

Result<std::pair<Connection, Connection>> Connection::pair(EventLoop& loop) {
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) != 0) return failure(system_message(errno));
  const auto over = [&](int descriptor) {
    return Connection(
        std::make_shared<State>(loop, Socket(loop.context(), {AF_UNIX, 0}, descriptor)));
  };
  return std::pair(over(ends[0]), over(ends[1]));
}

void Connection::start(std::size_t longest_line, Handlers handlers) {
  state_->lines = LineBuffer(longest_line);
  state_->handlers = std::move(handlers);
  state_->read();
}

void Connection::send(std::string_view lines) {
  if (state_->is_finishing || !state_->socket.is_open()) return;
  state_->queued += lines;
  state_->write_soon();
}

std::size_t Connection::unsent() const {
  return state_->writing.size() + state_->queued.size();
}

void Connection::finish() {
  if (std::exchange(state_->is_finishing, true) || !state_->socket.is_open()) return;
  state_->takes_lines = false;
  state_->write_soon();
  state_->deadline.set(Clock::now() + std::chrono::seconds(1), [self = state_] { self->end(); });
}

const std::string& Connection::peer() const {
  return state_->peer;
}

const std::string& Connection::origin() const {
  return state_->origin;
}

struct Acceptor::State : std::enable_shared_from_this<State> {
  State(EventLoop& event_loop, Handler on_connection)
      : loop(event_loop),
        acceptor(event_loop.context()),
        pause(event_loop),
        handler(std::move(on_connection)) {}

  asio::error_code listen_on(const tcp::endpoint& endpoint) {
    asio::error_code error;
    close_quietly(acceptor);
    if (acceptor.open(endpoint.protocol(), error)) return error;
    set_close_on_exec(acceptor.native_handle());
    // After a crash the port is wanted again at once.
    std::ignore = acceptor.set_option(tcp::acceptor::reuse_address(true), error);
    if (endpoint.address().is_v6())
      std::ignore = acceptor.set_option(asio::ip::v6_only(false), error);
    if (acceptor.bind(endpoint, error)) return error;
    return acceptor.listen(tcp::acceptor::max_listen_connections, error);
  }

  asio::error_code listen_at(const Address& address) {
    if (address.host.empty()) {
      const auto error = listen_on({tcp::v6(), address.port});
      const bool lacks_ipv6 = error && error != asio::error::address_in_use;
      return lacks_ipv6 ? listen_on({tcp::v4(), address.port}) : error;
    }
    if (is_localhost(address)) return listen_on({asio::ip::address_v4::loopback(), address.port});
    asio::error_code error;
    const auto found = tcp::resolver(loop.context())
                           .resolve(address.host, std::to_string(address.port),
                                    tcp::resolver::numeric_service, error);
    if (error) return error;
    // If a name has several addresses, IPv4 is preferred: more clients have it.
    const auto ipv4 = std::ranges::find_if(
        found, [](const auto& each) { return each.endpoint().address().is_v4(); });
    return listen_on((ipv4 != found.end() ? ipv4 : found.begin())->endpoint());
  }

  void accept() {
    acceptor.async_accept([self = shared_from_this()](asio::error_code error, tcp::socket socket) {
      if (!self->acceptor.is_open()) return;
      if (error) {
        // Out of file descriptors, another accept would fail again at once.
        self->pause.set(Clock::now() + std::chrono::milliseconds(100), [self] { self->accept(); });
        return;
      }
      self->accept();
      self->handler(Connection::State::over(self->loop, std::move(socket)));
    });
  }

  EventLoop& loop;
  tcp::acceptor acceptor;
  Timer pause;
  Handler handler;
};

Result<Acceptor> Acceptor::open(EventLoop& loop, const Address& address, Handler handler) {
  const auto state = std::make_shared<State>(loop, std::move(handler));
  if (const auto error = state->listen_at(address)) {
    const std::string place =
        address.host.empty() ? tr("port {number}", "number"_a = address.port) : address.text();
    return failure(
        tr("can't listen on {place}: {cause}", "place"_a = place, "cause"_a = cause_of(error)));
  }
  state->accept();
  return Acceptor(state);
}

// NOLINTNEXTLINE(bugprone-exception-escape): Asio never fails to cancel a timer
Acceptor::~Acceptor() {
  if (!state_) return;
  state_->pause.cancel();
  close_quietly(state_->acceptor);
}

std::uint16_t Acceptor::port() const {
  return state_->acceptor.local_endpoint().port();
}

struct ConnectAttempt::State : std::enable_shared_from_this<State> {
  State(EventLoop& event_loop, Handler on_result)
      : loop(event_loop),
        resolver(event_loop.context()),
        socket(event_loop.context()),
        deadline(event_loop),
        handler(std::move(on_result)) {}

  /// `last_error` is the error of the address that was tried before.
  void try_next(asio::error_code last_error) {
    if (!handler) return;
    if (endpoints.empty()) {
      report(failure(cause_of(last_error)));
      return;
    }
    close_quietly(socket);
    socket.async_connect(endpoints.front(), [self = shared_from_this()](asio::error_code error) {
      self->endpoints.erase(self->endpoints.begin());
      if (error || self->has_reached_itself()) {
        self->try_next(error ? error : asio::error::connection_refused);
      } else if (self->handler) {
        self->report(Connection::State::over(self->loop, std::move(self->socket)));
      }
    });
  }

  /// With nobody listening, TCP now and then gives a client the very port that it connects to.
  bool has_reached_itself() const {
    asio::error_code ignored;
    return socket.local_endpoint(ignored) == socket.remote_endpoint(ignored);
  }

  void report(Result<Connection> result) {
    const Handler last = std::exchange(handler, {});
    give_up();
    if (last) last(std::move(result));
  }

  void give_up() {
    handler = {};
    deadline.cancel();
    resolver.cancel();
    close_quietly(socket);
  }

  EventLoop& loop;
  tcp::resolver resolver;
  tcp::socket socket;
  Timer deadline;
  std::vector<tcp::endpoint> endpoints;
  Handler handler;
};

ConnectAttempt::ConnectAttempt(EventLoop& loop, const Address& address, Handler handler)
    : state_(std::make_shared<State>(loop, std::move(handler))) {
  state_->deadline.set(Clock::now() + std::chrono::seconds(10),
                       [self = state_] { self->report(failure(system_message(ETIMEDOUT))); });
  if (is_localhost(address)) {
    state_->endpoints = {{asio::ip::address_v4::loopback(), address.port},
                         {asio::ip::address_v6::loopback(), address.port}};
    state_->try_next({});
    return;
  }
  asio::error_code is_a_name;
  if (const auto number = asio::ip::make_address(address.host, is_a_name); !is_a_name) {
    state_->endpoints.emplace_back(number, address.port);
    state_->try_next({});
    return;
  }
  state_->resolver.async_resolve(
      address.host, std::to_string(address.port), tcp::resolver::numeric_service,
      [self = state_](asio::error_code error, const tcp::resolver::results_type& found) {
        for (const auto& each : found) self->endpoints.push_back(each.endpoint());
        self->try_next(error);
      });
}

// NOLINTNEXTLINE(bugprone-exception-escape): Asio never fails to cancel a timer
ConnectAttempt::~ConnectAttempt() {
  state_->give_up();
}

}  // namespace ludo
