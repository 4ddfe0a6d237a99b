#include "io/connect_attempt.hpp"

#include <cerrno>
#include <deque>
#include <list>

#include <asio/io_context.hpp>

#include "base/text/translate.hpp"
#include "io/connection_state.hpp"

namespace ludo {
namespace {

asio::ssl::context& client_tls_context() {
  static asio::ssl::context context = make_tls_context();
  return context;
}

/// With nobody listening, TCP now and then gives a client the very port that it connects to.
bool has_reached_itself(const asio::ip::tcp::socket& socket) {
  asio::error_code ignored;
  return socket.local_endpoint(ignored) == socket.remote_endpoint(ignored);
}

ConnectFailure failed_handshake(asio::error_code error, const std::string& first_bytes) {
  if (first_bytes.empty()) return {tr("the connection was closed")};
  return {cause_of(error), begins_tls(first_bytes.front()) ? "" : first_bytes};
}

}  // namespace

/// A name's addresses race, each with a head start on the next, as in RFC 8305.
struct ConnectAttempt::State : std::enable_shared_from_this<State> {
  State(EventLoop& event_loop, Handler on_result)
      : loop(event_loop),
        deadline(event_loop),
        head_start(event_loop),
        handler(std::move(on_result)) {}

  void on_lookup(const IpAddresses& found, std::uint16_t port) {
    if (!found) {
      report(tl::unexpected(ConnectFailure{found.error().message}));
      return;
    }
    for (const std::string& each : *found) untried.emplace_back(asio::ip::make_address(each), port);
    try_next();
  }

  void try_next() {
    if (untried.empty()) return;
    ++racing;
    auto& socket = sockets.emplace_back(loop.context());
    socket.async_connect(untried.front(),
                         [self = shared_from_this(), &socket](asio::error_code error) {
                           if (self->handler) self->on_connected(socket, error);
                         });
    untried.pop_front();
    head_start.set(Clock::now() + std::chrono::milliseconds(250), [this] { try_next(); });
  }

  void on_connected(asio::ip::tcp::socket& socket, asio::error_code error) {
    if (error || has_reached_itself(socket)) {
      drop_out({cause_of(error ? error : asio::error::connection_refused)});
      return;
    }
    const auto state = Connection::State::over(loop, std::move(socket));
    Connection& connection = connections.emplace_back(state);
    state->shake_hands(client_tls_context(), asio::ssl::stream_base::client,
                       [self = shared_from_this(), &connection, state](asio::error_code failed) {
                         if (!self->handler) return;
                         if (failed) {
                           self->drop_out(failed_handshake(failed, state->socket.first_bytes));
                         } else {
                           state->awaits_handshake = false;
                           self->report(std::move(connection));
                         }
                       });
  }

  void drop_out(ConnectFailure cause) {
    if (last_failure.unencrypted_answer.empty()) last_failure = std::move(cause);
    --racing;
    try_next();
    if (racing == 0) report(tl::unexpected(last_failure));
  }

  void time_out() {
    last_failure.cause = system_message(ETIMEDOUT);
    report(tl::unexpected(last_failure));
  }

  void report(Connected result) {
    // The handler may destroy the attempt.
    const auto self = shared_from_this();
    const Handler last = std::exchange(handler, {});
    give_up();
    last(std::move(result));
  }

  void give_up() {
    handler = {};
    lookup.reset();
    deadline.cancel();
    head_start.cancel();
    for (auto& socket : sockets) close_quietly(socket);
    connections.clear();
  }

  EventLoop& loop;
  Timer deadline;
  Timer head_start;
  std::optional<NameLookup> lookup;
  std::deque<asio::ip::tcp::endpoint> untried;
  std::list<asio::ip::tcp::socket> sockets;
  std::list<Connection> connections;
  int racing = 0;
  ConnectFailure last_failure;
  Handler handler;
};

ConnectAttempt::ConnectAttempt(EventLoop& loop, const Address& address, Handler handler,
                               const ConnectOptions& options)
    : state_(std::make_shared<State>(loop, std::move(handler))) {
  State* state = state_.get();
  state->deadline.set(Clock::now() + options.time_limit, [state] { state->time_out(); });
  state->lookup.emplace(
      loop, address.host, options.resolver,
      [state, port = address.port](const IpAddresses& found) { state->on_lookup(found, port); });
}

// NOLINTNEXTLINE(bugprone-exception-escape): Asio never fails to cancel a timer
ConnectAttempt::~ConnectAttempt() {
  state_->give_up();
}

}  // namespace ludo
