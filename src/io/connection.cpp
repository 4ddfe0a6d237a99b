#include "io/connection.hpp"

#include <algorithm>
#include <cerrno>

#include <asio/io_context.hpp>
#include <fcntl.h>
#include <sys/socket.h>

#include "base/text/text.hpp"
#include "io/connection_state.hpp"

namespace ludo {
namespace {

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

asio::ssl::context make_tls_context() {
  asio::ssl::context context(asio::ssl::context::tlsv13);
  // No session is ever resumed, so every connection shows its certificate.
  SSL_CTX_set_num_tickets(context.native_handle(), 0);
  return context;
}

bool begins_tls(char first_byte) {
  return first_byte == SSL3_RT_HANDSHAKE || first_byte == SSL3_RT_ALERT;
}

std::string cause_of(asio::error_code error) {
  return error.category() == asio::system_category() ? system_message(error.value())
                                                     : error.message();
}

bool is_localhost(const Address& address) {
  return case_folded(address.host) == "localhost";
}

void set_close_on_exec(int descriptor) {
  fcntl(descriptor, F_SETFD, FD_CLOEXEC);
}

Connection::State::State(EventLoop& event_loop, Socket::Base connected)
    : loop(event_loop), socket(std::move(connected)), deadline(event_loop) {
  set_close_on_exec(socket.native_handle());
}

std::shared_ptr<Connection::State> Connection::State::over(EventLoop& loop,
                                                           asio::ip::tcp::socket socket) {
  asio::error_code ignored;
  socket.set_option(asio::ip::tcp::no_delay(true), ignored);
  // Left to itself, the system would hold megabytes for someone who has stopped reading.
  socket.set_option(asio::socket_base::send_buffer_size(64 * kilobyte), ignored);
  const auto address = unmapped(socket.remote_endpoint(ignored).address());
  auto state = std::make_shared<State>(loop, Socket::Base(std::move(socket)));
  state->peer = address.to_string();
  state->origin = origin_of(address);
  state->awaits_handshake = true;
  return state;
}

void Connection::State::shake_hands(asio::ssl::context& context,
                                    asio::ssl::stream_base::handshake_type side,
                                    std::function<void(asio::error_code)> then) {
  tls.emplace(socket, context)
      .async_handshake(side, [self = shared_from_this(),
                              then = std::move(then)](asio::error_code error) { then(error); });
}

// A client of protocol 1 begins with a line, and is owed an answer that it can read.
void Connection::State::await_first_byte() {
  const Completion on_first_byte = [this, self = shared_from_this()](asio::error_code error,
                                                                     std::size_t) {
    if (error || !socket.is_open()) {
      end();
    } else if (begins_tls(chunk.front())) {
      shake_hands(*server_context, asio::ssl::stream_base::server,
                  [this](asio::error_code failed) { failed ? end() : begin_lines(); });
    } else {
      begin_lines();
    }
  };
  socket.async_receive(asio::buffer(chunk, 1), Socket::message_peek, on_first_byte);
}

void Connection::State::begin_lines() {
  awaits_handshake = false;
  read();
  write_soon();
}

void Connection::State::read() {
  Completion then = [this, self = shared_from_this()](asio::error_code error, std::size_t count) {
    if (error) {
      end();
      return;
    }
    take({chunk.data(), count});
    if (socket.is_open()) read();
  };
  if (tls) {
    tls->async_read_some(asio::buffer(chunk), std::move(then));
  } else {
    socket.async_receive(asio::buffer(chunk), std::move(then));
  }
}

void Connection::State::take(std::string_view bytes) {
  if (takes_lines) lines.feed(bytes);
  while (takes_lines) {
    auto line = lines.take_line();
    if (line && !*line) return;
    takes_lines = line.has_value();
    handlers.on_line(std::move(line).map([](auto&& text) { return std::move(*text); }));
  }
}

// Posted twice, so that the lines of one task, and of the tasks that it posts, share one write.
void Connection::State::write_soon() {
  if (!awaits_handshake && !std::exchange(is_writing, true))
    loop.post([self = shared_from_this()] { self->loop.post([self] { self->write(); }); });
}

void Connection::State::write() {
  // OpenSSL forbids any more use of a connection that has failed.
  if (!socket.is_open()) return;
  if (writing.empty()) writing = std::exchange(queued, {});
  is_writing = !writing.empty();
  if (!is_writing) {
    // Closing with input unread would reset the connection, and could lose our last lines. TLS's
    // own close is left out, since Asio can't send it while a read is pending.
    asio::error_code ignored;
    if (is_finishing) socket.shutdown(Socket::shutdown_send, ignored);
    return;
  }
  Completion then = [this, self = shared_from_this()](asio::error_code error, std::size_t count) {
    if (error && error.category() == asio::error::get_ssl_category()) end();
    // After any other error, read() ends the connection once it has the other side's last lines.
    if (error) queued.clear();
    writing.erase(0, error ? std::string::npos : count);
    write();
  };
  if (tls) {
    tls->async_write_some(asio::buffer(writing), std::move(then));
  } else {
    socket.async_send(asio::buffer(writing), std::move(then));
  }
}

void Connection::State::cut() {
  takes_lines = false;
  deadline.cancel();
  close_quietly(socket);
}

void Connection::State::end() {
  if (!socket.is_open()) return;
  cut();
  handlers.on_end();
}

// NOLINTNEXTLINE(bugprone-exception-escape): Asio never fails to cancel a timer
Connection::~Connection() {
  if (state_) state_->cut();
}

Result<std::pair<Connection, Connection>> Connection::pair(EventLoop& loop) {
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) != 0) return failure(system_message(errno));
  const auto over = [&](int descriptor) {
    return Connection(
        std::make_shared<State>(loop, Socket::Base(loop.context(), {AF_UNIX, 0}, descriptor)));
  };
  return std::pair(over(ends[0]), over(ends[1]));
}

void Connection::start(std::size_t longest_line, Handlers handlers) {
  state_->lines = LineBuffer(longest_line);
  state_->handlers = std::move(handlers);
  if (state_->server_context) {
    state_->await_first_byte();
  } else {
    state_->begin_lines();
  }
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

std::string Connection::fingerprint() const {
  return fingerprint_of(SSL_get0_peer_certificate(state_->tls->native_handle()));
}

bool Connection::is_unencrypted() const {
  return state_->server_context && !state_->tls;
}

}  // namespace ludo
