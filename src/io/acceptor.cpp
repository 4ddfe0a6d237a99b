#include "io/acceptor.hpp"

#include <algorithm>

#include <asio/io_context.hpp>
#include <asio/ip/v6_only.hpp>

#include "base/text/translate.hpp"
#include "io/connection_state.hpp"

namespace ludo {

using asio::ip::tcp;

struct Acceptor::State : std::enable_shared_from_this<State> {
  State(EventLoop& event_loop, Handler on_connection)
      : loop(event_loop),
        acceptor(event_loop.context()),
        pause(event_loop),
        handler(std::move(on_connection)) {}

  // listen_on and listen_at throw asio::system_error.
  void listen_on(const tcp::endpoint& endpoint) {
    close_quietly(acceptor);
    acceptor.open(endpoint.protocol());
    set_close_on_exec(acceptor.native_handle());
    // After a crash the port is wanted again at once.
    acceptor.set_option(tcp::acceptor::reuse_address(true));
    asio::error_code ignored;
    if (endpoint.address().is_v6()) acceptor.set_option(asio::ip::v6_only(false), ignored);
    acceptor.bind(endpoint);
    acceptor.listen();
  }

  void listen_at(const Address& address) {
    if (address.host.empty()) {
      try {
        listen_on({tcp::v6(), address.port});
      } catch (const asio::system_error& error) {
        if (error.code() == asio::error::address_in_use) throw;
        // The machine has no IPv6.
        listen_on({tcp::v4(), address.port});
      }
      return;
    }
    const auto found = tcp::resolver(loop.context())
                           .resolve(is_localhost(address) ? "127.0.0.1" : address.host,
                                    std::to_string(address.port), tcp::resolver::numeric_service);
    // If a name has several addresses, IPv4 is preferred: more clients have it.
    const auto ipv4 = std::ranges::find_if(
        found, [](const auto& each) { return each.endpoint().address().is_v4(); });
    listen_on((ipv4 != found.end() ? ipv4 : found.begin())->endpoint());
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
      auto accepted = Connection::State::over(self->loop, std::move(socket));
      accepted->server_context = self->tls_context;
      self->handler(Connection(std::move(accepted)));
    });
  }

  EventLoop& loop;
  tcp::acceptor acceptor;
  Timer pause;
  Handler handler;
  std::shared_ptr<asio::ssl::context> tls_context =
      std::make_shared<asio::ssl::context>(make_tls_context());
};

Result<Acceptor> Acceptor::open(EventLoop& loop, const Address& address,
                                const TlsIdentity& identity, Handler handler) {
  const auto state = std::make_shared<State>(loop, std::move(handler));
  try {
    // The system's settings for OpenSSL may forbid a key that is well formed.
    state->tls_context->use_certificate(asio::buffer(identity.pem), asio::ssl::context::pem);
    state->tls_context->use_private_key(asio::buffer(identity.pem), asio::ssl::context::pem);
    state->listen_at(address);
  } catch (const asio::system_error& error) {
    const std::string place =
        address.host.empty() ? tr("port {number}", "number"_a = address.port) : address.text();
    return failure(tr("can't listen on {place}: {cause}", "place"_a = place,
                      "cause"_a = cause_of(error.code())));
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

}  // namespace ludo
