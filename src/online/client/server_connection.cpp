#include "online/client/server_connection.hpp"

#include <algorithm>

#include "base/text/translate.hpp"
#include "rules/words.hpp"

namespace ludo {

ServerConnection::ServerConnection(EventLoop& loop, Way way, Handlers handlers,
                                   std::chrono::milliseconds silence)
    : loop_(loop),
      way_(std::move(way)),
      handlers_(std::move(handlers)),
      silence_(silence),
      timer_(loop) {}

void ServerConnection::connect() {
  if (const auto* address = std::get_if<Address>(&way_)) {
    connect_attempt_.emplace(loop_, *address,
                             [this](Connected made) { on_connect_result(std::move(made)); });
  } else {
    timer_.set(Clock::now(), [this] {
      on_connect_result(std::get<Shortcut>(way_)().map_error(
          [](const Error& error) { return ConnectFailure{error.message}; }));
    });
  }
}

void ServerConnection::on_connect_result(Connected connection) {
  if (!connection) {
    on_connection_lost(connection.error());
    return;
  }
  const auto on_line = [this](const Result<std::string>& line) {
    last_heard_ = Clock::now();
    if (!line || !trimmed(*line).empty()) handlers_.on_message(line.and_then(read_from_server));
  };
  connection_.emplace(std::move(*connection))
      .start(longest_from_server,
             {on_line, [this] { on_connection_lost({tr("the connection was closed")}); }});
  last_heard_ = Clock::now();
  const bool is_remote = std::holds_alternative<Address>(way_);
  if (is_remote) check_silence();
  handlers_.on_connected(is_remote ? connection_->fingerprint() : "");
}

void ServerConnection::check_silence() {
  if (Clock::now() - last_heard_ < silence_) {
    timer_.set(last_heard_ + silence_, [this] { check_silence(); });
  } else {
    on_connection_lost({tr("there is no answer")});
  }
}

void ServerConnection::on_connection_lost(const ConnectFailure& cause) {
  hang_up();
  if (when_finished_) {
    std::exchange(when_finished_, {})();
  } else {
    handlers_.on_lost(cause);
  }
}

void ServerConnection::reconnect() {
  using namespace std::chrono_literals;
  hang_up();
  // Short enough to be back before a restarted server makes its first roll without us.
  retry_delay_ = std::clamp(2 * retry_delay_, 100ms, 1000ms);
  timer_.set(Clock::now() + retry_delay_, [this] { connect(); });
}

void ServerConnection::hang_up() {
  timer_.cancel();
  connect_attempt_.reset();
  connection_.reset();
}

void ServerConnection::finish(Task then) {
  if (connection_) {
    when_finished_ = std::move(then);
    connection_->finish();
  } else {
    hang_up();
    loop_.post(std::move(then));
  }
}

void ServerConnection::send(const FromClient& message) {
  if (!connection_) return;
  // A server that asks and asks, and never reads, must not fill our memory.
  if (connection_->unsent() < longest_from_server) connection_->send(client_line(message));
}

}  // namespace ludo
