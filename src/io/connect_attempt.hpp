#pragma once

#include <chrono>

#include "io/address.hpp"
#include "io/connection.hpp"
#include "io/name_lookup.hpp"

namespace ludo {

struct ConnectFailure {
  std::string cause;
  std::string unencrypted_answer = {};  ///< what came in place of TLS, if anything did
};

using Connected = tl::expected<Connection, ConnectFailure>;

struct ConnectOptions {
  std::chrono::milliseconds time_limit = std::chrono::seconds(10);
  Resolver resolver = system_resolver;
};

/// One try to connect to a name or an IP address. The handshake takes any certificate, so check the
/// connection's fingerprint before sending. The destructor gives the try up.
class ConnectAttempt {
public:
  using Handler = std::function<void(Connected)>;

  ConnectAttempt(EventLoop& loop, const Address& address, Handler handler,
                 const ConnectOptions& options = {});
  ConnectAttempt(const ConnectAttempt&) = delete;
  ConnectAttempt& operator=(const ConnectAttempt&) = delete;
  ~ConnectAttempt();

private:
  struct State;
  std::shared_ptr<State> state_;
};

}  // namespace ludo
