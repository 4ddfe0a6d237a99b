#pragma once

#include <functional>
#include <optional>

#include "io/connect_attempt.hpp"
#include "online/messages.hpp"

namespace ludo {

/// A client's connection to its server: it connects, notices silence, and reconnects when told to.
class ServerConnection {
public:
  /// Makes a connection within this program.
  using Shortcut = std::function<Result<Connection>()>;
  using Way = std::variant<Address, Shortcut>;

  struct Handlers {
    /// With the fingerprint of the server's key, or with none over a shortcut.
    std::function<void(const std::string& key)> on_connected;
    std::function<void(const Result<FromServer>&)> on_message;
    std::function<void(const ConnectFailure&)> on_lost;
  };

  ServerConnection(EventLoop& loop, Way way, Handlers handlers, std::chrono::milliseconds silence);

  void connect();
  /// Hangs up, and reconnects after a pause that grows until note_success().
  void reconnect();
  void note_success() { retry_delay_ = {}; }
  void hang_up();
  /// Hangs up once all is sent, and then runs the task.
  void finish(Task then);

  void send(const FromClient& message);

private:
  void on_connect_result(Connected connection);
  void check_silence();
  void on_connection_lost(const ConnectFailure& cause);

  EventLoop& loop_;
  Way way_;
  Handlers handlers_;
  std::chrono::milliseconds silence_;
  std::optional<ConnectAttempt> connect_attempt_;
  std::optional<Connection> connection_;
  Timer timer_;
  std::chrono::milliseconds retry_delay_ = {};
  Clock::time_point last_heard_ = {};
  Task when_finished_;
};

}  // namespace ludo
