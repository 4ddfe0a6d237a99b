#pragma once

#include "io/address.hpp"
#include "io/connection.hpp"
#include "io/tls_identity.hpp"

namespace ludo {

/// Listens on a port. A connection's handshake follows its start(), so limits can come first.
class Acceptor {
public:
  using Handler = std::function<void(Connection)>;

  static Result<Acceptor> open(EventLoop& loop, const Address& address, const TlsIdentity& identity,
                               Handler handler);
  Acceptor(Acceptor&&) = default;
  Acceptor& operator=(Acceptor&&) = delete;
  ~Acceptor();

  std::uint16_t port() const;

private:
  struct State;
  explicit Acceptor(std::shared_ptr<State> state) : state_(std::move(state)) {}

  std::shared_ptr<State> state_;
};

}  // namespace ludo
