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

void ServerConnection::call() {
  if (const auto* address = std::get_if<Address>(&way_)) {
    call_.emplace(loop_, *address, [this](Result<Connection> made) { take(std::move(made)); });
  } else {
    timer_.set(Clock::now(), [this] { take(std::get<Shortcut>(way_)()); });
  }
}

void ServerConnection::take(Result<Connection> connection) {
  if (!connection) {
    lose(connection.error().message);
    return;
  }
  const auto on_line = [this](const Result<std::string>& line) {
    last_heard_ = Clock::now();
    if (!line || !trimmed(*line).empty()) handlers_.on_message(line.and_then(read_from_server));
  };
  connection_.emplace(std::move(*connection))
      .start(longest_from_server, {on_line, [this] { lose(tr("the connection was closed")); }});
  last_heard_ = Clock::now();
  if (std::holds_alternative<Address>(way_)) watch();
  handlers_.on_connected();
}

void ServerConnection::watch() {
  if (Clock::now() - last_heard_ < silence_) {
    timer_.set(last_heard_ + silence_, [this] { watch(); });
  } else {
    lose(tr("there is no answer"));
  }
}

void ServerConnection::lose(const std::string& cause) {
  hang_up();
  if (when_finished_) {
    std::exchange(when_finished_, {})();
  } else {
    handlers_.on_lost(cause);
  }
}

void ServerConnection::call_again() {
  using namespace std::chrono_literals;
  hang_up();
  pause_ = std::clamp(2 * pause_, 100ms, 2000ms);
  timer_.set(Clock::now() + pause_, [this] { call(); });
}

void ServerConnection::hang_up() {
  timer_.cancel();
  call_.reset();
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
