// What the sources of this layer share of a connection.
#pragma once

#include <array>
#include <optional>

#include <asio/generic/stream_protocol.hpp>
#include <asio/ip/tcp.hpp>
#include <asio/ssl/stream.hpp>

#include "base/text/line_buffer.hpp"
#include "io/address.hpp"
#include "io/connection.hpp"

namespace ludo {

using Completion = std::function<void(asio::error_code, std::size_t)>;

/// The socket under TLS. It keeps the first bytes read, which show what a server without TLS is.
struct Socket : asio::generic::stream_protocol::socket {
  using Base = asio::generic::stream_protocol::socket;
  explicit Socket(Base connected) : Base(std::move(connected)) {}

  template <typename Buffers, typename Token>
  auto async_read_some(const Buffers& buffers, Token&& token) {
    const auto start = [this, buffers](auto handler) {
      Base::async_read_some(buffers, [this, buffers, then = std::move(handler)](
                                         asio::error_code error, std::size_t count) mutable {
        if (first_bytes.empty()) {
          first_bytes.resize(std::min(count, kilobyte / 2));
          asio::buffer_copy(asio::buffer(first_bytes), buffers);
        }
        then(error, count);
      });
    };
    return asio::async_initiate<Token, void(asio::error_code, std::size_t)>(start, token);
  }

  std::string first_bytes;
};

/// Each pending operation holds a shared_ptr to the state, and so keeps it alive.
struct Connection::State : std::enable_shared_from_this<State> {
  State(EventLoop& event_loop, Socket::Base connected);
  static std::shared_ptr<State> over(EventLoop& loop, asio::ip::tcp::socket socket);

  void shake_hands(asio::ssl::context& context, asio::ssl::stream_base::handshake_type side,
                   std::function<void(asio::error_code)> then);
  void await_first_byte();
  void begin_lines();
  void read();
  void take(std::string_view bytes);
  void write_soon();
  void write();
  void cut();
  void end();

  EventLoop& loop;
  Socket socket;
  std::shared_ptr<asio::ssl::context> server_context;  ///< on a connection that was accepted
  std::optional<asio::ssl::stream<Socket&>> tls;
  Timer deadline;
  std::string peer;
  std::string origin;
  Handlers handlers;
  LineBuffer lines;
  std::array<char, 2 * kilobyte> chunk{};  ///< small, so a flood can't starve other connections
  std::string writing;
  std::string queued;
  bool awaits_handshake = false;
  bool takes_lines = true;
  bool is_writing = false;
  bool is_finishing = false;
};

/// For TLS 1.3 and nothing else.
asio::ssl::context make_tls_context();
/// Whether a TLS handshake or alert begins with that byte.
bool begins_tls(char first_byte);
std::string fingerprint_of(const X509* certificate);

std::string cause_of(asio::error_code error);
/// A bare system has no /etc/hosts, and would ask the network for the name "localhost".
bool is_localhost(const Address& address);
/// An outside bot must not keep a port or a connection open after this program ends.
void set_close_on_exec(int descriptor);

template <typename Closable>
void close_quietly(Closable& closable) {
  asio::error_code ignored;
  closable.close(ignored);
}

}  // namespace ludo
